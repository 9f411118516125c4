//! Reads a puzzle from a photo or a screenshot.
//!
//! [`read`] finds the grid, straightens it, turns it upright and reads each cell with a small
//! network. Of the likely readings it prefers one with exactly one solution. Where it finds no grid,
//! [`read_within`] takes the corners from the person. `docs/photos.md` has the method and the limits.
//!
//! ```
//! use ninefold::photo::{self, Failure};
//!
//! // A blank page, where you would pass the pixels from an image decoder.
//! let (width, height) = (300, 200);
//! let rgba = vec![255; 4 * 300 * 200];
//! match photo::read(&rgba, width, height) {
//!     Ok(reading) => println!("{}, with {} in doubt", reading.clues, reading.doubtful.len()),
//!     Err(failure) => assert_eq!(failure, Failure::NoGrid),
//! }
//! # assert!(photo::read(&rgba, width, height).is_err());
//! ```

mod choose;
mod crop;
mod geometry;
mod layer;
mod locate;
mod mesh;
mod network;
mod plane;
mod sighting;

use serde::{Deserialize, Serialize};

use crate::grid::{CellSet, Grid};
pub use geometry::Point;
use network::Network;
use sighting::Sighting;

/// The steps of [`read`] one at a time, so that a model is trained on the very cells it will be
/// given, and can be measured before it is built in. Public for `tools/train` alone.
#[doc(hidden)]
pub mod training {
    pub use super::crop::Crop;
    pub use super::network::Network;
    pub use super::sighting::Sighting;
}

/// The longest side that a picture may have, in pixels. Scale larger ones down to this.
pub const MAX_SIDE: u32 = 1600;
/// The shortest side that a picture may have, in pixels.
pub const MIN_SIDE: u32 = 100;
/// The side of [`Reading::straightened`], in pixels.
pub const STRAIGHTENED_SIDE: u32 = 9 * 48;

const WEIGHTS: &[u8; Network::BYTES] = include_bytes!("weights.bin");

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The printed digits. In a grid that is all handwriting, the handwritten ones.
    pub clues: Grid,
    /// The handwritten digits, in cells without a clue.
    pub entries: Grid,
    /// The cells, filled or blank, that may have been misread. Unless the clues have exactly one
    /// solution, there are always some.
    pub doubtful: CellSet,
    /// The cells where the solver overruled the likeliest reading. None is also in `doubtful`.
    pub corrected: CellSet,
    /// The corners of the grid in the picture, clockwise from that of row 1, column 1.
    pub corners: [Point; 4],
    /// The grid alone, square and upright: [`STRAIGHTENED_SIDE`] rows of as many grey levels, with
    /// 0 for black. Each cell takes exactly a ninth of the side.
    pub straightened: Vec<u8>,
}

/// Why nothing was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    /// A side is shorter than [`MIN_SIDE`].
    #[error("The picture is too small to read: it must be at least {MIN_SIDE} pixels each way.")]
    TooSmall,
    /// A side is longer than [`MAX_SIDE`].
    #[error("The picture is too large to read: it must be at most {MAX_SIDE} pixels each way.")]
    TooLarge,
    /// There are not four bytes for each pixel.
    #[error("The picture is damaged: its pixels do not match its width and height.")]
    WrongLength,
    /// Nothing in the picture looks like a grid. Placing the corners may help.
    #[error("No Sudoku grid was found in the picture.")]
    NoGrid,
    /// The corners given are too close together, in a line, or far outside the picture.
    #[error("Those four corners do not go round a grid.")]
    BadCorners,
    /// The grid is empty, or is not a puzzle. Placing the corners may help.
    #[error("No digits could be read in the grid.")]
    NoDigits,
}

/// Reads the most prominent grid in a picture, given as RGBA bytes in reading order.
///
/// # Errors
///
/// If the picture is of an unusable size, or shows no grid with digits in it.
pub fn read(rgba: &[u8], width: u32, height: u32) -> Result<Reading, Failure> {
    Sighting::new(rgba, width, height, None)?.read(&Network::new(WEIGHTS))
}

/// Reads the grid with these corners, in any order. They may be a third of a cell out.
///
/// # Errors
///
/// If the picture is of an unusable size, or the corners do not go round a grid with digits in it.
pub fn read_within(
    rgba: &[u8],
    width: u32,
    height: u32,
    corners: [Point; 4],
) -> Result<Reading, Failure> {
    Sighting::new(rgba, width, height, Some(corners))?.read(&Network::new(WEIGHTS))
}
