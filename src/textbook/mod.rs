//! The two searches that textbooks teach, written to be read and watched.
//!
//! Both fill the blanks in reading order, trying 1 to 9 in each. [`Naive`] checks only finished
//! boards. [`Pruned`] checks each digit before it places it. Each is an iterator of [`Step`]s in
//! constant memory, so it can be paused, and a clone of it is a checkpoint to replay from.
//!
//! ```
//! use ninefold::textbook::{Pruned, Search, Step};
//!
//! // Arto Inkala's puzzle of 2012.
//! let clues = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
//! let mut search = Pruned::new(&clues.parse()?);
//! assert_eq!(search.advance(u64::MAX), Some(Step::Solved));
//! assert_eq!(search.trail().counts().placements, 49_558);
//! # Ok::<(), ninefold::grid::ParseGridError>(())
//! ```

mod naive;
mod pruned;
mod trail;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Digit, Solution};

pub use naive::Naive;
pub use pruned::Pruned;
pub use trail::{Counts, Obstacle, Trail};

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// It writes a digit in a blank cell.
    Place(Cell, Digit),
    /// It tries a digit and finds it ruled out: [`Trail::obstacle`] says by what. Only [`Pruned`]
    /// looks.
    Reject(Cell, Digit),
    /// It has nothing left to try further on, and takes this digit back.
    Retreat(Cell, Digit),
    /// It checks a full board and finds a [conflict](crate::grid::Grid::conflicts). Only [`Naive`]
    /// gets so far with one.
    Wrong,
    /// The board is full and right. Further steps look for other solutions.
    Solved,
}

/// A search that goes one [`Step`] at a time, and ends when it has tried everything.
///
/// It takes no step at all if the clues already clash.
pub trait Search: Iterator<Item = Step> {
    /// Where the search has got to.
    fn trail(&self) -> &Trail;

    /// Takes `limit` steps, or fewer if one is [`Step::Solved`] or the search ends, and gives the
    /// last that it took. It gives `None` only if it took none.
    fn advance(&mut self, limit: u64) -> Option<Step> {
        step_by_step(self, limit)
    }

    /// Runs on to the next solution, however long that takes.
    fn next_solution(&mut self) -> Option<Solution> {
        while self.advance(u64::MAX)? != Step::Solved {}
        Solution::new(*self.trail().grid())
    }
}

fn step_by_step(steps: impl Iterator<Item = Step>, limit: u64) -> Option<Step> {
    let mut last = None;
    for (_, step) in (0..limit).zip(steps) {
        last = Some(step);
        if step == Step::Solved {
            break;
        }
    }
    last
}

#[cfg(test)]
pub(crate) mod tests;
