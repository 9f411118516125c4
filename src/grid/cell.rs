use std::fmt;

use serde::{Deserialize, Serialize};

use super::checked::below;
use super::{CellSet, Unit};

/// One of the 81 positions, numbered from 0 in reading order.
///
/// Rows, columns and boxes count from 0 in code, and from 1 when displayed:
///
/// ```
/// # use ninefold::grid::Cell;
/// assert_eq!(Cell::at(2, 7).to_string(), "row 3, column 8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(#[serde(deserialize_with = "below::<81, _>")] u8);

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    /// The bottom right cell.
    pub const LAST: Self = Self(80);

    /// The cell at this place in reading order, if it is below 81.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell at `index`, which must be below 81.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell where a row and a column cross.
    ///
    /// # Panics
    ///
    /// If either is above 8.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < 9 && column < 9);
        Self::from_index(row * 9 + column)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 to 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 to 8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The box, from 0 to 8 in reading order.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The cell's row, column and box, in that order.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        [Unit::row(self.row()), Unit::column(self.column()), Unit::box_at(self.box_index())]
    }

    /// The 20 other cells that share a unit with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// The cell after this one in reading order.
    pub const fn next(self) -> Option<Self> {
        Self::new(self.index() + 1)
    }

    /// The cell before this one in reading order.
    pub const fn previous(self) -> Option<Self> {
        Self::new(self.index().wrapping_sub(1))
    }

    /// The cell so many rows down and columns to the right, unless that is off the grid.
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let column = self.column().checked_add_signed(right)?;
        (row < 9 && column < 9).then(|| Self::at(row, column))
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::from_bits(0); 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, its_box] = Cell::from_index(index).units();
        let seen = row.cells().bits() | column.cells().bits() | its_box.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_are_the_other_cells_of_the_same_row_column_or_box() {
        for a in Cell::all() {
            assert_eq!(a.peers().len(), 20);
            for b in Cell::all() {
                let same_box = (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3);
                let shares = a.row() == b.row() || a.column() == b.column() || same_box;
                assert_eq!(a.peers().contains(b), shares && a != b);
            }
        }
    }

    #[test]
    fn steps_stop_at_the_edge_of_the_grid() {
        assert_eq!(Cell::FIRST.previous(), None);
        assert_eq!(Cell::LAST.next(), None);
        assert_eq!(Cell::at(0, 8).next(), Some(Cell::at(1, 0)));
        assert_eq!(Cell::at(0, 8).offset(0, 1), None);
        assert_eq!(Cell::at(0, 8).offset(-1, 0), None);
        assert_eq!(Cell::at(0, 8).offset(1, -1), Some(Cell::at(1, 7)));
    }
}
