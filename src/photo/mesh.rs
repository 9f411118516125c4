//! Where the lines of a grid cross in a picture.

use std::array::from_fn;

use itertools::iproduct;

use super::geometry::{Perspective, Point, Quad};
use super::plane::{Plane, Pyramid};

/// The 10 by 10 crossings, row by row. Each moves on its own, so the paper need not be flat.
#[derive(Clone, Copy)]
pub struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// The mesh whose crossings `place` gives, from their column (`x`) and row (`y`).
    pub fn from_fn(place: impl Fn(Point) -> Point) -> Self {
        Self(from_fn(|row| from_fn(|column| place(Point::new(column as f32, row as f32)))))
    }

    /// The flat grid that best takes the first of each pair, in cells, to the second, in pixels.
    fn fitted(pairs: &[(Point, Point)]) -> Option<Self> {
        let perspective = Perspective::fit(pairs.iter().copied())?;
        Some(Self::from_fn(|crossing| perspective.apply(crossing)))
            .filter(|mesh| mesh.outline().is_convex())
    }

    /// The same, on paper that may be curved: each crossing goes mostly by the pairs near it.
    pub fn draped(pairs: &[(Point, Point)]) -> Option<Self> {
        let flat = Self::fitted(pairs)?;
        Some(Self::from_fn(|crossing| {
            let nearness = |from: Point| pull((from - crossing).length());
            Perspective::fit_weighted(pairs.iter().copied(), nearness)
                .map_or(flat.at(crossing), |local| local.apply(crossing))
        }))
    }

    /// The flat grid with this outline.
    pub fn within(outline: Quad) -> Option<Self> {
        let square = Self::from_fn(|crossing| crossing).outline();
        Self::fitted(&from_fn::<_, 4, _>(|corner| (square.0[corner], outline.0[corner])))
    }

    /// The flat grid that is nearest to the inner crossings, which are the surest.
    pub fn flattened(&self) -> Option<Self> {
        let inner = iproduct!(1..9u8, 1..9u8).map(|(x, y)| Point::new(x.into(), y.into()));
        Self::fitted(&inner.map(|crossing| (crossing, self.at(crossing))).collect::<Vec<_>>())
    }

    /// The same grid moved by whole cells across (`x`) and down (`y`).
    pub fn shifted(&self, cells: Point) -> Self {
        Self::from_fn(|crossing| self.at(crossing + cells))
    }

    pub fn outline(&self) -> Quad {
        Quad([self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]])
    }

    /// The same mesh, with what it shows given a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[9 - column][row])))
    }

    /// The point so many cells across (`x`) and down (`y`), which may be outside the grid.
    pub fn at(&self, cells: Point) -> Point {
        let (column, row) = ((cells.x as u8).min(8), (cells.y as u8).min(8));
        let (across, down) = (cells.x - f32::from(column), cells.y - f32::from(row));
        let (column, row) = (usize::from(column), usize::from(row));
        let along = |line: &[Point; 10]| line[column].towards(line[column + 1], across);
        along(&self.0[row]).towards(along(&self.0[row + 1]), down)
    }

    /// The grid as a square, at `pitch` pixels a cell with `margin` pixels around it.
    pub fn straighten(&self, picture: &Pyramid, pitch: usize, margin: usize) -> Plane {
        let level = picture.level_for(self.outline().size() / (9 * pitch) as f32);
        let shrink = level.scale.recip();
        let side = 9 * pitch + 2 * margin;
        let cells: Vec<f32> =
            (0..side).map(|pixel| (pixel as f32 + 0.5 - margin as f32) / pitch as f32).collect();
        Plane::from_fn(side, side, |x, y| {
            level.plane.sample(self.at(Point::new(cells[x], cells[y])) * shrink)
        })
    }
}

/// How much a pair counts for a crossing so many cells away.
fn pull(distance: f32) -> f32 {
    /// Far pairs still count a little, to settle a crossing that has few near it.
    const LEAST: f32 = 1e-4;
    (1.0 + distance.powi(2) / 2.0).powi(-3) + LEAST
}
