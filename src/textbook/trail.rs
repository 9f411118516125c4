use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Step;
use crate::grid::{Cell, Digit, DigitSet, Grid, Unit};

/// How much a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Digits written.
    pub placements: u64,
    /// Digits tried and found to be ruled out.
    pub rejections: u64,
    /// Digits taken back.
    pub retreats: u64,
    /// Full boards reached, right or wrong.
    pub boards: u64,
}

impl Counts {
    /// Steps of every kind.
    pub const fn steps(&self) -> u64 {
        self.placements + self.rejections + self.retreats + self.boards
    }
}

/// What rules a digit out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacle {
    /// The peer that already holds the digit.
    pub cell: Cell,
    /// The row, column or box that the two cells share.
    pub unit: Unit,
}

/// Where a search has got to: the digits that it has placed so far, and what it has yet to try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    grid: Grid,
    /// The cells without a clue, in reading order. The first `depth` of them are filled.
    blanks: ArrayVec<Cell, 81>,
    depth: usize,
    /// The digits still to try in the next blank. On a full board, empty once it has been checked.
    untried: DigitSet,
    counts: Counts,
}

impl Trail {
    pub(super) fn new(clues: &Grid) -> Self {
        let clash = clues.conflicts().next().is_some();
        Self {
            grid: *clues,
            blanks: (!clues.filled()).iter().collect(),
            depth: 0,
            untried: if clash { DigitSet::EMPTY } else { DigitSet::ALL },
            counts: Counts::default(),
        }
    }

    /// The clues and the digits placed so far.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The steps taken so far.
    pub const fn counts(&self) -> Counts {
        self.counts
    }

    /// How many of the blanks are filled.
    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// The number of ways to fill the blanks, right or wrong: 9 to the power of their number.
    pub fn search_space(&self) -> f64 {
        self.blanks.iter().map(|_| 9.0).product()
    }

    /// The share of the search space, from 0 to 1, that has been checked or ruled out.
    pub fn explored(&self) -> f64 {
        // The placed digits are the places of a fraction in base 9.
        let placed = self.blanks.iter().filter_map(|&cell| self.grid.get(cell));
        let deepest = 1.0 - self.untried.len() as f64 / 9.0;
        placed.rfold(deepest, |share, digit| (digit.index() as f64 + share) / 9.0)
    }

    /// Whether everything has been tried, so that no step is left.
    pub fn is_finished(&self) -> bool {
        self.depth == 0 && self.untried.is_empty()
    }

    /// What rules `digit` out of `cell`, looking in its row, then its column, then its box.
    pub fn obstacle(&self, cell: Cell, digit: Digit) -> Option<Obstacle> {
        let holders = self.grid.cells_with(digit) & cell.peers();
        let in_unit = |unit: Unit| Some(Obstacle { cell: (holders & unit.cells()).first()?, unit });
        cell.units().into_iter().find_map(in_unit)
    }

    /// The blank to fill next, unless the board is full.
    #[inline(always)]
    pub(super) fn next_blank(&self) -> Option<Cell> {
        self.blanks.get(self.depth).copied()
    }

    #[inline(always)]
    pub(super) const fn untried(&self) -> DigitSet {
        self.untried
    }

    /// Fills the next blank, which is `cell`.
    #[inline(always)]
    pub(super) fn place(&mut self, cell: Cell, digit: Digit) -> Step {
        self.grid.set(cell, Some(digit));
        self.depth += 1;
        self.untried = DigitSet::ALL;
        self.counts.placements += 1;
        Step::Place(cell, digit)
    }

    /// Gives up some of the untried digits.
    #[inline(always)]
    pub(super) fn reject(&mut self, digits: DigitSet) {
        self.untried -= digits;
        self.counts.rejections += digits.len() as u64;
    }

    /// Notes that the full board has been checked.
    #[inline(always)]
    pub(super) fn check(&mut self, is_right: bool) -> Step {
        self.untried = DigitSet::EMPTY;
        self.counts.boards += 1;
        if is_right { Step::Solved } else { Step::Wrong }
    }

    /// Takes back the digit placed last, if there is one, to go on with those above it.
    #[inline(always)]
    pub(super) fn retreat(&mut self) -> Option<(Cell, Digit)> {
        let cell = *self.blanks.get(self.depth.checked_sub(1)?)?;
        let digit = self.grid.get(cell)?;
        self.grid.set(cell, None);
        self.depth -= 1;
        self.untried = !below(digit) - DigitSet::of(digit);
        self.counts.retreats += 1;
        Some((cell, digit))
    }
}

/// The digits lower than this one.
#[inline(always)]
pub(super) fn below(digit: Digit) -> DigitSet {
    DigitSet::from_bits(DigitSet::of(digit).bits() - 1)
}
