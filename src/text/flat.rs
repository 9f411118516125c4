//! Reading rows that are no part of a grid: a whole puzzle in one row, or a line that was wrapped.

use super::finds::Finds;
use super::row::{Row, common_width};
use super::slot::{self, Slot};
use super::{Cause, Puzzle};

/// Narrower rows are never taken for a wrapped line.
pub(super) const MIN_WRAP: usize = 12;
/// A row this wide that fits no grid is a line of its own, gone wrong.
const LINE_WIDTH: usize = 30;
/// The width of a puzzle with its solution beside it.
const PAIR_WIDTH: usize = 2 * 81;

/// Reads a row of 81 slots or more: a puzzle, perhaps with an id or its solution beside it.
pub(super) fn read_row(row: &Row, finds: &mut Finds) {
    let writes_blanks = row.has(|slot| matches!(slot, Slot::Blank(_)));
    let is_extra = |slot: &Slot| match slot {
        Slot::Empty => writes_blanks,
        Slot::Blank(_) | Slot::Clue(_) | Slot::Entry(_) => false,
        _ => true,
    };
    let mut slots = &row.slots[..];
    while slots.len() != 81 && slots.len() != PAIR_WIDTH {
        match slots {
            [extra, rest @ ..] | [rest @ .., extra] if is_extra(extra) => slots = rest,
            _ => break,
        }
    }
    for slots in slots.chunks(if slots.len() == PAIR_WIDTH { 81 } else { usize::MAX }) {
        finds.add(slot::puzzle(row.line, slots).map_err(|cause| cause.at(row.line)));
    }
}

/// Reads rows that make no grid, for this `cause`, as wrapped lines or else as faults.
pub(super) fn read_lines(mut rows: &[&Row], cause: Cause, finds: &mut Finds) {
    let is_short = rows.len() < 8;
    let is_grid_like = rows.len() > 2 && common_width(rows) < LINE_WIDTH;
    while let [first, rest @ ..] = rows {
        // Among enough rows for a grid, 81 cells may add up by chance.
        if let Some((puzzle, taken)) = unwrap_line(rows)
            && (is_short || puzzle.is_plausible())
        {
            finds.puzzle(puzzle, false);
            rows = &rows[taken..];
            continue;
        }
        if !first.is_used() {
            rows = rest;
            continue;
        }
        if is_grid_like {
            return finds.problem(cause.at(first.line));
        }
        report_stray(first, finds);
        rows = rest;
    }
}

/// A row on its own is a fault if it looks like part of a puzzle. Otherwise it may be a title.
fn report_stray(row: &Row, finds: &mut Finds) {
    let problem = Cause::of_length(row.width()).at(row.line);
    let is_puzzle_like = row.count(Slot::is_blank) > 3 && row.has(Slot::is_digit);
    if row.width() >= LINE_WIDTH || is_puzzle_like && (row.width() >= 9 || finds.has_puzzle()) {
        finds.problem(problem);
    } else {
        finds.doubt(problem);
    }
}

/// The puzzle in a line that was wrapped at an even width, and the number of rows it takes.
fn unwrap_line(rows: &[&Row]) -> Option<(Puzzle, usize)> {
    let width = rows.first().map(|row| row.width()).filter(|&width| width >= MIN_WRAP)?;
    let mut slots = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        slots.extend_from_slice(&row.slots);
        if slots.len() == 81 && row.width() <= width + 1 {
            return Some((slot::puzzle(rows[0].line, &slots).ok()?, index + 1));
        }
        if slots.len() > 81 || row.width() != width {
            break;
        }
    }
    None
}
