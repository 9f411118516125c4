//! The first stage of a hint: where to look, without saying what is there.

use super::phrases::{self, sentence};
use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::logic::board::Board;
use crate::logic::candidate::Choice;
use crate::logic::cells::cells_of;
use crate::logic::evidence::{Evidence, Fish, Subset};

pub fn where_to_look(evidence: &Evidence, board: &Board) -> (String, CellSet) {
    let at_unit = |unit: Unit| (sentence!("look at {unit}"), unit.cells());
    let at_digit =
        |digit: Digit| (sentence!("look at where the {digit}s can still go"), board.places(digit));
    let from_cell = |cell: Cell| {
        (
            sentence!("start from {cell}, and see what each of its digits leads to"),
            CellSet::of(cell),
        )
    };
    match evidence {
        Evidence::LastCell(unit)
        | Evidence::Single(Choice::PlaceFor(_, unit))
        | Evidence::NakedSubset(Subset { unit, .. })
        | Evidence::HiddenSubset(Subset { unit, .. }) => at_unit(*unit),
        Evidence::Direct(first, _, unit) => match &first.evidence {
            Evidence::Fish(Fish { bases, .. }) => (
                sentence!("look at {} together with {unit}", phrases::units(bases)),
                cells_of(bases) | unit.cells(),
            ),
            _ => at_unit(*unit),
        },
        Evidence::Single(Choice::DigitFor(cell)) => {
            let its_box = Unit::box_at(cell.box_index());
            (sentence!("look at what fits in each empty cell of {its_box}"), its_box.cells())
        }
        Evidence::Fish(fish) => match fish.bases[..] {
            [base] => at_unit(base),
            _ => at_digit(fish.digit),
        },
        Evidence::Wing(wing) => (
            sentence!("look at {} together with {}", wing.tip, wing.unit),
            wing.unit.cells() | CellSet::of(wing.tip),
        ),
        Evidence::AlignedPair(pair) => {
            let both = CellSet::from_iter([pair.target.cell, pair.partner]);
            (sentence!("look at {} together", phrases::cells(both)), both)
        }
        Evidence::Deadly(deadly, _) | Evidence::Cornered(deadly, _) => match deadly.digits {
            Some(digits) => (
                sentence!("look at the cells that could be {}", phrases::one_of(digits)),
                digits.iter().fold(deadly.cells, |cells, digit| cells | board.places(digit)),
            ),
            None => (sentence!("count the digits that fit in each empty cell"), deadly.cells),
        },
        Evidence::Chain(chain) => {
            let [start, _] = chain.ends();
            match start.cells.single() {
                Some(cell) if evidence.scope().digits().len() > 1 => from_cell(cell),
                _ => at_digit(start.digit),
            }
        }
        Evidence::Refutation(line) => from_cell(line.supposed.cell),
        Evidence::Agreement(Choice::DigitFor(cell), _) => from_cell(*cell),
        Evidence::Agreement(Choice::PlaceFor(digit, unit), _) => {
            (sentence!("see what each place for {digit} in {unit} leads to"), unit.cells())
        }
    }
}
