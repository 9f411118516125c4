//! Finds the grid: cell-shaped patches, then lattices of them, then the lines themselves.
//!
//! Starting from cells, not from an outline, means that the border may be broken, missing, or
//! joined to whatever is printed beside it.

mod lattice;
mod patch;
mod region;
mod trace;

use std::iter::once;

use itertools::{Itertools, iproduct};

use super::geometry::{Point, Quad};
use super::mesh::Mesh;
use super::plane::Pyramid;
use trace::{Traced, trace};

/// How many lattices are looked at, and how many placements of a grid on each.
const LATTICES: usize = 4;
const PLACEMENTS: usize = 6;
/// With less of its lines showing, a pattern is not a grid.
const LEAST_COMPLETENESS: f32 = 0.4;
/// How many times a grid may be slid to make it look more like one.
const SLIDES: usize = 2;
/// How many of the grids beside the best may be its rivals, and how much less likely they may be.
const RIVALS: usize = 3;
const CLOSE_CALL: f32 = 0.08;
/// Some grids have no heavier lines, so those count for little beside having all the lines.
const BOXINESS_WEIGHT: f32 = 0.1;

/// The most prominent grid in the picture, then its rivals: a keypad or a frame beside a grid can
/// pass for one more row, and then only the digits can tell.
pub fn find(picture: &Pyramid) -> Option<Vec<Mesh>> {
    let lattices = lattice::find(patch::find(picture));
    let grids = lattices.iter().take(LATTICES).filter_map(|lattice| {
        let placements = lattice.placements().take(PLACEMENTS);
        let best = highest(placements.map(|mesh| trace(&mesh, picture)), likeness)?;
        Some(settle(&best.mesh, picture)).filter(|grid| grid.completeness >= LEAST_COMPLETENESS)
    });
    let mut best = highest(grids, prominence)?;
    let mut rivals = neighbours(&best, picture);
    for _ in 0..SLIDES {
        if likeness(&rivals[0]) <= likeness(&best) {
            break;
        }
        best = settle(&rivals[0].mesh, picture);
        rivals = neighbours(&best, picture);
    }
    let close =
        rivals.iter().take(RIVALS).filter(|rival| likeness(rival) > likeness(&best) - CLOSE_CALL);
    Some(once(best.mesh).chain(close.map(|rival| settle(&rival.mesh, picture).mesh)).collect())
}

/// The grid whose corners are roughly these.
pub fn within(outline: Quad, picture: &Pyramid) -> Option<Mesh> {
    Some(settle(&Mesh::within(outline)?, picture).mesh)
}

/// Traces until the mesh is on the lines. Flattening it in between lets the lines that were found
/// pull in any that went astray.
fn settle(rough: &Mesh, picture: &Pyramid) -> Traced {
    let twice = |mesh: &Mesh| trace(&trace(mesh, picture).mesh, picture);
    let direct = twice(rough);
    let afresh = direct.mesh.flattened().map(|flat| twice(&flat));
    afresh.filter(|afresh| afresh.completeness > direct.completeness).unwrap_or(direct)
}

/// The grids up to a box away on each side, the likeliest first.
fn neighbours(grid: &Traced, picture: &Pyramid) -> Vec<Traced> {
    let flat = grid.mesh.flattened().unwrap_or(grid.mesh);
    let directions =
        [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y));
    // A curve can be carried on for one cell, but no further.
    iproduct!(directions, [(&grid.mesh, 1.0), (&flat, 2.0), (&flat, 3.0)])
        .map(|(direction, (mesh, cells))| trace(&mesh.shifted(direction * cells), picture))
        .sorted_by(|a, b| likeness(b).total_cmp(&likeness(a)))
        .collect()
}

/// How much like a Sudoku grid this is. The boxes tell it from a copy that is one cell out.
fn likeness(grid: &Traced) -> f32 {
    grid.completeness + BOXINESS_WEIGHT * grid.boxiness
}

/// A puzzle is often printed beside a small solution, or beside part of another puzzle.
fn prominence(grid: &Traced) -> f32 {
    likeness(grid).powi(2) * grid.mesh.outline().size()
}

fn highest(grids: impl Iterator<Item = Traced>, score: fn(&Traced) -> f32) -> Option<Traced> {
    grids.max_by(|a, b| score(a).total_cmp(&score(b)))
}
