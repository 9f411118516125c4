//! The one sentence beside the grid.

use super::State;
use crate::grid::{CellSet, Grid};
use crate::solve::Verdict;

/// No puzzle with fewer clues has a single solution.
const FEWEST_CLUES: usize = 17;

impl State {
    /// The verdict on the clues as one word, for `data-verdict`.
    pub fn verdict_name(&self) -> &'static str {
        if self.has_clues() { self.verdict.name() } else { "empty" }
    }

    pub fn has_clues(&self) -> bool {
        *self.clues() != Grid::EMPTY
    }

    pub fn has_one_solution(&self) -> bool {
        matches!(self.verdict, Verdict::Unique(_))
    }

    pub fn has_several_solutions(&self) -> bool {
        matches!(self.verdict, Verdict::Many(_))
    }

    /// Whether several solutions only mean that the rest of the clues have yet to come.
    pub fn is_unfinished(&self) -> bool {
        self.has_several_solutions() && (self.typing || self.clues().filled().len() < FEWEST_CLUES)
    }

    /// The verdict in words. They stay the same from key to key, or a screen reader would chatter.
    pub fn status(&self) -> String {
        let solved = self.board().shows_solution();
        let sentence = match self.verdict {
            Verdict::Conflict(conflict) => return format!("{conflict}."),
            Verdict::NoSolution => "No solution: these clues cannot all be right.",
            Verdict::Unique(_) if solved => "Solved. This is the only solution.",
            Verdict::Unique(_) if self.clues().filled() == CellSet::ALL => {
                "This grid is complete and correct."
            }
            Verdict::Unique(_) => "This puzzle has one solution.",
            Verdict::Many(_) if solved => "This is one of several solutions.",
            Verdict::Many(_) if !self.has_clues() => "Enter a puzzle, then press Solve.",
            Verdict::Many(_) if self.is_unfinished() => "Keep going: several solutions fit so far.",
            Verdict::Many(_) => "This puzzle has several solutions.",
        };
        sentence.into()
    }

    /// The quieter line under the verdict: the rating, and the seed of a puzzle that we made.
    pub fn detail(&self) -> String {
        match self.making.made {
            Some((clues, seed)) if clues == *self.clues() && !self.rating.is_empty() => {
                format!("{} · seed {seed}", self.rating)
            }
            _ => self.rating.clone(),
        }
    }
}
