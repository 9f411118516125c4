//! The fast search, put into words for someone who is watching it.

use serde::{Deserialize, Serialize};

use super::deduce::Outcome;
use super::search::{Move, Search};
use crate::grid::{Cell, CellSet, Digit, Grid};

/// One thing that the fast search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// It deduces all that it can, which fills these cells, if any. It starts with this, and does
    /// it after guessing and retreating. Just before a dead end, the forced digits may clash.
    Force(CellSet),
    /// Nothing more is forced, so it tries a digit. Where guesses seldom fail, it may try two in a row.
    Guess(Cell, Digit),
    /// The board cannot be completed. No digit is left for these cells or, if there are none, no
    /// place is left for some digit.
    DeadEnd(CellSet),
    /// It takes back this guess and all that followed, and rules the digit out of the cell.
    Retreat(Cell, Digit),
    /// Guessing has long been fruitless, so it tries out every candidate and rules out those that
    /// fail at once, which fills these cells, if any. Few puzzles come to this.
    LookAhead(CellSet),
    /// The board is full and right. Further steps look for other solutions.
    Solved,
}

/// How much the fast search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Steps of every kind.
    pub steps: u64,
    /// Digits written, whether guessed or forced.
    pub placements: u64,
    /// Digits guessed.
    pub guesses: u64,
    /// Guesses taken back.
    pub retreats: u64,
}

/// The steps of the fast search: see [`steps`](super::steps).
#[derive(Clone)]
pub struct Steps {
    search: Search,
    grid: Grid,
    /// The guesses in force, each with the grid as it was before.
    guesses: Vec<(Cell, Digit, Grid)>,
    /// How the last deduction ended, if that is still to be told.
    ending: Option<Step>,
    counts: Counts,
}

impl Steps {
    pub(super) fn new(clues: &Grid) -> Self {
        Self {
            search: Search::new(clues),
            grid: *clues,
            guesses: Vec::new(),
            ending: None,
            counts: Counts::default(),
        }
    }

    /// The clues and the digits placed so far.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many guesses are in force.
    pub const fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// The steps taken so far.
    pub const fn counts(&self) -> Counts {
        self.counts
    }

    fn describe_next_move(&mut self) -> Option<Step> {
        Some(match self.search.step()? {
            Move::Deduced(outcome) => {
                let board = self.search.board();
                let has_no_digit = |&cell: &Cell| board.candidates(cell).is_empty();
                self.ending = match outcome {
                    Outcome::Open => None,
                    Outcome::Dead => {
                        Some(Step::DeadEnd(Cell::all().filter(has_no_digit).collect()))
                    }
                    Outcome::Solved => Some(Step::Solved),
                };
                Step::Force(self.fill_from_search())
            }
            Move::LookedAhead => Step::LookAhead(self.fill_from_search()),
            Move::Guessed(candidate) => {
                let (cell, digit) = candidate.decode()?;
                self.guesses.push((cell, digit, self.grid));
                self.grid.set(cell, Some(digit));
                self.counts.guesses += 1;
                self.counts.placements += 1;
                Step::Guess(cell, digit)
            }
            Move::Retreated => {
                let (cell, digit, before) = self.guesses.pop()?;
                self.grid = before;
                self.counts.retreats += 1;
                Step::Retreat(cell, digit)
            }
        })
    }

    /// Fills the blanks that have one candidate left, and says which they were.
    fn fill_from_search(&mut self) -> CellSet {
        let (board, before) = (self.search.board(), self.grid.filled());
        self.grid = self.grid.or(&Grid::from_fn(|cell| board.candidates(cell).single()));
        let filled = self.grid.filled() - before;
        self.counts.placements += filled.len() as u64;
        filled
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.ending.take().or_else(|| self.describe_next_move())?;
        self.counts.steps += 1;
        Some(step)
    }
}
