//! Reading and writing puzzles.
//!
//! [`read`] takes pasted text and [`Reader`] a file in slices. Both put every line through the same
//! stages, which look for two shapes: a run of 81 cells, and nine rows of nine.
//!
//! ```text
//! lines ─ plain ─ scanner ─┬─ run, packed, link ──────────────────────────────────┬─ finds
//!                          └─ markup ─ breaks ─ row ─ block ─┬─ table ─ across ───┤
//!                                                            └─ flat ─────────────┘
//! ```
//!
//! `slot` is what stands in one place of either shape, and `sdk` the sections of a saved game.
//! [`Format`] writes a grid, in forms that are all read back.

mod across;
mod axis;
mod block;
mod breaks;
mod finds;
mod flat;
mod format;
mod lines;
pub mod link;
mod markup;
mod packed;
mod plain;
mod problem;
mod reading;
mod row;
mod run;
mod scanner;
mod sdk;
mod slot;
mod stream;
mod table;

pub use format::Format;
pub use problem::{Cause, MAX_LINE_BYTES, Problem};
pub use reading::{Puzzle, Reading};
pub use stream::Reader;

/// The puzzles in a text, and what could not be read. There is always one or the other.
///
/// ```
/// # use ninefold::text;
/// let rows = "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n\
///             7...2...6\n.6....28.\n...419..5\n....8..79";
/// let reading = text::read(&format!("Puzzle 12\n{rows}"));
/// assert_eq!(reading.puzzles[0].clues.to_string(), rows.replace('\n', ""));
///
/// let reading = text::read(&rows.replace("8...6...3", "8...6..3"));
/// assert_eq!(reading.problems[0].cause.to_string(), "Row 4 has 8 cells, not 9.");
/// ```
pub fn read(text: &str) -> Reading {
    let mut lines = lines::Lines::default();
    lines.push(text);
    lines.finish()
}
