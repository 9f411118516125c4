//! Patterns that a puzzle with one solution must avoid: unique rectangles and loops, and the
//! bivalue universal grave. They differ in how they are found, and share what follows from them.

use super::groups::for_each_group;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet, Choice};
use crate::logic::cells::{seeing_all, units_holding};
use crate::logic::evidence::{
    Deadly, Ending, Escape, Evidence, Exclusion, Line, Narrowing, Subset,
};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

/// The most that the size of a pattern and the way out of it add to its level.
const MOST_TENTHS: usize = 4;

/// Cells with two digits in common, two to each unit that they touch.
pub fn loops(board: &Board, finds: &mut Finds) {
    let is_promising = |Deadly { cells, extras, digits }: Deadly| {
        let has_both = digits.into_iter().flatten().all(|it| cells.is_subset(board.places(it)));
        has_both && (extras.cells().len() <= 2 || extras.digits().len() == 1)
    };
    for_each_loop(board, is_promising, |deadly| {
        let (technique, for_size) = match deadly.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, MOST_TENTHS),
        };
        for_each_escape(board, deadly, technique, |step, escape| {
            let for_escape = if let Escape::Subset(it) = escape { it.cells.len() } else { 0 };
            finds.offer(step.at(technique.level().plus((for_size + for_escape).min(MOST_TENTHS))));
        });
    });
}

/// Rectangles that have lost one of their two digits in some corner, or that show only when a
/// corner is supposed to hold one.
pub fn hidden_rectangles(board: &Board, finds: &mut Finds) {
    let technique = Technique::HiddenRectangle;
    let could_be_rectangle = |deadly: Deadly| deadly.cells.len() <= 4;
    for_each_loop(board, could_be_rectangle, |deadly| {
        for_each_escape(board, deadly, technique, |step, _| finds.offer(step));
        let corners = board.among(deadly.cells, DigitSet::ALL) - deadly.extras;
        for line in corners.iter().filter_map(|supposed| cornered(board, deadly, supposed)) {
            let outcome = Outcome::remove_one(line.supposed);
            finds.offer(Step::new(technique, outcome, Evidence::Cornered(deadly, line)));
        }
    });
}

/// The line by which one corner of a rectangle forces the two digits on the other three.
fn cornered(board: &Board, rectangle: Deadly, supposed: Candidate) -> Option<Line> {
    let next_to = |by: Candidate, cell: Cell| {
        let digit = (rectangle.digits? - DigitSet::of(by.digit)).first()?;
        let forced = Candidate { cell, digit };
        let mut choices =
            forced.choices().into_iter().filter(|_| board.marks(cell).contains(digit));
        choices.find_map(|choice: Choice| {
            let candidate = board.alternative(choice, forced)?;
            let is_lost =
                candidate == Candidate { cell, ..by } || candidate == Candidate { digit, ..by };
            is_lost.then(|| (forced, Narrowing { choice, lost: vec![Exclusion { candidate, by }] }))
        })
    };
    let sides = rectangle.cells & supposed.cell.peers();
    let opposite = (rectangle.cells - sides - CellSet::of(supposed.cell)).single()?;
    let mut forced: Vec<_> =
        sides.iter().map(|side| next_to(supposed, side)).collect::<Option<_>>()?;
    forced.push(forced.iter().find_map(|&(side, _)| next_to(side, opposite))?);
    Some(Line { supposed, forced, ending: Ending::Placement })
}

/// Grows loops from each two-way cell, for as long as they are promising.
fn for_each_loop(
    board: &Board,
    is_promising: impl Fn(Deadly) -> bool,
    mut visit: impl FnMut(Deadly),
) {
    for start in board.two_way_cells() {
        let digits = board.marks(start);
        let is_earlier_start = |&cell: &Cell| cell < start && board.marks(cell) == digits;
        let holding = board.among(CellSet::ALL, digits).cells();
        let holding = holding - holding.iter().filter(is_earlier_start).collect();
        // The two halves would hold one digit each. A unit needs a cell of both or of neither.
        let mut pending = vec![[CellSet::of(start), CellSet::EMPTY]];
        while let Some(halves) = pending.pop() {
            let cells = halves[0] | halves[1];
            let deadly =
                Deadly { cells, extras: board.among(cells, !digits), digits: Some(digits) };
            if !is_promising(deadly) {
                continue;
            }
            let mut units = cells.iter().flat_map(Cell::units);
            match units.find(|unit| (unit.cells() & cells).len() == 1) {
                Some(unit) => pending.extend(paired_in(unit, halves, holding - cells)),
                None => visit(deadly),
            }
        }
    }
}

/// The ways to give one of the `free` cells of a unit to the half that has none there.
fn paired_in(
    unit: Unit,
    halves: [CellSet; 2],
    free: CellSet,
) -> impl Iterator<Item = [CellSet; 2]> {
    let lacking = usize::from(halves[0].intersects(unit.cells()));
    let fits = move |cell: &Cell| !cell.peers().intersects(halves[lacking]);
    (free & unit.cells()).iter().filter(fits).map(move |cell| {
        let mut grown = halves;
        grown[lacking].insert(cell);
        grown
    })
}

/// But for a few extras, every open cell has two candidates and every digit two places a unit.
pub fn grave(board: &Board, finds: &mut Finds) {
    let crowded = board.open() - board.two_way_cells();
    let extras = CandidateSet::from_fn(|digit| {
        let places = Unit::all().map(|unit| board.places(digit) & unit.cells());
        places.filter(|it| it.len() > 2).filter_map(|it| (it & crowded).single()).collect()
    });
    let rest = board.candidates() - extras;
    let digits_in = |cell| Digit::all().filter(|&digit| rest[digit].contains(cell)).count();
    let is_paired = |digit: Digit| {
        Unit::all().all(|unit| {
            !board.places(digit).intersects(unit.cells()) || (rest[digit] & unit.cells()).len() == 2
        })
    };
    if !board.open().iter().all(|cell| digits_in(cell) == 2) || !Digit::all().all(is_paired) {
        return;
    }
    let deadly = Deadly { cells: board.open(), extras, digits: None };
    for_each_escape(board, deadly, Technique::Bug, |step, escape| {
        let tenths = match escape {
            Escape::OneCell(_) => 0,
            Escape::OneDigit(_) | Escape::Pinned(..) => 1,
            Escape::Subset(subset) => (1 + subset.cells.len()).min(MOST_TENTHS),
        };
        finds.offer(step.at(Technique::Bug.level().plus(tenths)));
    });
}

/// Visits each step that follows from the fact that one of the extras is true.
fn for_each_escape(
    board: &Board,
    deadly: Deadly,
    technique: Technique,
    mut visit_step: impl FnMut(Step, Escape),
) {
    let mut visit = |escape, removed| {
        let evidence = Evidence::Deadly(deadly, escape);
        visit_step(Step::new(technique, Outcome::Remove(removed), evidence), escape);
    };
    let (cells, digits) = (deadly.extras.cells(), deadly.extras.digits());
    let own = board.among(cells, DigitSet::ALL) - deadly.extras;
    if let Some(cell) = cells.single() {
        return visit(Escape::OneCell(cell), own);
    }
    if let Some(digit) = digits.single() {
        visit(Escape::OneDigit(digit), board.among(seeing_all(cells), digits));
    }
    for unit in units_holding(cells) {
        for digit in own.digits() - digits {
            if cells.len() == 2 && board.places(digit) & unit.cells() == cells {
                visit(Escape::Pinned(digit, unit), own - CandidateSet::of_digit(cells, digit));
            }
        }
        let others = (unit.cells() & board.open()) - cells;
        for size in 1..others.len() {
            let with_extras = others.iter().map(|cell| (cell, board.marks(cell) | digits));
            for_each_group(with_extras, size, size + 1, |group, digits| {
                let subset = Subset { unit, cells: group, digits };
                visit(Escape::Subset(subset), board.among(others - group, digits));
            });
        }
    }
}
