//! Patches that stand in rows and columns.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::patch::Patch;
use crate::photo::geometry::{Perspective, Point};
use crate::photo::mesh::Mesh;

/// Fewer patches than this line up by chance.
const FEWEST_PATCHES: usize = 6;
/// How far a lattice reaches from its first patch: room for a grid and its neighbour.
const REACH: i32 = 20;
/// How far apart two patches are along one axis, in patches, if they are in line or side by side.
const IN_LINE: Range<f32> = 0.0..0.2;
const SIDE_BY_SIDE: Range<f32> = 0.9..1.55;
/// How many cells a patch beyond a gap may be from a placed one, and from the middle of its slot.
const LONGEST_LEAP: i32 = 2;
const SLOT_TOLERANCE: f32 = 0.18;

/// A column and a row, counted from the first patch.
type Slot = (i32, i32);

/// Patches by their places in one pattern of rows and columns, which may have gaps.
pub struct Lattice(BTreeMap<Slot, Patch>);

/// The lattices among the patches, those that cover the most first.
pub fn find(mut patches: Vec<Patch>) -> Vec<Lattice> {
    let mut lattices = Vec::new();
    while !patches.is_empty() {
        let mut lattice = Lattice::grow(patches.remove(0), &mut patches);
        if lattice.0.len() >= FEWEST_PATCHES {
            while lattice.reach_over_gaps(&mut patches) {}
            lattices.push(lattice);
        }
    }
    lattices.sort_by_key(|lattice| Reverse(lattice.cover() as u32));
    lattices
}

impl Lattice {
    /// Takes from `free` every patch that can be reached from `first` in steps of one cell. Each
    /// step is judged by the patch that it starts from, so rows may bend.
    fn grow(first: Patch, free: &mut Vec<Patch>) -> Self {
        let mut placed = BTreeMap::from([((0, 0), first)]);
        let mut frontier = vec![((0, 0), first)];
        while let Some(((column, row), from)) = frontier.pop() {
            free.retain(|patch| {
                let Some((right, down)) = step(&from, patch) else { return true };
                let slot = (column + right, row + down);
                let is_open = is_in_reach(slot) && !placed.contains_key(&slot);
                let Some(patch) = patch.matched_to(&from).filter(|_| is_open) else { return true };
                placed.insert(slot, patch);
                frontier.push((slot, patch));
                false
            });
        }
        Self(placed)
    }

    /// Takes from `free` the patches that fit the pattern near a placed one, and says if any did.
    fn reach_over_gaps(&mut self, free: &mut Vec<Patch>) -> bool {
        let pairs = self.0.iter().map(|(&slot, patch)| (patch.centre, point(slot)));
        let Some(to_slots) = Perspective::fit(pairs) else { return false };
        let before = free.len();
        free.retain(|patch| {
            let place = to_slots.apply(patch.centre);
            let slot = (place.x.round() as i32, place.y.round() as i32);
            let mut nearby = iproduct!(-LONGEST_LEAP..=LONGEST_LEAP, -LONGEST_LEAP..=LONGEST_LEAP)
                .filter_map(|(right, down)| self.0.get(&(slot.0 + right, slot.1 + down)));
            let fits = is_in_reach(slot)
                && (place - point(slot)).length() < SLOT_TOLERANCE
                && !self.0.contains_key(&slot)
                && nearby.any(|placed| patch.matched_to(placed).is_some());
            if fits {
                self.0.insert(slot, *patch);
            }
            !fits
        });
        free.len() < before
    }

    /// The area of the patches, so far as one grid could hold them.
    fn cover(&self) -> f32 {
        self.0.values().take(81).map(|patch| patch.size * patch.size).sum()
    }

    /// The ways to lay a grid over the lattice, those that hold the most patches first.
    pub fn placements(&self) -> impl Iterator<Item = Mesh> {
        let starts = |along: fn(&Slot) -> i32| {
            let (first, last) = self.0.keys().map(along).minmax().into_option().unwrap_or_default();
            first.min(last - 8)..=first.max(last - 8)
        };
        iproduct!(starts(|slot| slot.0), starts(|slot| slot.1))
            .map(|corner| self.cells_from(corner))
            .sorted_by_key(|cells| Reverse(cells.len()))
            .filter_map(|cells| Mesh::draped(&cells))
    }

    /// The middles of the patches in the grid with this first cell: in cells, and in the picture.
    fn cells_from(&self, (left, top): Slot) -> Vec<(Point, Point)> {
        let middle = |(column, row)| {
            let patch = self.0.get(&(left + column, top + row))?;
            Some((point((column, row)) + Point::new(0.5, 0.5), patch.centre))
        };
        iproduct!(0..9, 0..9).filter_map(middle).collect()
    }
}

fn point((column, row): Slot) -> Point {
    Point::new(column as f32, row as f32)
}

fn is_in_reach((column, row): Slot) -> bool {
    [column, row].iter().all(|place| (-REACH..=REACH).contains(place))
}

/// The step to a patch that touches another at a side or a corner, but for the lines.
fn step(from: &Patch, to: &Patch) -> Option<Slot> {
    let offset = (to.centre - from.centre).in_steps_of(from.across, from.down);
    let whole = |steps: f32| match steps.abs() {
        distance if IN_LINE.contains(&distance) => Some(0),
        distance if SIDE_BY_SIDE.contains(&distance) => Some(steps.signum() as i32),
        _ => None,
    };
    whole(offset.x).zip(whole(offset.y))
}
