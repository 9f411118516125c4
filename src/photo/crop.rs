//! Cuts a grid into the 81 small pictures that the network reads.

use std::array::from_fn;

use super::mesh::Mesh;
use super::plane::{Plane, Pyramid};
use crate::grid::Cell;

/// The side of a [`Crop`], in pixels.
pub const SIDE: usize = 32;
/// The pixels at each edge that may hold a line.
const RIM: usize = 5;
/// Every puzzle has more digits than this, so the cell of this rank by ink holds one.
const TYPICAL_RANK: usize = 10;
/// Less ink than this is noise, and is not made to look like print.
const FAINTEST_INK: f32 = 0.05;
/// The most ink that a pixel can have, in typical digits.
const BOLDEST_INK: f32 = 2.0;
/// A digit has more pixels than this in the heart of its strokes, and a speck has fewer.
const HEART_RANK: usize = 15;
/// Grey levels added to the light on a cell, so that the noise in a dark one is not taken for ink.
const LEAST_LIGHT: f32 = 20.0;

type Pixels = [[f32; SIDE]; SIDE];

/// One cell as ink: 0 is its own background and 1 is a typical digit of its grid, whatever the
/// light and the colours.
#[derive(Clone)]
pub struct Crop(pub Pixels);

/// The cells in reading order.
pub fn cut(mesh: &Mesh, picture: &Pyramid) -> Vec<Crop> {
    let straight = mesh.straighten(picture, SIDE, 0);
    let straight = if is_light_on_dark(&straight) { straight.inverted() } else { straight };
    let mut crops: Vec<Crop> = Cell::all().map(|cell| Crop::new(&straight, cell)).collect();
    let typical = nth_highest(crops.iter().map(Crop::strength).collect(), TYPICAL_RANK);
    for ink in crops.iter_mut().flat_map(|crop| crop.0.as_flattened_mut()) {
        *ink = (*ink / typical.max(FAINTEST_INK)).clamp(-BOLDEST_INK, BOLDEST_INK);
    }
    crops
}

impl Crop {
    fn new(straight: &Plane, cell: Cell) -> Self {
        let (greys, paper) = greys(straight, cell);
        // A shadow dims ink and paper in proportion.
        Self(greys.map(|row| row.map(|grey| (paper - grey) / (paper.max(grey) + LEAST_LIGHT))))
    }

    /// The ink in the heart of the strokes.
    pub fn strength(&self) -> f32 {
        nth_highest(inner(&self.0).collect(), HEART_RANK)
    }

    /// The cell after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self(from_fn(|y| from_fn(|x| self.0[SIDE - 1 - x][y])))
    }
}

/// The grey levels of a cell, and that of its background.
fn greys(straight: &Plane, cell: Cell) -> (Pixels, f32) {
    let (left, top) = (cell.column() * SIDE, cell.row() * SIDE);
    let greys = from_fn(|y| from_fn(|x| straight.get(left + x, top + y).into()));
    let inner: Vec<f32> = inner(&greys).collect();
    let middle = inner.len() / 2;
    (greys, nth_highest(inner, middle))
}

fn inner(pixels: &Pixels) -> impl Iterator<Item = f32> {
    pixels[RIM..SIDE - RIM].iter().flat_map(|row| &row[RIM..SIDE - RIM]).copied()
}

/// Whether the pixels that stand out most from their cells are the light ones.
fn is_light_on_dark(straight: &Plane) -> bool {
    let vote = |cell| {
        let (greys, paper) = greys(straight, cell);
        let skew = inner(&greys).map(|grey| (grey - paper).powi(3)).sum::<f32>();
        skew.cbrt()
    };
    Cell::all().map(vote).sum::<f32>() > 0.0
}

fn nth_highest(mut values: Vec<f32>, rank: usize) -> f32 {
    *values.select_nth_unstable_by(rank, |a, b| b.total_cmp(a)).1
}
