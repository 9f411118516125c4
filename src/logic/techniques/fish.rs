//! A digit whose places in some units all lie in as many others: pointing and claiming with one
//! unit, and the X-Wing, Swordfish and Jellyfish with two, three and four lines.

use super::groups::for_each_group;
use super::singles;
use crate::grid::{Cell, Digit, Set, Unit, UnitKind};
use crate::logic::Technique::{self, *};
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::cells::{cells_of, units_holding, units_of};
use crate::logic::evidence::{Evidence, Fish};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

pub fn locked(board: &Board, finds: &mut Finds) {
    for_each_locked(board, |step, _, _| finds.offer(step));
}

/// Pointing that leaves the digit one place in another box, and claiming that leaves it one place
/// in a parallel line.
pub fn direct(board: &Board, finds: &mut Finds) {
    for_each_locked(board, |step, digit, kind| {
        let technique = if kind == UnitKind::Box { DirectPointing } else { DirectClaiming };
        let openings = units_of(kind).map(|unit| (digit, unit));
        singles::offer_direct(board, finds, technique, &step, openings);
    });
}

fn for_each_locked(board: &Board, mut visit: impl FnMut(Step, Digit, UnitKind)) {
    for digit in Digit::all() {
        for base in Unit::all() {
            let places = board.places(digit) & base.cells();
            let has_more = |cover: &Unit| board.places(digit) & cover.cells() != places;
            for cover in units_holding(places).filter(has_more) {
                let technique = if base.kind() == UnitKind::Box { Pointing } else { Claiming };
                let fish = Fish { digit, bases: vec![base], covers: vec![cover] };
                visit(step(board, technique, fish), digit, base.kind());
            }
        }
    }
}

pub fn find<const SIZE: usize>(board: &Board, finds: &mut Finds) {
    let technique = [XWing, Swordfish, Jellyfish][SIZE - 2];
    for digit in Digit::all() {
        for (along, across) in
            [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)]
        {
            let crossing = |cell: Cell| cell.units()[across as usize];
            let lines = units_of(along).map(|line| {
                (line, (board.places(digit) & line.cells()).iter().map(crossing).collect())
            });
            for_each_group(lines, SIZE, SIZE, |bases, covers: Set<Unit>| {
                let [bases, covers] = [bases, covers].map(|units| units.iter().collect());
                finds.offer(step(board, technique, Fish { digit, bases, covers }));
            });
        }
    }
}

fn step(board: &Board, technique: Technique, fish: Fish) -> Step {
    let cells = board.places(fish.digit) & (cells_of(&fish.covers) - cells_of(&fish.bases));
    let outcome = Outcome::Remove(CandidateSet::of_digit(cells, fish.digit));
    Step::new(technique, outcome, Evidence::Fish(fish))
}
