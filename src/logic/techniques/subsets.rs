//! Pairs, triples and quads: some cells of a unit and as many digits that use each other up.

use super::groups::{for_each_cell_group, for_each_group};
use super::singles;
use crate::grid::{Digit, Unit};
use crate::logic::Technique::{self, *};
use crate::logic::board::Board;
use crate::logic::cells::{SCANNING_ORDER, units_of};
use crate::logic::evidence::{Evidence, Subset};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

const NAKED: [Technique; 3] = [NakedPair, NakedTriple, NakedQuad];
const HIDDEN: [Technique; 3] = [HiddenPair, HiddenTriple, HiddenQuad];
const DIRECT: [Technique; 2] = [DirectHiddenPair, DirectHiddenTriple];

pub fn naked<const SIZE: usize>(board: &Board, finds: &mut Finds) {
    for unit in units_larger_than(board, SIZE) {
        for_each_cell_group(board, unit.cells(), SIZE, SIZE, |cells, digits| {
            let outcome = Outcome::Remove(board.among(unit.cells() - cells, digits));
            let evidence = Evidence::NakedSubset(Subset { unit, cells, digits });
            finds.offer(Step::new(NAKED[SIZE - 2], outcome, evidence));
        });
    }
}

pub fn hidden<const SIZE: usize>(board: &Board, finds: &mut Finds) {
    for_each_hidden(board, SIZE, |step, _| finds.offer(step));
}

/// Hidden subsets that leave another digit one place in the same unit.
pub fn direct<const SIZE: usize>(board: &Board, finds: &mut Finds) {
    for_each_hidden(board, SIZE, |step, unit| {
        let openings = step.outcome.removed().digits().iter().map(|digit| (digit, unit));
        singles::offer_direct(board, finds, DIRECT[SIZE - 2], &step, openings);
    });
}

fn for_each_hidden(board: &Board, size: usize, mut visit: impl FnMut(Step, Unit)) {
    for unit in units_larger_than(board, size) {
        let places = Digit::all().map(|digit| (digit, board.places(digit) & unit.cells()));
        for_each_group(places, size, size, |digits, cells| {
            let outcome = Outcome::Remove(board.among(cells, !digits));
            let evidence = Evidence::HiddenSubset(Subset { unit, cells, digits });
            visit(Step::new(HIDDEN[size - 2], outcome, evidence), unit);
        });
    }
}

/// The units with more than so many open cells.
fn units_larger_than(board: &Board, size: usize) -> impl Iterator<Item = Unit> {
    let units = SCANNING_ORDER.into_iter().flat_map(units_of);
    units.filter(move |unit| (unit.cells() & board.open()).len() > size)
}
