use std::fmt;

use serde::{Deserialize, Serialize};

use super::checked::below;
use super::{Cell, CellSet};

/// A row, a column or a box: nine cells that must hold the nine digits.
///
/// ```
/// # use ninefold::grid::Unit;
/// assert_eq!(Unit::row(0).to_string(), "row 1");
/// assert_eq!(Unit::box_at(2).to_string(), "the top right box");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Unit(#[serde(deserialize_with = "below::<27, _>")] u8);

/// Which of the three shapes a [`Unit`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnitKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

impl Unit {
    /// The row with this number. Panics above 8.
    #[inline]
    pub const fn row(number: usize) -> Self {
        Self::new(UnitKind::Row, number)
    }

    /// The column with this number. Panics above 8.
    #[inline]
    pub const fn column(number: usize) -> Self {
        Self::new(UnitKind::Column, number)
    }

    /// The box with this number in reading order. Panics above 8.
    #[inline]
    pub const fn box_at(number: usize) -> Self {
        Self::new(UnitKind::Box, number)
    }

    /// The unit of this kind and number. Panics above 8.
    #[inline]
    pub const fn new(kind: UnitKind, number: usize) -> Self {
        assert!(number < 9);
        Self(kind as u8 * 9 + number as u8)
    }

    /// The nine rows, then the nine columns, then the nine boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// The place in [`Unit::all`], from 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        match self.0 / 9 {
            0 => UnitKind::Row,
            1 => UnitKind::Column,
            _ => UnitKind::Box,
        }
    }

    /// The number among the units of its kind, from 0 to 8.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::from_bits(0); 27];
    let mut index = 0;
    while index < 81 {
        let units = Cell::from_index(index).units();
        let mut kind = 0;
        while kind < 3 {
            let unit = units[kind].index();
            cells[unit] = CellSet::from_bits(cells[unit].bits() | 1 << index);
            kind += 1;
        }
        index += 1;
    }
    cells
};

/// Newspapers do not number their boxes.
const BOX_NAMES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

impl fmt::Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            UnitKind::Row => write!(formatter, "row {}", self.number() + 1),
            UnitKind::Column => write!(formatter, "column {}", self.number() + 1),
            UnitKind::Box => write!(formatter, "the {} box", BOX_NAMES[self.number()]),
        }
    }
}
