//! The fast search: backtracking that deduces what is forced before each guess, for all cells and
//! digits at once, in 128-bit vectors. `docs/algorithm.md` explains it from the start.
//!
//! ```
//! use ninefold::grid::Grid;
//! use ninefold::solve::{self, Verdict};
//!
//! // Arto Inkala's puzzle of 2012.
//! let clues = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
//! let Verdict::Unique(solution) = solve::verdict(&clues.parse()?) else { panic!() };
//! assert!(solution.to_string().starts_with("812753649"));
//!
//! assert_eq!(solve::count(&Grid::EMPTY, 1000), 1000);
//! # Ok::<(), ninefold::grid::ParseGridError>(())
//! ```

mod board;
mod convert;
mod deduce;
mod fields;
mod guess;
mod look_ahead;
mod quick_guess;
mod search;
mod steps;
mod triads;

use serde::{Deserialize, Serialize};
pub use steps::{Counts, Step, Steps};

use self::board::Board;
use self::search::Search;
use crate::grid::{Conflict, Grid, Solution};

/// What a set of clues allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Two clues repeat a digit in one unit. This is the first of [`Grid::conflicts`].
    Conflict(Conflict),
    /// No clues clash, and yet they cannot be completed.
    NoSolution,
    /// The only solution.
    Unique(Solution),
    /// Two of the solutions, as evidence.
    Many([Solution; 2]),
}

impl Verdict {
    /// One word for scripts and markup: `conflict`, `none`, `unique` or `many`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Conflict(_) => "conflict",
            Self::NoSolution => "none",
            Self::Unique(_) => "unique",
            Self::Many(_) => "many",
        }
    }

    /// The only solution, or the first of many.
    pub const fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Conflict(_) | Self::NoSolution => None,
            Self::Unique(solution) | Self::Many([solution, _]) => Some(solution),
        }
    }
}

/// Decides whether the clues have no solution, one or many.
pub fn verdict(clues: &Grid) -> Verdict {
    let mut solutions = solutions(clues);
    let Some(first) = solutions.next() else {
        return clues.conflicts().next().map_or(Verdict::NoSolution, Verdict::Conflict);
    };
    solutions.next().map_or(Verdict::Unique(first), |second| Verdict::Many([first, second]))
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(clues: &Grid, limit: u64) -> u64 {
    solutions(clues).count_up_to(limit)
}

/// Every solution, each found when it is asked for, and always in the same order.
///
/// Clues that clash have none.
#[inline(always)]
pub fn solutions(clues: &Grid) -> Solutions {
    Solutions(Search::new(clues))
}

/// The steps that the search takes on these clues, through every solution, for watching it work.
///
/// A clone of the iterator is a checkpoint to replay from.
///
/// ```
/// use ninefold::solve::{self, Step};
///
/// let clues = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let mut steps = solve::steps(&clues.parse()?);
/// assert!(steps.any(|step| step == Step::Solved));
/// assert!(steps.counts().guesses > 0);
/// assert_eq!(steps.grid().filled().len(), 81);
/// # Ok::<(), ninefold::grid::ParseGridError>(())
/// ```
pub fn steps(clues: &Grid) -> Steps {
    Steps::new(clues)
}

/// The solutions of a puzzle: see [`solutions`].
#[derive(Clone)]
pub struct Solutions(Search);

impl Solutions {
    /// Passes over up to `limit` solutions without writing them out, and says how many there were.
    ///
    /// Call it again to count on from there.
    pub fn count_up_to(&mut self, limit: u64) -> u64 {
        (0..limit).find(|_| self.0.next_solved().is_none()).unwrap_or(limit)
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    #[inline]
    fn next(&mut self) -> Option<Solution> {
        self.0.next_solved().map(Board::solution)
    }

    fn nth(&mut self, skipped: usize) -> Option<Solution> {
        self.count_up_to(skipped as u64);
        self.next()
    }

    fn count(mut self) -> usize {
        self.count_up_to(usize::MAX as u64) as usize
    }
}

#[cfg(test)]
mod tests;
