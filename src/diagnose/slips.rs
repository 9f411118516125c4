//! Every single slip that could have led to a grid, with the chance of making it.
//!
//! A slip's chance is its kind's share of all slips, divided among the ways to make one of that
//! kind in a puzzle of ordinary size. The shares are estimates, not measurements.

use itertools::{chain, iproduct};

use super::{Slip, confusion, pattern};
use crate::grid::{Cell, CellSet, Digit, Grid};

const CLUES: f64 = 27.0;
const BLANKS: f64 = 81.0 - CLUES;

const WRONG_DIGIT: f64 = 0.40 / CLUES;
const MISSING_CLUE: f64 = 0.20 / CLUES;
/// A clue has blanks on two or three of its sides.
const MISPLACED: f64 = 0.15 / (CLUES * 2.5);
/// There are about as many pairs of neighbours as clues.
const SWAPPED: f64 = 0.05 / CLUES;
/// Any of the 81 keys can be missed, or have an extra one before it.
const SHIFTED: f64 = 0.15 / (81.0 * 2.0);
const EXTRA_CLUE: f64 = 0.05 / (BLANKS * 9.0);

/// People copy along rows, so they slip along them more than across.
const ALONG_A_ROW: f64 = 4.0 / 3.0;
const OTHERWISE: f64 = 2.0 / 3.0;

/// A stray key is mostly a blank, or else the same digit twice.
const STRAY_BLANK: f64 = 0.7;
const STRAY_REPEAT: f64 = 0.2;
const STRAY_DIGIT: f64 = 0.1 / 9.0;

/// How long a typist stays out of step: each is a share of all shifts, divided among about as many
/// cells as such a shift could end at.
const TO_END_OF_ROW: f64 = 0.4;
const WITHIN_ROW: f64 = 0.25 / 4.0;
const TO_END_OF_GRID: f64 = 0.2 / 2.0;
const TO_END_OF_LATER_ROW: f64 = 0.1 / 4.0;
const WITHIN_LATER_ROW: f64 = 0.05 / 32.0;

/// With more gaps than this in its symmetry, a grid is unfinished rather than mistyped.
const MOST_MISSING: usize = 3;

/// One account of how the typed grid came about.
#[derive(Clone, Copy)]
pub struct Theory {
    pub slip: Slip,
    /// The typed grid with the slip undone, but for any clue that it lost.
    pub undone: Grid,
    /// The cells whose clues were lost.
    pub lost: CellSet,
    /// The chance that someone who slips once, copying that puzzle, slips in just this way.
    pub chance: f64,
}

impl Theory {
    fn new(slip: Slip, undone: Grid, chance: f64) -> Self {
        Self { slip, undone, lost: slip.missing().into_iter().collect(), chance }
    }

    /// Where the puzzle on the paper has its clues.
    pub fn clue_cells(&self) -> CellSet {
        self.undone.filled() | self.lost
    }
}

/// The theories that leave no clash. Several may undo to the same grid.
pub fn theories(typed: &Grid) -> impl Iterator<Item = Theory> {
    let of_one_clue = typed.digits().flat_map(|(cell, digit)| {
        let extra_clue =
            Theory::new(Slip::ExtraClue { cell, digit }, typed.with(cell, None), EXTRA_CLUE);
        chain!(
            wrong_digits(typed, cell, digit),
            misplacements(typed, cell, digit),
            swaps(typed, cell),
            [extra_clue]
        )
    });
    let shifts = iproduct!(Cell::all(), Cell::all())
        .filter_map(|(stray, skipped)| shifts(typed, stray, skipped))
        .flatten();
    chain!(missing_clues(typed), of_one_clue)
        .filter(|theory| !clashes(&theory.undone))
        .chain(shifts)
}

fn clashes(grid: &Grid) -> bool {
    grid.conflicts().next().is_some()
}

/// Each gap in the symmetry may be the only clue missing, or all of them may be.
fn missing_clues(typed: &Grid) -> impl Iterator<Item = Theory> {
    let gaps = pattern::gaps(typed.filled());
    let chance = gaps.iter().map(|_| MISSING_CLUE).product();
    gaps.iter().flat_map(move |cell| {
        let alone = Theory::new(Slip::MissingClue { cell }, *typed, MISSING_CLUE);
        let together = Theory { lost: gaps, chance, ..alone };
        chain!([alone], (2..=MOST_MISSING).contains(&gaps.len()).then_some(together))
    })
}

fn wrong_digits(grid: &Grid, cell: Cell, typed: Digit) -> impl Iterator<Item = Theory> {
    grid.candidates(cell).iter().filter(move |&meant| meant != typed).map(move |meant| {
        let chance = WRONG_DIGIT * confusion::chance(meant, typed);
        Theory::new(Slip::WrongDigit { cell, typed, meant }, grid.with(cell, Some(meant)), chance)
    })
}

fn misplacements(typed: &Grid, cell: Cell, digit: Digit) -> impl Iterator<Item = Theory> {
    [(0, -1, ALONG_A_ROW), (0, 1, ALONG_A_ROW), (-1, 0, OTHERWISE), (1, 0, OTHERWISE)]
        .into_iter()
        .filter_map(move |(down, right, bias)| {
            let meant = cell.offset(down, right).filter(|&meant| typed.get(meant).is_none())?;
            let slip = Slip::Misplaced { cell, digit, meant };
            Some(Theory::new(slip, exchange(typed, cell, meant), MISPLACED * bias))
        })
}

/// A clue's neighbours are the next clue in its row, even past blanks, and the one just below it.
fn swaps(typed: &Grid, first: Cell) -> impl Iterator<Item = Theory> {
    let is_clue = |cell: &Cell| typed.get(*cell).is_some();
    let next_in_row = (1..9).filter_map(|right| first.offset(0, right)).find(is_clue);
    chain!(next_in_row, first.offset(1, 0).filter(is_clue)).map(move |second| {
        let bias = if first.next() == Some(second) { ALONG_A_ROW } else { OTHERWISE };
        Theory::new(Slip::Swapped { first, second }, exchange(typed, first, second), SWAPPED * bias)
    })
}

fn exchange(grid: &Grid, a: Cell, b: Cell) -> Grid {
    grid.with(a, grid.get(b)).with(b, grid.get(a))
}

/// Takes out the key at `stray` and opens a blank at `skipped`, moving all that lies between.
///
/// ```text
/// paper  5 . . 7 3 . 6 . .      A key missed at `skipped` pulls the rest back, until a stray one
/// typed  5 . 7 3 . 6 . . .      puts the typist in step again. With `stray` first, it is an extra
///            ^skipped    ^stray key that pushes the rest on, until one is skipped.
/// ```
///
/// The skipped key was either a blank or a clue, which makes two theories.
fn shifts(typed: &Grid, stray: Cell, skipped: Cell) -> Option<[Theory; 2]> {
    let (start, end) = (stray.min(skipped), stray.max(skipped));
    let belongs_later = skipped < stray;
    let mut values = *typed.values();
    values[stray.index()] = 0;
    let run = &mut values[start.index()..=end.index()];
    let clue_at = |place| Cell::from_index(start.index() + place);
    let first = clue_at(run.iter().position(|&value| value != 0)?);
    let last = clue_at(run.iter().rposition(|&value| value != 0)?);
    run.rotate_right(if belongs_later { 1 } else { run.len() - 1 });
    let extra = typed.get(stray).map(|_| stray);
    let undone = Grid::from_values(values).filter(|grid| !clashes(grid))?;
    let chance = SHIFTED * stray_key_chance(typed, stray) * run_chance(start, end);
    Some([None, Some(skipped)].map(|missing| {
        let slip = Slip::Shifted { first, last, belongs_later, extra, missing };
        Theory::new(slip, undone, chance)
    }))
}

fn stray_key_chance(typed: &Grid, stray: Cell) -> f64 {
    let key = typed.get(stray);
    let repeats = chain!(stray.previous(), stray.next()).any(|beside| typed.get(beside) == key);
    match key {
        None => STRAY_BLANK,
        Some(_) if repeats => STRAY_REPEAT,
        Some(_) => STRAY_DIGIT,
    }
}

/// The chance that a typist who falls out of step at `start` stays so until `end`.
fn run_chance(start: Cell, end: Cell) -> f64 {
    match (end.row() == start.row(), end.column() == 8) {
        (true, true) => TO_END_OF_ROW,
        (true, false) => WITHIN_ROW,
        // A key too many is either dropped, or typed over the last cell.
        (false, _) if end.index() + 1 >= Cell::LAST.index() => TO_END_OF_GRID,
        (false, true) => TO_END_OF_LATER_ROW,
        (false, false) => WITHIN_LATER_ROW,
    }
}
