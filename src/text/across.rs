//! Cutting nine rows into the grids that stand side by side in them, without labels and margins.

use super::row::{Row, common_width};
use super::slot::{self, Slot, is_ruler};
use super::{Cause, Problem, Puzzle, axis};

/// The width of two grids with nothing between them.
pub(super) const TWO_GRIDS: usize = 18;

/// What each grid in the rows holds, or else why their columns make no whole grids.
pub(super) fn grids(rows: &[&Row; 9]) -> Result<Vec<Result<Puzzle, Problem>>, Problem> {
    let width = rows.iter().fold(0, |width, row| row.width().max(width));
    let at = |row: usize, column: usize| *rows[row].slots.get(column).unwrap_or(&Slot::Empty);
    let column = |index: usize| -> [Slot; 9] { std::array::from_fn(|row| at(row, index)) };
    let is_labels = |index: usize| {
        let slots = column(index);
        is_ruler(&slots)
            || slot::count(&slots, |slot| matches!(slot, Slot::Label | Slot::Word)) == 9
    };
    let first = (0..width).find(|&index| column(index) != [Slot::Empty; 9]).unwrap_or(0);
    let has_spare = |columns: usize| columns > 9 && columns != TWO_GRIDS;
    let start = if has_spare(width - first) && is_labels(first) { first + 1 } else { 0 };
    let end = if has_spare(width - start) && is_labels(width - 1) { width - 1 } else { width };

    let is_used = |index: usize| column(index).into_iter().any(Slot::is_written_cell);
    let used: Vec<_> = (start..end).map(is_used).collect();
    let picked = axis::pick(&used)
        .filter(|picked| {
            picked.last().is_some_and(|last| are_complete(rows, width, start, start + last))
        })
        .ok_or_else(|| misfit(rows))?;
    let grid = |columns: &[usize; 9]| {
        let slots: [Slot; 81] = std::array::from_fn(|cell| at(cell / 9, start + columns[cell % 9]));
        slot::puzzle(rows[0].line, &slots).map_err(|cause| match cause {
            Cause::NotACell { row, .. } => cause.at(rows[row - 1].line),
            _ => cause.at(rows[0].line),
        })
    };
    Ok(picked.as_chunks().0.iter().map(grid).collect())
}

/// Whether no row has lost a cell, given the greatest `width`, the `start` after any labels, and
/// the `last` column that is read.
fn are_complete(rows: &[&Row; 9], width: usize, start: usize, last: usize) -> bool {
    let ends_empty = |row: &Row| row.slots.last() == Some(&Slot::Empty);
    let mut short = rows.iter().filter(|row| row.width() < width);
    // Rows that were trimmed at the start too have moved left. After a label, none can have been.
    let keeps_starts = start > 0 || rows.iter().any(|row| row.slots.first() == Some(&Slot::Empty));
    // Some programs leave off the empty fields at the end of a row. Then they do so in every row.
    let is_trimmed = !rows.iter().any(|row| ends_empty(row))
        && short.clone().count() > 1
        && rows.iter().any(|row| row.has_empty_field())
        && keeps_starts
        && width > last;
    is_trimmed || short.all(|row| !ends_empty(row) && row.width() > last)
}

/// Blames the first row that is not as wide as the others, or as it should be.
fn misfit(rows: &[&Row; 9]) -> Problem {
    let common = common_width(rows);
    if common > 9 && rows[0].has_empty_field() && rows.iter().all(|row| row.width() == common) {
        return Cause::UnclearEdges.at(rows[0].line);
    }
    // Labels and trailing separators widen every row alike.
    let expected = if matches!(common, 10 | 11) { common } else { 9 };
    let (index, cells) = match rows.iter().position(|row| row.width() != expected) {
        Some(index) => (index, (rows[index].width() + 9).saturating_sub(expected)),
        None => (0, common),
    };
    Cause::RowLength { row: index + 1, cells }.at(rows[index].line)
}
