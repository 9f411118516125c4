//! The puzzles of a collection as rows of bytes, which cross to a worker and back as one copy.
//!
//! ```text
//! 0..81   a cell each: the clue in the low four bits, the solution's digit in the high four
//! 81      the outcome plus one, or 0 until solved
//! 82, 83  the rating in tenths and its hardest technique plus one, or 0 until rated
//! 84..88  the line of the input
//! ```

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, Solution};
use crate::logic::{self, Level, Rating, Technique};
use crate::report::{self, Columns};
use crate::solve::{self, Verdict};

pub const ROW_BYTES: usize = 88;
const OUTCOME: usize = 81;
const LEVEL: usize = 82;
const TECHNIQUE: usize = 83;
const LINE: usize = 84;

pub type RowBytes = [u8; ROW_BYTES];

/// A [`Verdict`] without its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unique,
    Many,
    NoSolution,
    Conflict,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Unique, Self::Many, Self::NoSolution, Self::Conflict];
}

#[derive(Clone, Copy)]
pub struct Row<'a>(pub &'a RowBytes);

impl Row<'_> {
    pub(super) fn unsolved(clues: &Grid, line: u32) -> RowBytes {
        let mut row = [0; ROW_BYTES];
        row[..81].copy_from_slice(clues.values());
        row[LINE..].copy_from_slice(&line.to_le_bytes());
        row
    }

    pub fn clues(self) -> Grid {
        self.grid(0)
    }

    pub fn outcome(self) -> Option<Outcome> {
        Outcome::ALL.get(usize::from(self.0[OUTCOME]).checked_sub(1)?).copied()
    }

    pub fn level(self) -> Option<Level> {
        (self.0[TECHNIQUE] != 0).then_some(Level::from_tenths(self.0[LEVEL]))
    }

    pub fn line(self) -> u32 {
        self.0.last_chunk().copied().map_or(0, u32::from_le_bytes)
    }

    fn rating(self) -> Option<Rating> {
        let hardest = Technique::all().nth(usize::from(self.0[TECHNIQUE]).checked_sub(1)?)?;
        Some(Rating { value: self.level()?, hardest })
    }

    fn grid(self, shift: u8) -> Grid {
        Grid::from_values(std::array::from_fn(|cell| self.0[cell] >> shift & 15))
            .unwrap_or_default()
    }
}

/// Something done to every row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pass {
    #[default]
    Solve,
    Rate,
    /// This one gives CSV, where the others give the rows back.
    Export {
        rated: bool,
        with_header: bool,
    },
}

/// Rating one puzzle can take a second, so that pass gives back only the rows that it had time for.
pub(super) fn process(pass: Pass, mut bytes: Vec<u8>, has_time: impl Fn() -> bool) -> Vec<u8> {
    let (rows, _) = bytes.as_chunks_mut();
    match pass {
        Pass::Solve => rows.iter_mut().for_each(solve),
        Pass::Rate => {
            let last = rows.iter_mut().position(|row| {
                rate(row);
                !has_time()
            });
            bytes.truncate(last.map_or(usize::MAX, |last| (last + 1) * ROW_BYTES));
        }
        Pass::Export { rated, with_header } => {
            return export(rows, if rated { Columns::Rated } else { Columns::Plain }, with_header);
        }
    }
    bytes
}

fn solve(row: &mut RowBytes) {
    let outcome = match solve::verdict(&Row(row).clues()) {
        Verdict::Unique(solution) => {
            row.iter_mut()
                .zip(solution.grid().values())
                .for_each(|(cell, digit)| *cell |= digit << 4);
            Outcome::Unique
        }
        Verdict::Many(_) => Outcome::Many,
        Verdict::NoSolution => Outcome::NoSolution,
        Verdict::Conflict(_) => Outcome::Conflict,
    };
    row[OUTCOME] = outcome as u8 + 1;
}

fn rate(row: &mut RowBytes) {
    if Row(row).outcome() == Some(Outcome::Unique)
        && let Some(rating) = logic::rate(&Row(row).clues())
    {
        (row[LEVEL], row[TECHNIQUE]) = (rating.value.tenths(), rating.hardest as u8 + 1);
    }
}

fn export(rows: &[RowBytes], columns: Columns, with_header: bool) -> Vec<u8> {
    let mut csv = Vec::new();
    if with_header {
        columns.push_header(&mut csv);
    }
    for row in rows.iter().map(Row) {
        let puzzle = row.clues();
        // Only the outcome of a faulty puzzle is kept, and its evidence is quickly found again.
        let verdict = match row.outcome() {
            Some(Outcome::Unique) => Verdict::Unique(Solution::new_unchecked(row.grid(4))),
            _ => solve::verdict(&puzzle),
        };
        columns.push_row(
            &mut csv,
            &report::Row { rating: row.rating(), ..report::Row::new(&puzzle, &verdict) },
        );
    }
    csv
}
