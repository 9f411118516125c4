//! Checking a person's own digits.

use crate::grid::{CellSet, Grid, Position, Solution};
use crate::solve;

/// Up to this many solutions are each compared with the entries, so the blame is the least possible.
const SOLUTIONS_COMPARED: usize = 200;
/// Past that, each entry that fits is offered this many times in trade for those that do not.
const ROUNDS_OF_TRADING: usize = 3;

/// How a person's entries stand against clues that have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// The entries to take out so that the rest can be completed. None of them could stay.
    pub wrong: CellSet,
    /// A solution that agrees with all the other entries.
    pub solution: Solution,
    /// Whether every cell is filled, and rightly.
    pub finished: bool,
}

/// Checks the entries, or gives `None` if the clues themselves have no solution.
///
/// Where the clues have several solutions, entries that fit any one of them are all right.
///
/// ```
/// # use ninefold::diagnose::check;
/// # use ninefold::grid::{Cell, CellSet, Digit, Grid, Position};
/// let mut position = Position::from(Grid::EMPTY.with(Cell::at(0, 0), Digit::new(5)));
/// position.entries.set(Cell::at(0, 1), Digit::new(3));
/// position.entries.set(Cell::at(0, 8), Digit::new(5));
/// assert_eq!(check(&position).unwrap().wrong, CellSet::of(Cell::at(0, 8)));
/// ```
pub fn check(position: &Position) -> Option<Check> {
    complete(&position.clues)?;
    let digits = position.digits();
    let work = Work { clues: position.clues, digits };
    let solution = complete(&digits).or_else(|| work.nearest_solution())?;
    let wrong = work.at_odds_with(&solution);
    Some(Check { wrong, solution, finished: *solution.grid() == digits })
}

fn complete(grid: &Grid) -> Option<Solution> {
    solve::solutions(grid).next()
}

struct Work {
    clues: Grid,
    /// The clues and the entries together.
    digits: Grid,
}

impl Work {
    fn entries(&self) -> CellSet {
        self.digits.filled() - self.clues.filled()
    }

    fn at_odds_with(&self, solution: &Solution) -> CellSet {
        let differing = self.digits.digits().filter(|&(cell, digit)| solution.digit(cell) != digit);
        differing.map(|(cell, _)| cell).collect()
    }

    /// A solution at odds with few entries, given that none agrees with them all.
    fn nearest_solution(&self) -> Option<Solution> {
        let mut solutions = solve::solutions(&self.clues);
        let compared = solutions.by_ref().take(SOLUTIONS_COMPARED);
        let nearest = compared.min_by_key(|solution| self.at_odds_with(solution).len())?;
        Some(if solutions.next().is_some() { self.trade(nearest) } else { nearest })
    }

    /// Looks for a nearer solution by letting go of each fitting entry in turn.
    fn trade(&self, start: Solution) -> Solution {
        let mut nearest = self.refit(start, CellSet::EMPTY);
        for cell in (0..ROUNDS_OF_TRADING).flat_map(|_| self.entries()) {
            let blamed = self.at_odds_with(&nearest);
            if blamed.len() > 1 && !blamed.contains(cell) {
                nearest = self.refit(nearest, CellSet::of(cell));
            }
        }
        nearest
    }

    /// Lets go of `released`, and fits in what entries it can of those at odds with the solution.
    /// One wrong entry can shut out several right ones, so trading it for them lessens the blame.
    fn refit(&self, mut solution: Solution, released: CellSet) -> Solution {
        let shut_out = self.at_odds_with(&solution);
        let mut fitted = self.digits.only(!(shut_out | released));
        for cell in shut_out {
            let with_entry = fitted.with(cell, self.digits.get(cell));
            if let Some(found) = complete(&with_entry) {
                (solution, fitted) = (found, with_entry);
            }
        }
        solution
    }
}
