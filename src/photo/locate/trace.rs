//! Moves a rough mesh on to the printed lines, and says how much of a grid is there.

use std::array::from_fn;

use crate::photo::geometry::Point;
use crate::photo::mesh::Mesh;
use crate::photo::plane::{Plane, Pyramid};

/// Pixels a cell in the straightened picture that lines are traced in.
const PITCH: usize = 32;
/// How far a line may lie from where it is expected.
const SLACK: usize = 14;
const OFFSETS: usize = 2 * SLACK + 1;
/// How far from the middle of a line there is paper again.
const FLANK: usize = 4;
const MARGIN: usize = SLACK + FLANK + 1;
/// A side of a cell is judged by the weakest of this many pieces, for no digit spans them all.
const PIECES: usize = 4;
/// The contrast, in grey levels, at which a line is as likely as not.
const FAINT: f32 = 2.0;
/// The cost, by the square pixel, of bending otherwise than the line before, and of parting from it.
const BEND_COST: f32 = 0.12;
const STRAY_COST: f32 = 0.016;
/// Many apps draw no border, so it counts for less than the other lines.
const BORDER_WEIGHT: f32 = 0.25;
/// A band that no line crosses is the gap between a grid and something else, so the weakest band
/// has a share of the completeness to itself.
const WEAKEST_BAND_SHARE: f32 = 0.15;

/// A mesh that lies on the lines of the picture.
#[derive(Clone, Copy)]
pub struct Traced {
    pub mesh: Mesh,
    /// The share of the cells' sides that show, from 0 to 1. Stripes have none.
    pub completeness: f32,
    /// How much heavier the lines of the boxes are than the others, from -1 to 1.
    pub boxiness: f32,
}

pub fn trace(mesh: &Mesh, picture: &Pyramid) -> Traced {
    let straight = mesh.straighten(picture, PITCH, MARGIN);
    let (across, down) = (Lines::trace(&straight), Lines::trace(&straight.transposed()));
    let mesh = Mesh::from_fn(|crossing| {
        let (column, row) = (crossing.x as usize, crossing.y as usize);
        mesh.at(crossing + Point::new(down.shift(column, row), across.shift(row, column)))
    });
    Traced {
        mesh,
        completeness: (across.completeness() * down.completeness()).sqrt(),
        boxiness: (across.boxiness() + down.boxiness()) / 2.0,
    }
}

/// Where a line runs along one cell, and how clearly.
#[derive(Clone, Copy, Default)]
struct Side {
    /// Pixels below the expected place.
    offset: f32,
    contrast: f32,
}

/// The ten lines that run across a picture.
struct Lines([[Side; 9]; 10]);

impl Lines {
    /// Works outwards, so that the outermost lines, which have print beside them, have a guide.
    fn trace(straight: &Plane) -> Self {
        let mut lines = [[Side::default(); 9]; 10];
        for line in (0..=4).rev().chain(5..10) {
            let guide = lines[if line < 5 { line + 1 } else { line - 1 }];
            lines[line] = follow(&from_fn(|cell| contrasts(straight, line, cell)), &guide);
        }
        Self(lines)
    }

    /// How many cells lower than expected a line is where another crosses it.
    fn shift(&self, line: usize, crossing: usize) -> f32 {
        let offset = |cell: usize| self.0[line][cell].offset;
        // An end has a cell on one side only, so the slope of the last three is carried on.
        let pixels = match crossing {
            0 => offset(0) + (offset(0) - offset(2)) / 4.0,
            9 => offset(8) + (offset(8) - offset(6)) / 4.0,
            _ => (offset(crossing - 1) + offset(crossing)) / 2.0,
        };
        pixels / PITCH as f32
    }

    fn completeness(&self) -> f32 {
        let shows = |side: &Side| side.contrast / (side.contrast + FAINT);
        let in_band = |cell: usize| {
            let shown = self.0.map(|sides| shows(&sides[cell]));
            let (inner, border) = (shown[1..9].iter().sum::<f32>(), shown[0] + shown[9]);
            (inner + border * BORDER_WEIGHT) / (8.0 + 2.0 * BORDER_WEIGHT)
        };
        let bands: [f32; 9] = from_fn(in_band);
        let (total, weakest) = (bands.iter().sum::<f32>(), bands.into_iter().fold(1.0, f32::min));
        (1.0 - WEAKEST_BAND_SHARE) * total / 9.0 + WEAKEST_BAND_SHARE * weakest
    }

    fn boxiness(&self) -> f32 {
        let weight = |lines: &[usize]| {
            let sides = lines.iter().flat_map(|&line| self.0[line]);
            sides.map(|side| evidence(side.contrast)).sum::<f32>() / (9 * lines.len()) as f32
        };
        (weight(&[3, 6]) - weight(&[1, 2, 4, 5, 7, 8])).clamp(-1.0, 1.0)
    }
}

fn evidence(contrast: f32) -> f32 {
    (1.0 + contrast / FAINT).ln()
}

/// The contrast along one cell, at each offset from the expected place, of a dark line, a light
/// line or a change of tint.
fn contrasts(straight: &Plane, line: usize, cell: usize) -> [f32; OFFSETS] {
    const LENGTH: usize = PITCH / PIECES;
    let mut weakest = [[f32::MAX; 4]; OFFSETS];
    for piece in 0..PIECES {
        let left = MARGIN + cell * PITCH + piece * LENGTH;
        let sums: [u16; 2 * MARGIN] = from_fn(|y| {
            (left..left + LENGTH).map(|x| u16::from(straight.get(x, line * PITCH + y))).sum()
        });
        // A line is expected between two rows of pixels.
        let grey = |y: usize| f32::from(sums[y] + sums[y + 1]) / (2 * LENGTH) as f32;
        for (offset, weakest) in weakest.iter_mut().enumerate() {
            let [above, on, below] = [0, FLANK, 2 * FLANK].map(|down| grey(offset + down));
            let (dark, light) = (above.min(below) - on, on - above.max(below));
            let (rising, falling) = ((on - above).min(below - on), (above - on).min(on - below));
            let kinds = [dark, light, rising, falling];
            *weakest = from_fn(|kind| weakest[kind].min(kinds[kind]));
        }
    }
    weakest.map(|kinds| kinds.into_iter().fold(0.0, f32::max))
}

/// The course with the most contrast for the least departure from the guide's (Viterbi).
fn follow(contrasts: &[[f32; OFFSETS]; 9], guide: &[Side; 9]) -> [Side; 9] {
    let pixels = |offset: usize| offset as f32 - SLACK as f32;
    let stray = |cell: usize, offset: usize| pixels(offset) - guide[cell].offset;
    let mut scores = [0.0; OFFSETS];
    let mut came_from = [[0; OFFSETS]; 9];
    for cell in 0..9 {
        scores = from_fn(|offset| {
            let here = stray(cell, offset);
            let bend = |from| (here - stray(cell.saturating_sub(1), from)).powi(2);
            let (from, score) = best(|from| scores[from] - BEND_COST * bend(from));
            came_from[cell][offset] = from;
            score + evidence(contrasts[cell][offset]) - STRAY_COST * here * here
        });
    }
    let (mut offset, _) = best(|offset| scores[offset]);
    let mut course = [Side::default(); 9];
    for cell in (0..9).rev() {
        course[cell] = Side { offset: pixels(offset), contrast: contrasts[cell][offset] };
        offset = came_from[cell][offset];
    }
    course
}

/// The offset with the highest score, and that score.
fn best(score: impl Fn(usize) -> f32) -> (usize, f32) {
    let scored = (0..OFFSETS).map(|offset| (offset, score(offset)));
    scored.fold((SLACK, f32::MIN), |best, next| if next.1 > best.1 { next } else { best })
}
