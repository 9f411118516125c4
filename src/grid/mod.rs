//! The vocabulary of Sudoku.
//!
//! A [`Grid`] has 81 [`Cell`]s, each blank or holding a [`Digit`]. A [`Unit`] is a row, a column
//! or a box, and the *peers* of a cell are the 20 others that share a unit with it. Two peers with
//! the same digit are a [`Conflict`]. A full grid with no conflict is a [`Solution`].

mod board;
mod cell;
mod checked;
mod conflict;
mod digit;
mod position;
mod set;
mod solution;
mod symmetry;
mod unit;

pub use board::{Grid, ParseGridError};
pub use cell::Cell;
pub use conflict::Conflict;
pub use digit::Digit;
pub use position::{Marks, Position};
pub(crate) use set::Member;
pub use set::{CellSet, DigitSet, Members, Set};
pub use solution::Solution;
pub use symmetry::Symmetry;
pub use unit::{Unit, UnitKind};
