//! Patches of paper that are shaped like a cell.

use std::iter::successors;
use std::ops::Range;

use super::region::{self, Run};
use crate::photo::geometry::{Point, Quad};
use crate::photo::plane::{Level, Pyramid};

/// How dark a stroke must be to fence a patch in. Faint lines need the first, noise the last.
const THRESHOLDS: [u8; 4] = [3, 7, 16, 36];
/// The sides of a patch, in pixels of its level. Larger cells are found on a smaller level.
const SIDES: Range<usize> = 8..90;
/// A picture full of squares is not searched for ever. The largest are kept.
const MOST_PATCHES: usize = 1500;
/// The area of a region, over that within its four corners.
const FILL: Range<f32> = 0.85..1.4;

// These are shares of a patch's size.
/// How far its top may differ from its bottom.
const MOST_TAPER: f32 = 0.3;
const LONGEST_SIDE: f32 = 1.35;
/// How far the sides of two cells of one grid may differ.
const SIDE_TOLERANCE: f32 = 0.25;
/// Like patches whose centres are nearer than this are the same cell.
const SAME_PLACE: f32 = 0.1;

/// A parallelogram with lines all round it.
#[derive(Clone, Copy)]
pub struct Patch {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
    /// The side of a square of the same area.
    pub size: f32,
}

impl Patch {
    /// The patch that fills an outline, if that could be a square seen at an angle.
    fn within(outline: Quad) -> Option<Self> {
        let [top, right, bottom, left] = outline.sides();
        let (across, down) = ((top - bottom) * 0.5, (right - left) * 0.5);
        let size = outline.size();
        let is_even = (top + bottom).length() < MOST_TAPER * size;
        let is_squarish = across.length().max(down.length()) < LONGEST_SIDE * size;
        (is_even && is_squarish).then_some(Self { centre: outline.centre(), across, down, size })
    }

    /// The same patch with its sides named as the model's are, if the two are much alike.
    pub fn matched_to(self, model: &Self) -> Option<Self> {
        let turn =
            |patch: &Self| Some(Self { across: patch.down, down: patch.across * -1.0, ..*patch });
        let is_close =
            |side: Point, other: Point| (side - other).length() < SIDE_TOLERANCE * model.size;
        successors(Some(self), turn)
            .take(4)
            .find(|patch| is_close(patch.across, model.across) && is_close(patch.down, model.down))
    }

    fn repeats(&self, other: &Self) -> bool {
        (self.centre - other.centre).length() < SAME_PLACE * self.size
            && self.matched_to(other).is_some()
    }
}

/// The patches between dark lines and between light ones, at every size and threshold, once each.
pub fn find(picture: &Pyramid) -> Vec<Patch> {
    let mut found: Vec<Patch> = picture.levels().iter().flat_map(in_level).collect();
    found.sort_by(|a, b| b.size.total_cmp(&a.size));
    let mut distinct: Vec<Patch> = Vec::new();
    for patch in found {
        if distinct.len() < MOST_PATCHES && !distinct.iter().any(|kept| kept.repeats(&patch)) {
            distinct.push(patch);
        }
    }
    distinct
}

fn in_level(level: &Level) -> Vec<Patch> {
    let enlarge = |Quad(corners)| Quad(corners.map(|corner| corner * level.scale));
    let mut found = Vec::new();
    for strokes in [level.plane.dark_strokes(), level.plane.inverted().dark_strokes()] {
        for threshold in THRESHOLDS {
            let outlines = region::find(&strokes, threshold, SIDES).filter_map(|it| outline(&it));
            found.extend(outlines.map(enlarge).filter_map(Patch::within));
        }
    }
    found
}

/// The four corners of a region, if it fills them. A digit in the middle does not matter.
fn outline(runs: &[Run]) -> Option<Quad> {
    let mut area = 0;
    let mut rim = Vec::new();
    for row in runs.chunk_by(|a, b| a.y == b.y) {
        let (left, right) = (row.first()?.left, row.last()?.right);
        area += right - left;
        rim.extend([left, right].map(|x| Point::new(x as f32, row[0].y as f32 + 0.5)));
    }
    let furthest = |distance: &dyn Fn(Point) -> f32| {
        rim.iter().copied().max_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    };
    let middle = rim.iter().copied().sum::<Point>() * (rim.len() as f32).recip();
    let first = furthest(&|point| (point - middle).length())?;
    let opposite = furthest(&|point| (point - first).length())?;
    let one_side = furthest(&|point| (opposite - first).cross(point))?;
    let other_side = furthest(&|point| (first - opposite).cross(point))?;
    let outline = Quad::from_corners([first, one_side, opposite, other_side]);
    let fill = area as f32 / outline.size().powi(2);
    (FILL.contains(&fill) && SIDES.contains(&(outline.size() as usize))).then_some(outline)
}
