//! What could not be read, and why.

use super::link::LinkError;

/// The longest line that is read, in bytes of UTF-8: minified JSON of 50,000 puzzles fits.
pub const MAX_LINE_BYTES: usize = 20_000_000;
/// The other sizes that Sudoku is printed in. A line of 64 is more often a 9x9 one cut short.
pub(super) const OTHER_SIDES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// A place in the input that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {cause}")]
pub struct Problem {
    /// The line, from 1.
    pub line: u32,
    /// What is wrong there.
    pub cause: Cause,
}

/// Why something is not a puzzle. It displays as plain sentences. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// The input is empty, or only white space.
    #[error("There is nothing to read: it is empty.")]
    Empty,
    /// Nothing in the input looks like a puzzle.
    #[error("No puzzle was found. A puzzle is 81 cells in a line, or nine rows of nine.")]
    NoPuzzle,
    /// A line has this many cells.
    #[error("This has {0} cells, and a puzzle has 81.")]
    CellCount(usize),
    /// A grid has this many rows.
    #[error("This grid has {0} rows, not 9.")]
    RowCount(usize),
    /// A row is too short or too long.
    #[error("Row {row} has {cells} {}, not 9.", if *cells == 1 { "cell" } else { "cells" })]
    RowLength {
        /// The row.
        row: usize,
        /// The number of cells in it.
        cells: usize,
    },
    /// Something else stands where a cell should.
    #[error("Row {row}, column {column} is neither a digit from 1 to 9 nor a blank.")]
    NotACell {
        /// The row.
        row: usize,
        /// The column.
        column: usize,
    },
    /// The grid has this many cells to a side.
    #[error("This looks like a {0}x{0} puzzle. Only 9x9 puzzles can be read.")]
    OtherSize(usize),
    /// The rows or columns can be cut into grids in more than one way.
    #[error("It is not clear where this grid begins and ends. Copy just its nine rows of nine.")]
    UnclearEdges,
    /// One of Ninefold's own links is damaged.
    #[error("{0}")]
    Link(LinkError),
    /// Another site's packed form is damaged.
    #[error("The puzzle in this link is damaged or cut short.")]
    DamagedLink,
    /// The puzzle is in a site's own compressed form.
    #[error("This is a compressed code from another site. Export it there as 81 digits.")]
    Compressed,
    /// The `[State]` of a saved game has no puzzle before it, or changes one of its clues.
    #[error("This saved state does not match a puzzle before it, so its digits were left out.")]
    StrayState,
    /// A saved game has pencil marks or colours. Its clues and entries are still read.
    #[error("The pencil marks and colours of a saved game cannot be read, and were left out.")]
    SavedNotes,
    /// The input holds a zero byte. Reading stops there.
    #[error("This is not plain text. Save it as text or CSV, in UTF-8.")]
    NotText,
    /// A line is longer than [`MAX_LINE_BYTES`]. Reading stops there.
    #[error("This runs for over {} MB without a line break.", MAX_LINE_BYTES / 1_000_000)]
    LineTooLong,
}

impl Cause {
    /// Whether the rest of the input was left unread.
    pub fn is_fatal(self) -> bool {
        matches!(self, Self::NotText | Self::LineTooLong)
    }

    /// The cause for a line of `cells` cells, which may be a whole puzzle of another size.
    pub(super) fn of_length(cells: usize) -> Self {
        let side = OTHER_SIDES.into_iter().find(|side| side * side == cells && *side != 8);
        side.map_or(Self::CellCount(cells), Self::OtherSize)
    }

    pub(super) fn at(self, line: u32) -> Problem {
        Problem { line, cause: self }
    }
}
