//! Cutting a block of rows into nines, leaving out headings, margins and borders.

use super::finds::Finds;
use super::problem::OTHER_SIDES;
use super::row::{Row, common_width};
use super::slot::{Slot, is_ruler};
use super::{Cause, Problem, Puzzle, across, axis, flat};

/// Reads a block of rows, each shorter than 81.
pub(super) fn read(block: &[Row], finds: &mut Finds) {
    let rows = without_borders(block);
    // Empty fields alone are an empty grid only if there is nothing else.
    if rows.is_empty() || finds.has_puzzle() && !rows.iter().any(|row| row.is_used()) {
        return;
    }
    match grids(&rows) {
        Ok(found) => found.into_iter().for_each(|result| finds.add(result)),
        Err(cause) => flat::read_lines(&rows, cause, finds),
    }
}

/// The rows that may hold cells. Blanks are written one way throughout a grid, so a row of dashes,
/// or of empty fields, is no row where the blanks are something else.
fn without_borders(block: &[Row]) -> Vec<&Row> {
    let mut blanks = Vec::new();
    let used = block.iter().filter(|row| row.is_used() && !is_ruler(&row.slots));
    for slot in used.flat_map(|row| &row.slots) {
        if matches!(slot, Slot::Blank(_)) && !blanks.contains(slot) {
            blanks.push(*slot);
        }
    }
    let is_blank_row =
        |row: &Row| row.border().map_or(blanks.is_empty(), |blank| blanks.contains(&blank));
    block.iter().filter(|row| row.is_used() || is_blank_row(row)).collect()
}

/// What each grid in the rows holds, or else why they cannot be cut into grids at all.
fn grids(rows: &[&Row]) -> Result<Vec<Result<Puzzle, Problem>>, Cause> {
    let width = common_width(rows);
    if OTHER_SIDES.contains(&width) && rows.len().is_multiple_of(width) {
        return Err(Cause::OtherSize(width));
    }
    let rows = without_headings(rows, width);
    let mut found = Vec::new();
    for nine in pick_rows(rows)?.as_chunks::<9>().0 {
        match across::grids(&nine.map(|index| rows[index])) {
            Ok(grids) => found.extend(grids),
            Err(problem) => found.push(Err(problem)),
        }
    }
    // Where nothing parts one grid from the next, cutting in the wrong places gives nonsense.
    let nonsense = || found.iter().flatten().filter(|puzzle| !puzzle.is_plausible()).count();
    let are_lines = width > across::TWO_GRIDS && found.iter().all(Result::is_err);
    if are_lines || found.len() > 1 && nonsense() * 2 > found.len() {
        return Err(Cause::UnclearEdges);
    }
    Ok(found)
}

/// The indices of the rows that make up whole grids.
fn pick_rows(rows: &[&Row]) -> Result<Vec<usize>, Cause> {
    // A row, a rule and more rows: a Markdown table, whose head is a row unless it is empty.
    if let [head, first, second, ..] = rows
        && [first.line.abs_diff(head.line), second.line.abs_diff(first.line)] == [2, 1]
    {
        match (rows.len(), head.is_used()) {
            (9, false) => return Err(Cause::RowCount(8)),
            (10, true) => return Err(Cause::RowCount(10)),
            _ => {}
        }
    }
    let used: Vec<_> = rows.iter().map(|row| row.is_used()).collect();
    axis::pick(&used).ok_or_else(|| match rows.iter().filter(|row| row.is_used()).count() {
        ..9 if rows.len() > 9 => Cause::UnclearEdges,
        ..=9 => Cause::RowCount(rows.len()),
        count => Cause::RowCount(count),
    })
}

/// The rows without the column numbers, or a number from a title, above and below them.
fn without_headings<'a>(mut rows: &'a [&'a Row], width: usize) -> &'a [&'a Row] {
    let is_heading =
        |row: &Row| is_ruler(&row.slots) || row.width() != width && !row.has_empty_field();
    loop {
        let used = rows.iter().filter(|row| row.is_used()).count();
        // One more row than a grid needs, where empty rows may be margins or part of it.
        let has_spare = rows.len() > 9 && if used > 9 { used % 9 != 0 } else { rows.len() == 10 };
        let first = rows.iter().position(|row| row.is_used()).unwrap_or(0);
        match rows {
            [rest @ .., last] if has_spare && is_heading(last) && !is_heading(rows[first]) => {
                rows = rest
            }
            _ if has_spare && is_heading(rows[first]) => rows = &rows[first + 1..],
            _ => return rows,
        }
    }
}
