//! Choices with one option left.

use itertools::iproduct;

use crate::grid::{Digit, Unit, UnitKind};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Choice};
use crate::logic::cells::{SCANNING_ORDER, units_of};
use crate::logic::evidence::Evidence;
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};
use crate::logic::{Level, Technique};

/// How much harder a hidden single is to see in a line than in a box.
const TENTHS_FOR_A_LINE: usize = 3;

fn hidden_level(kind: UnitKind) -> Level {
    Technique::HiddenSingle.level().plus(if kind == UnitKind::Box { 0 } else { TENTHS_FOR_A_LINE })
}

/// The hidden or naked single that settles a choice, if it has one option.
pub fn settling(board: &Board, choice: Choice) -> Option<Step> {
    let outcome = Outcome::Place(board.only_option(choice)?);
    let evidence = Evidence::Single(choice);
    Some(match choice {
        Choice::DigitFor(_) => Step::new(Technique::NakedSingle, outcome, evidence),
        Choice::PlaceFor(_, unit) => {
            Step::new(Technique::HiddenSingle, outcome, evidence).at(hidden_level(unit.kind()))
        }
    })
}

pub fn last_cells(board: &Board, finds: &mut Finds) {
    for unit in Unit::all() {
        if let Some(cell) = (board.open() & unit.cells()).single()
            && let Some(last) = board.only_option(Choice::DigitFor(cell))
        {
            finds.offer(Step::new(
                Technique::LastCell,
                Outcome::Place(last),
                Evidence::LastCell(unit),
            ));
        }
    }
}

pub fn hidden(board: &Board, finds: &mut Finds) {
    for (kind, digit) in iproduct!(SCANNING_ORDER, Digit::all()) {
        if finds.wants(hidden_level(kind)) {
            offer(board, finds, places_for(digit, kind));
        }
    }
}

pub fn naked(board: &Board, finds: &mut Finds) {
    offer(board, finds, board.open().iter().map(Choice::DigitFor));
}

fn places_for(digit: Digit, kind: UnitKind) -> impl Iterator<Item = Choice> {
    units_of(kind).map(move |unit| Choice::PlaceFor(digit, unit))
}

fn offer(board: &Board, finds: &mut Finds, choices: impl Iterator<Item = Choice>) {
    choices.filter_map(|choice| settling(board, choice)).for_each(|step| finds.offer(step));
}

/// Places hidden and naked singles up to a level until none is left. The order makes no
/// difference to where that ends, so a rating need not take them one step at a time.
pub fn place_all(board: &mut Board, ceiling: Level) {
    loop {
        let before = board.open();
        for kind in SCANNING_ORDER.into_iter().filter(|&kind| hidden_level(kind) <= ceiling) {
            settle_hidden(board, kind);
        }
        if Technique::NakedSingle.level() <= ceiling {
            settle(board, board.open().iter().map(Choice::DigitFor));
        }
        if board.open() == before {
            return;
        }
    }
}

fn settle_hidden(board: &mut Board, kind: UnitKind) {
    for digit in Digit::all() {
        if !board.places(digit).is_empty() {
            settle(board, places_for(digit, kind));
        }
    }
}

fn settle(board: &mut Board, choices: impl Iterator<Item = Choice>) {
    for choice in choices {
        if let Some(only) = board.only_option(choice) {
            board.place(only);
        }
    }
}

/// Offers each hidden single that the removals of `first` leave among these digits and units.
pub fn offer_direct(
    board: &Board,
    finds: &mut Finds,
    technique: Technique,
    first: &Step,
    openings: impl Iterator<Item = (Digit, Unit)>,
) {
    for (digit, unit) in openings {
        let places = board.places(digit) & unit.cells();
        if let Some(cell) = (places - first.outcome.removed()[digit]).single()
            && places.len() > 1
        {
            let evidence = Evidence::Direct(Box::new(first.clone()), digit, unit);
            finds.offer(Step::new(technique, Outcome::Place(Candidate { cell, digit }), evidence));
        }
    }
}
