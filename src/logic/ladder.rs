//! The techniques in order of difficulty, and the search for the simplest step.

use super::board::Board;
use super::finds::Finds;
use super::step::Step;
use super::techniques::{
    aligned_pair, case_split, chains, fish, forcing, singles, subsets, turbot, uniqueness, wings,
};
use super::{Level, Technique};

type Finder = fn(&Board, &mut Finds);

/// Each finder, with the simplest technique that it can find.
const LADDER: [(Technique, Finder); 35] = [
    (Technique::LastCell, singles::last_cells),
    (Technique::HiddenSingle, singles::hidden),
    (Technique::DirectPointing, fish::direct),
    (Technique::DirectHiddenPair, subsets::direct::<2>),
    (Technique::NakedSingle, singles::naked),
    (Technique::DirectHiddenTriple, subsets::direct::<3>),
    (Technique::Pointing, fish::locked),
    (Technique::NakedPair, subsets::naked::<2>),
    (Technique::XWing, fish::find::<2>),
    (Technique::HiddenPair, subsets::hidden::<2>),
    (Technique::NakedTriple, subsets::naked::<3>),
    (Technique::Swordfish, fish::find::<3>),
    (Technique::HiddenTriple, subsets::hidden::<3>),
    (Technique::Skyscraper, turbot::find::<2>),
    (Technique::XyWing, wings::find::<3>),
    (Technique::UniqueRectangle, uniqueness::loops),
    (Technique::NakedQuad, subsets::naked::<4>),
    (Technique::Jellyfish, fish::find::<4>),
    (Technique::HiddenQuad, subsets::hidden::<4>),
    (Technique::ThreeLinkFish, turbot::find::<3>),
    (Technique::WxyzWing, wings::find::<4>),
    (Technique::Bug, uniqueness::grave),
    (Technique::FourLinkFish, turbot::find::<4>),
    (Technique::FiveCellWing, wings::find::<5>),
    (Technique::AlignedPair, aligned_pair::find),
    (Technique::SingleDigitChain, chains::single_digit),
    (Technique::XyChain, chains::xy),
    (Technique::SixCellWing, wings::find::<6>),
    (Technique::MixedChain, chains::mixed),
    (Technique::HiddenRectangle, uniqueness::hidden_rectangles),
    (Technique::SevenCellWing, wings::find::<7>),
    (Technique::SingleDigitForcingChain, forcing::single_digit),
    (Technique::ForcingChain, forcing::plain),
    (Technique::DynamicForcingChain, forcing::dynamic),
    (Technique::CaseSplit, case_split::find),
];

/// The simplest step there is, unless it is above the ceiling.
pub fn simplest(board: &Board, ceiling: Level) -> Option<Step> {
    let mut finds = Finds::ever_simpler(ceiling);
    for (technique, find) in LADDER {
        if !finds.wants(technique.level()) {
            break;
        }
        find(board, &mut finds);
    }
    finds.into_steps().pop()
}

/// The steps of one technique, whether or not there are simpler ones.
pub fn steps_using(board: &Board, wanted: Technique) -> Vec<Step> {
    let mut finds = Finds::all();
    for (_, find) in LADDER.iter().take_while(|(technique, _)| *technique <= wanted) {
        find(board, &mut finds);
    }
    finds.into_steps().into_iter().filter(|step| step.technique == wanted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_only_climbs() {
        assert!(LADDER.is_sorted_by_key(|(technique, _)| *technique));
    }
}
