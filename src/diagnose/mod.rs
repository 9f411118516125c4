//! Why a puzzle will not come out, and whether a person's own digits are right.
//!
//! [`diagnose`] looks at the clues. It may make thousands of searches, so it belongs in a worker.
//! [`check`] looks at the entries, and makes at most three searches for a proper puzzle.
//!
//! ```
//! use ninefold::diagnose::diagnose;
//!
//! // As misprinted in the Boston Globe.
//! let clues = "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..";
//! let diagnosis = diagnose(&clues.parse()?);
//! assert_eq!(diagnosis.ambiguity.unwrap().count.to_string(), "3 solutions");
//! assert_eq!(diagnosis.fixes[0].to_string(), "Row 8, column 9: is a clue missing there?");
//! # Ok::<(), ninefold::grid::ParseGridError>(())
//! ```

mod ambiguity;
mod check;
mod confusion;
mod contradiction;
mod fix;
mod pattern;
mod rank;
mod slips;

use serde::{Deserialize, Serialize};

pub use ambiguity::{Ambiguity, COUNT_LIMIT, Count};
pub use check::{Check, check};
pub use contradiction::Contradiction;
pub use fix::{Fix, Slip};
pub use rank::MOST_FIXES;

use crate::grid::{Cell, CellSet, Grid};
use crate::solve::{self, Verdict};

/// What is the matter with a set of clues. For a proper puzzle every part is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Up to [`MOST_FIXES`] things to check against the paper, the likeliest first.
    pub fixes: Vec<Fix>,
    /// Given when no clues clash, there is no solution, and no fix was found.
    pub contradiction: Option<Contradiction>,
    /// Given when there are several solutions.
    pub ambiguity: Option<Ambiguity>,
}

/// Finds out why the clues do not have exactly one solution.
pub fn diagnose(clues: &Grid) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    match solve::verdict(clues) {
        Verdict::Unique(_) => {}
        Verdict::Conflict(conflict) => diagnosis.fixes = rank::likely_fixes(clues, conflict.cells),
        Verdict::NoSolution => {
            let contradiction = Contradiction::of(clues);
            diagnosis.fixes = rank::likely_fixes(clues, contradiction.cells);
            diagnosis.contradiction = diagnosis.fixes.is_empty().then_some(contradiction);
        }
        Verdict::Many(_) => {
            diagnosis.ambiguity = Some(Ambiguity::of(clues));
            if !stops_short(clues) {
                diagnosis.fixes = rank::likely_fixes(clues, CellSet::ALL);
            }
        }
    }
    diagnosis
}

/// Whether the typing has plainly not reached the end: the grid closes with a row or more of
/// blanks, and does not open in the same way, as a symmetrical puzzle would.
fn stops_short(clues: &Grid) -> bool {
    let is_blank = |cell: &Cell| clues.get(*cell).is_none();
    let closing_blanks = Cell::all().rev().take_while(is_blank).count();
    let opening_clues = Cell::all().take(closing_blanks).filter(|cell| !is_blank(cell)).count();
    closing_blanks >= 9 && opening_clues > 1
}
