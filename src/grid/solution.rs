use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use super::checked::checked;
use super::{Cell, CellSet, Digit, Grid};

/// A full grid in which every unit holds every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Solution(#[serde(deserialize_with = "solved")] Grid);

fn solved<'de, D: Deserializer<'de>>(source: D) -> Result<Grid, D::Error> {
    checked(source, |&grid| Solution::new(grid).is_some())
}

impl Solution {
    /// The grid as a solution, if it is full and has no conflict.
    pub fn new(grid: Grid) -> Option<Self> {
        (grid.filled() == CellSet::ALL && grid.conflicts().next().is_none()).then_some(Self(grid))
    }

    /// A grid that a search has filled, which must be full and have no conflict.
    #[inline]
    pub(crate) fn new_unchecked(grid: Grid) -> Self {
        debug_assert!(Self::new(grid).is_some());
        Self(grid)
    }

    /// The digit in a cell.
    #[inline]
    pub const fn digit(&self, cell: Cell) -> Digit {
        Digit::from_index(self.0.values()[cell.index()] as usize - 1)
    }

    /// The solution as a plain grid.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.0
    }

    /// Whether every digit of `puzzle` stands in this solution too.
    pub fn completes(&self, puzzle: &Grid) -> bool {
        puzzle.digits().all(|(cell, digit)| self.digit(cell) == digit)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
