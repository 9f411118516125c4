//! Short chains on one digit, which are seen as shapes: the Skyscraper, the two-string kite, the
//! turbot fish and their longer kin. An end of a link may be a group of cells in one box and line.

use itertools::Itertools;

use crate::grid::{CellSet, Digit, Unit, UnitKind};
use crate::logic::Technique::*;
use crate::logic::board::Board;
use crate::logic::candidate::{CandidateSet, Choice};
use crate::logic::cells::{seeing_all, units_holding};
use crate::logic::evidence::{Chain, Evidence, Node, StrongLink};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

/// A strong link, with what the search asks of it again and again.
struct Strut {
    link: StrongLink,
    kind: UnitKind,
    /// The digit's places that see all of the link's start, and all of its end.
    seeing: [CellSet; 2],
}

/// How hard the links of a chain are to see. Each grade is a tenth above the one before.
#[derive(Clone, Copy)]
enum Grade {
    ParallelLines,
    CrossingLines,
    WithBox,
    WithGroup,
}

impl Grade {
    fn of(path: &[&Strut]) -> Self {
        if path.iter().any(|strut| (strut.link.from.cells | strut.link.to.cells).len() > 2) {
            Self::WithGroup
        } else if path.iter().any(|strut| strut.kind == UnitKind::Box) {
            Self::WithBox
        } else if path.iter().map(|strut| strut.kind).all_equal() {
            Self::ParallelLines
        } else {
            Self::CrossingLines
        }
    }
}

pub fn find<const LINKS: usize>(board: &Board, finds: &mut Finds) {
    for digit in Digit::all() {
        let struts = struts(board, digit);
        let mut path = Vec::with_capacity(LINKS);
        for first in &struts {
            path.push(first);
            extend(&struts, &mut path, first.link.from.cells, LINKS, finds);
            path.pop();
        }
    }
}

fn struts(board: &Board, digit: Digit) -> Vec<Strut> {
    let mut struts = Vec::new();
    for unit in Unit::all() {
        struts.extend(splits(board.places(digit) & unit.cells(), unit).into_iter().map(|halves| {
            let [from, to] = halves.map(|cells| Node { digit, cells });
            Strut {
                link: StrongLink { choice: Choice::PlaceFor(digit, unit), from, to },
                kind: unit.kind(),
                seeing: halves.map(|half| seeing_all(half) & board.places(digit)),
            }
        }));
    }
    struts
}

/// The ways to part a digit's places in a unit in two, so that each half lies in another unit too.
fn splits(places: CellSet, unit: Unit) -> Vec<[CellSet; 2]> {
    let is_node = |&half: &CellSet| units_holding(half).count() > 1;
    let crossings = places.iter().flat_map(|cell| cell.units()).filter(|&it| it != unit);
    let mut splits = Vec::new();
    for start in crossings.map(|crossing| places & crossing.cells()) {
        for halves in [[start, places - start], [places - start, start]] {
            if halves.iter().all(is_node) && !splits.contains(&halves) {
                splits.push(halves);
            }
        }
    }
    splits
}

/// Lengthens `path`, whose cells before the end of its last link are `used`.
fn extend<'a>(
    struts: &'a [Strut],
    path: &mut Vec<&'a Strut>,
    used: CellSet,
    length: usize,
    finds: &mut Finds,
) {
    let (first, last) = (path[0], path[path.len() - 1]);
    let used = used | last.link.to.cells;
    if path.len() == length {
        let cells = (first.seeing[0] & last.seeing[1]) - used;
        if !cells.is_empty() {
            finds.offer(step(path, CandidateSet::of_digit(cells, first.link.from.digit)));
        }
        return;
    }
    let ruled_out = last.seeing[1] - used;
    for next in struts {
        if next.link.from.cells.is_subset(ruled_out) && !next.link.to.cells.intersects(used) {
            path.push(next);
            extend(struts, path, used | next.link.from.cells, length, finds);
            path.pop();
        }
    }
}

fn step(path: &[&Strut], removed: CandidateSet) -> Step {
    let grade = Grade::of(path);
    let (technique, simplest) = match (path.len(), grade) {
        (2, Grade::ParallelLines) => (Skyscraper, Skyscraper),
        (2, Grade::CrossingLines) => (Kite, Skyscraper),
        (2, Grade::WithBox | Grade::WithGroup) => (TurbotFish, Skyscraper),
        (3, _) => (ThreeLinkFish, ThreeLinkFish),
        _ => (FourLinkFish, FourLinkFish),
    };
    let chain = Chain { links: path.iter().map(|strut| strut.link).collect(), is_loop: false };
    let step = Step::new(technique, Outcome::Remove(removed), Evidence::Chain(chain));
    step.at(simplest.level().plus(grade as usize))
}
