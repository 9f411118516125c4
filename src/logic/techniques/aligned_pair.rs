//! Aligned pair exclusion: a candidate that goes with no candidate of a second cell.

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidate::Candidate;
use crate::logic::evidence::{AlignedPair, Evidence};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

pub fn find(board: &Board, finds: &mut Finds) {
    let two_way = board.two_way_cells();
    for target in board.candidates().iter() {
        let at_risk = two_way & board.places(target.digit) & target.cell.peers();
        if at_risk.len() < 2 {
            continue;
        }
        for partner in board.open() - CellSet::of(target.cell) {
            if let Some(emptied) = emptied(board, target, partner, at_risk & partner.peers()) {
                finds.offer(Step::new(
                    Technique::AlignedPair,
                    Outcome::remove_one(target),
                    Evidence::AlignedPair(AlignedPair { target, partner, emptied }),
                ));
            }
        }
    }
}

/// For each digit that `partner` could hold beside `target`, a cell that the two would empty.
fn emptied(board: &Board, target: Candidate, partner: Cell, at_risk: CellSet) -> Option<CellSet> {
    let mut digits = board.marks(partner);
    let could_repeat = digits.contains(target.digit) && !partner.peers().contains(target.cell);
    if could_repeat || digits.len() < 2 {
        return None;
    }
    digits -= DigitSet::of(target.digit);
    digits.iter().map(|digit| (at_risk & board.places(digit)).first()).collect()
}
