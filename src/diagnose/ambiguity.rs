//! What several solutions have in common.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, CellSet, Grid, Marks};
use crate::solve;
use crate::words::counted;

/// The most solutions that a diagnosis counts.
pub const COUNT_LIMIT: u32 = 10_000;

/// How far clues with several solutions settle the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ambiguity {
    /// How many solutions there are.
    pub count: Count,
    /// For each cell, exactly the digits that it holds in some solution, however many there are.
    pub possible: Marks,
}

/// A number of solutions. It displays as "1,204 solutions" or "more than 10,000 solutions".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    /// This many, from 2 to [`COUNT_LIMIT`].
    Exactly(u32),
    /// More than [`COUNT_LIMIT`].
    OverLimit,
}

impl Ambiguity {
    pub(super) fn of(clues: &Grid) -> Self {
        let found = solve::count(clues, u64::from(COUNT_LIMIT) + 1) as u32;
        let count = if found > COUNT_LIMIT { Count::OverLimit } else { Count::Exactly(found) };
        Self { count, possible: possible_digits(clues) }
    }

    /// The digits that are the same in all solutions, the clues among them.
    pub fn settled(&self) -> Grid {
        Grid::from_fn(|cell| self.possible[cell].single())
    }

    /// The cells in which the solutions differ.
    pub fn undecided(&self) -> CellSet {
        !self.settled().filled()
    }
}

/// Asks for one solution with each candidate, unless an earlier solution has shown it already.
fn possible_digits(clues: &Grid) -> Marks {
    let mut possible = Marks::NONE;
    for cell in !clues.filled() {
        for digit in clues.candidates(cell) - possible[cell] {
            if let Some(witness) = solve::solutions(&clues.with(cell, Some(digit))).next() {
                Cell::all().for_each(|cell| possible[cell].insert(witness.digit(cell)));
            }
        }
    }
    possible
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly(count) => formatter.write_str(&counted(count.into(), "solution")),
            Self::OverLimit => write!(formatter, "more than {}", Self::Exactly(COUNT_LIMIT)),
        }
    }
}
