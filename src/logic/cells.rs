//! How cells and units lie, whatever is in them.

use std::ops::BitOr;

use crate::grid::{Cell, CellSet, Unit, UnitKind};

/// Boxes come first, since they are taken in at a glance.
pub const SCANNING_ORDER: [UnitKind; 3] = [UnitKind::Box, UnitKind::Row, UnitKind::Column];

/// Everything that is in any of the sets.
pub fn union<S: Default + BitOr<Output = S>>(sets: impl IntoIterator<Item = S>) -> S {
    sets.into_iter().fold(S::default(), S::bitor)
}

/// The cells that are peers of all of these.
pub fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// The units that hold all of these cells.
pub fn units_holding(cells: CellSet) -> impl Iterator<Item = Unit> {
    let units = cells.first().into_iter().flat_map(Cell::units);
    units.filter(move |unit| cells.is_subset(unit.cells()))
}

/// The nine units of one kind.
pub fn units_of(kind: UnitKind) -> impl Iterator<Item = Unit> {
    (0..9).map(move |number| Unit::new(kind, number))
}

/// The cells of all these units.
pub fn cells_of(units: &[Unit]) -> CellSet {
    union(units.iter().map(|unit| unit.cells()))
}
