//! Wings of three to seven cells, from the XY-Wing up.
//!
//! A group of cells in one unit has one digit more than it has cells, so if it loses any digit it
//! must hold all the others. A two-way cell outside the unit, the tip, either is the `shared`
//! digit or takes the `link` digit from the group, which then holds the shared one.

use super::groups::for_each_cell_group;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};
use crate::logic::Technique::*;
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::cells::seeing_all;
use crate::logic::evidence::{Evidence, Wing};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

pub fn find<const CELLS: usize>(board: &Board, finds: &mut Finds) {
    let two_way = board.two_way_cells();
    for unit in Unit::all() {
        for_each_cell_group(board, unit.cells(), CELLS - 1, CELLS, |group, digits| {
            for link in digits {
                let tips = (two_way - unit.cells()) & beside(board, group, link);
                for wing in tips.iter().filter_map(|tip| wing(board, unit, group, tip, link)) {
                    finds.offer(step(board, wing, digits));
                }
            }
        });
    }
}

/// The wing that a tip makes, if its other digit is in the group too.
fn wing(board: &Board, unit: Unit, group: CellSet, tip: Cell, link: Digit) -> Option<Wing> {
    let other = (board.marks(tip) - DigitSet::of(link)).first();
    let shared = other.filter(|&digit| board.places(digit).intersects(group))?;
    let is_doubly_linked = beside(board, group, shared).contains(tip);
    Some(Wing { unit, group, tip, link, shared, is_doubly_linked })
}

fn step(board: &Board, wing: Wing, digits: DigitSet) -> Step {
    let cells = wing.group | CellSet::of(wing.tip);
    let held = if wing.is_doubly_linked { digits } else { DigitSet::of(wing.shared) };
    let mut removed = CandidateSet::EMPTY;
    for digit in held {
        removed[digit] = beside(board, cells, digit);
    }
    let widest = wing.group.iter().map(|cell| board.marks(cell).len()).fold(0, usize::max);
    let (technique, tenths) = match (cells.len(), widest) {
        (3, 2) => (XyWing, 0),
        (3, _) => (XyzWing, 0),
        (4, _) => (WxyzWing, 0),
        // It is easiest to see when one cell shows all five digits.
        (5, _) => (FiveCellWing, (5 - widest).min(2)),
        (6, _) => (SixCellWing, 0),
        _ => (SevenCellWing, 0),
    };
    let step = Step::new(technique, Outcome::Remove(removed), Evidence::Wing(wing));
    step.at(technique.level().plus(tenths))
}

/// The places of a digit that see all its places among `cells`.
fn beside(board: &Board, cells: CellSet, digit: Digit) -> CellSet {
    board.places(digit) & seeing_all(board.places(digit) & cells)
}
