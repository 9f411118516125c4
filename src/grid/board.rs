use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet};

/// 81 cells, each blank or holding a digit. Nothing says that the digits agree with each other.
///
/// It parses from and displays as one line of 81 characters:
///
/// ```
/// # use ninefold::grid::{Cell, Digit, Grid};
/// let line = format!("53{}", ".".repeat(79));
/// let grid: Grid = line.parse()?;
/// assert_eq!(grid.get(Cell::at(0, 1)), Digit::new(3));
/// assert_eq!(grid.to_string(), line);
/// # Ok::<(), ninefold::grid::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid with these values in reading order, 0 for a blank, unless one is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.into_iter().fold(0, u8::max) <= 9).then_some(Self(values))
    }

    /// The grid with these values, none of which may be above 9.
    #[inline]
    pub(crate) fn from_values_unchecked(values: [u8; 81]) -> Self {
        debug_assert!(Self::from_values(values).is_some());
        Self(values)
    }

    /// The grid whose every cell holds what `digit_in` gives for it.
    pub fn from_fn(mut digit_in: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit_in(Cell::from_index(index)).map_or(0, Digit::get)))
    }

    /// The values in reading order, 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in a cell.
    #[inline(always)]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills a cell or, with `None`, blanks it.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// A copy with one cell filled or blanked.
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// A copy with everything outside `cells` blanked.
    #[must_use]
    pub fn only(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| self.get(cell).filter(|_| cells.contains(cell)))
    }

    /// A copy whose blanks are filled from `other`.
    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        Self::from_fn(|cell| self.get(cell).or(other.get(cell)))
    }

    /// The filled cells with their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone + '_ {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The cells that hold this digit.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) == Some(digit)).collect()
    }

    /// The cells in which two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// The digits that no peer of `cell` holds.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        !cell.peers().iter().filter_map(|peer| self.get(peer)).collect::<DigitSet>()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Why a line is not 81 characters out of `1`-`9`, `0` and `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGridError {
    /// The line has this many cells.
    #[error("it has {0} cells, and a puzzle has 81")]
    Length(usize),
    /// Something in the line is not a cell.
    #[error("character {position} is “{found}”, which is neither a digit nor a blank")]
    Character {
        /// The place in the line, from 1.
        position: usize,
        /// What stands there.
        found: char,
    },
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, ParseGridError> {
        let mut values = [0; 81];
        for (index, found) in line.chars().enumerate() {
            let value = match found {
                '.' => 0,
                '0'..='9' => found as u8 - b'0',
                _ => return Err(ParseGridError::Character { position: index + 1, found }),
            };
            if let Some(slot) = values.get_mut(index) {
                *slot = value;
            }
        }
        if line.len() == 81 { Ok(Self(values)) } else { Err(ParseGridError::Length(line.len())) }
    }
}

impl TryFrom<String> for Grid {
    type Error = ParseGridError;

    fn try_from(line: String) -> Result<Self, ParseGridError> {
        line.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all()
            .try_for_each(|cell| formatter.write_char(self.get(cell).map_or('.', Digit::to_char)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Grid({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_is_refused_with_its_cause() {
        assert_eq!("1".repeat(80).parse::<Grid>(), Err(ParseGridError::Length(80)));
        assert_eq!("1".repeat(82).parse::<Grid>(), Err(ParseGridError::Length(82)));
        let error = ParseGridError::Character { position: 3, found: 'é' };
        assert_eq!("12é".parse::<Grid>(), Err(error));
    }

    #[test]
    fn zeros_and_dots_are_both_blanks() {
        assert_eq!("0".repeat(81).parse(), Ok(Grid::EMPTY));
        assert_eq!(".".repeat(81).parse(), Ok(Grid::EMPTY));
    }

    #[test]
    fn a_value_above_nine_makes_no_grid() {
        assert!(Grid::from_values([9; 81]).is_some());
        assert!(Grid::from_values([10; 81]).is_none());
    }
}
