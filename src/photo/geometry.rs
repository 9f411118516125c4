//! Points, quadrilaterals and perspective.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place in a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// The distance from the left edge.
    pub x: f32,
    /// The distance from the top edge.
    pub y: f32,
}

impl Point {
    /// The point `x` pixels from the left and `y` from the top.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive when `other` points clockwise of `self`.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// How many of `across` and how many of `down` add up to this.
    pub(super) fn in_steps_of(self, across: Self, down: Self) -> Self {
        Self::new(self.cross(down), across.cross(self)) * across.cross(down).recip()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Sum for Point {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::default(), Add::add)
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// Puts corners that come in any order clockwise from the top left.
    pub fn from_corners(mut corners: [Point; 4]) -> Self {
        let centre = Self(corners).centre();
        let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
        corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        Self(corners)
    }

    pub fn centre(&self) -> Point {
        self.0.into_iter().sum::<Point>() * 0.25
    }

    /// The top, right, bottom and left sides, each pointing clockwise.
    pub fn sides(&self) -> [Point; 4] {
        std::array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    /// The side of a square of the same area.
    pub fn size(&self) -> f32 {
        let [a, b, c, d] = self.0;
        ((c - a).cross(d - b).abs() / 2.0).sqrt()
    }

    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|side| sides[side].cross(sides[(side + 1) % 4]) > 0.0)
    }
}

/// The map from one plane to another that a camera makes.
#[derive(Clone, Copy, Debug)]
pub struct Perspective([f64; 8]);

impl Perspective {
    /// The least-squares map from the first of each pair to the second, if the pairs settle one.
    pub fn fit(pairs: impl IntoIterator<Item = (Point, Point)>) -> Option<Self> {
        Self::fit_weighted(pairs, |_| 1.0)
    }

    /// The same, where each pair counts for what `weight` gives for its first point.
    pub fn fit_weighted(
        pairs: impl IntoIterator<Item = (Point, Point)>,
        weight: impl Fn(Point) -> f32,
    ) -> Option<Self> {
        let mut normal_equations = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [u, v, x, y] = [from.x, from.y, to.x, to.y].map(f64::from);
            let weight = f64::from(weight(from));
            let for_x = [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x];
            let for_y = [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y];
            for (row, sums) in normal_equations.iter_mut().enumerate() {
                for (column, sum) in sums.iter_mut().enumerate() {
                    *sum += weight * (for_x[row] * for_x[column] + for_y[row] * for_y[column]);
                }
            }
        }
        eliminate(normal_equations).map(Self)
    }

    pub fn apply(&self, point: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        let (u, v) = (f64::from(point.x), f64::from(point.y));
        let depth = g * u + h * v + 1.0;
        Point::new(((a * u + b * v + c) / depth) as f32, ((d * u + e * v + f) / depth) as f32)
    }
}

/// A smaller pivot is rounding error: the equations have no one answer.
const LEAST_PIVOT: f64 = 1e-6;

/// Gauss-Jordan elimination. Normal equations are positive definite, so they need no pivoting.
fn eliminate(mut rows: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for step in 0..8 {
        let pivot = Some(rows[step][step]).filter(|&pivot| pivot > LEAST_PIVOT)?;
        let unit = rows[step].map(|value| value / pivot);
        rows = rows.map(|row| std::array::from_fn(|column| row[column] - row[step] * unit[column]));
        rows[step] = unit;
    }
    Some(rows.map(|row| row[8]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_of_a_square_lands_where_the_diagonals_cross() {
        let square = [(0.0, 0.0), (2.0, 0.0), (2.0, 2.0), (0.0, 2.0)];
        let trapezium = [(100.0, 0.0), (200.0, 0.0), (300.0, 400.0), (0.0, 400.0)];
        let points = |corners: [(f32, f32); 4]| corners.map(|(x, y)| Point::new(x, y));
        let map = Perspective::fit(points(square).into_iter().zip(points(trapezium))).unwrap();
        assert!((map.apply(Point::new(1.0, 1.0)) - Point::new(150.0, 100.0)).length() < 0.01);
    }

    #[test]
    fn points_in_a_line_settle_no_perspective() {
        let line = (0..6).map(|step| Point::new(step as f32, 0.0));
        assert!(Perspective::fit(line.map(|point| (point, point))).is_none());
    }
}
