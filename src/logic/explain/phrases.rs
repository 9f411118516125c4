//! The pieces that sentences are made of.

use std::fmt::Display;

use itertools::Itertools;

use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::logic::Candidate;
use crate::logic::cells::{units_holding, units_of};
use crate::logic::step::Outcome;

/// Like `format!`, with a capital letter and a full stop.
macro_rules! sentence {
    ($($arguments:tt)*) => {
        $crate::logic::explain::phrases::finished(format!($($arguments)*))
    };
}
pub(super) use sentence;

pub fn finished(mut words: String) -> String {
    if let Some(initial) = words.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    words + "."
}

/// The word before the last item of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
}

/// "1, 2 and 3".
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, ",", Joint::And)
}

/// "1, 2 or 3".
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, ",", Joint::Or)
}

/// Unlike a comma, a semicolon stays before the last item.
fn list(items: impl IntoIterator<Item: Display>, separator: &str, joint: Joint) -> String {
    let items = items.into_iter().map(|item| item.to_string()).collect_vec();
    let joint = if joint == Joint::And { "and" } else { "or" };
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => {
            let (rest, pause) = (rest.join(&format!("{separator} ")), separator.trim_matches(','));
            format!("{rest}{pause} {joint} {last}")
        }
        _ => items.concat(),
    }
}

/// "row 1, columns 2 and 3", "column 4, rows 1 and 7", or such phrases with semicolons between.
pub fn cells(cells: CellSet) -> String {
    cells_joined(cells, Joint::And)
}

/// The same with "or": "row 1, column 2 or 3".
pub fn any_cell(cells: CellSet) -> String {
    cells_joined(cells, Joint::Or)
}

/// Cells of a unit that has just been named: "columns 2 and 3" is enough within a row.
pub fn within(unit: Unit, cells: CellSet, joint: Joint) -> String {
    let (noun, crossing): (_, fn(Cell) -> usize) = match unit.kind() {
        UnitKind::Row => ("column", Cell::column),
        UnitKind::Column => ("row", Cell::row),
        UnitKind::Box => return cells_joined(cells, joint),
    };
    let plural = if cells.len() > 1 && joint == Joint::And { "s" } else { "" };
    format!("{noun}{plural} {}", list(cells.iter().map(|cell| crossing(cell) + 1), ",", joint))
}

fn cells_joined(cells: CellSet, joint: Joint) -> String {
    let lines = |kind| units_of(kind).filter(|line| cells.intersects(line.cells())).collect_vec();
    let (rows, columns) = (lines(UnitKind::Row), lines(UnitKind::Column));
    let parts = if columns.len() < rows.len() { columns } else { rows }.into_iter().map(|line| {
        let part = cells & line.cells();
        part.single()
            .map_or_else(|| format!("{line}, {}", within(line, part, joint)), |it| it.to_string())
    });
    list(parts, if cells.len() > 2 { ";" } else { "," }, joint)
}

/// "rows 2, 5 and 7", for units of one kind.
pub fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] if first.kind() != UnitKind::Box => {
            format!("{}s {}", kind(*first), all_of(units.iter().map(|unit| unit.number() + 1)))
        }
        _ => all_of(units),
    }
}

pub fn kind(unit: Unit) -> &'static str {
    match unit.kind() {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Box => "box",
    }
}

/// "row", "column" or "box", whichever holds all these cells.
pub fn shared_kind(cells: CellSet) -> &'static str {
    units_holding(cells).next().map_or("row, column or box", kind)
}

/// A count from 0 to 9, as a word.
pub fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count]
}

/// Why a digit that must be in one of some cells goes from others.
pub fn seen_by_all(digit: Digit, cells: usize) -> String {
    let them = if cells == 2 { "both" } else { "all of them" };
    sentence!("no cell that shares a row, column or box with {them} can be {digit}")
}

/// "row 3, column 8 is 5".
pub fn is(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} is {digit}")
}

/// The closing sentences: what to write down.
pub fn conclusion(outcome: Outcome) -> Vec<String> {
    let removed = match outcome {
        Outcome::Place(placed) => return vec![sentence!("so {}", is(placed))],
        Outcome::Remove(removed) => removed,
    };
    let mut places = removed.digits().iter().map(|digit| removed[digit]).collect_vec();
    places.sort_by_key(|cells| cells.bits());
    let sentences = places.into_iter().dedup().enumerate().map(|(index, places)| {
        let digits: DigitSet =
            removed.digits().iter().filter(|&it| removed[it] == places).collect();
        let opening = if index == 0 { "so" } else { "also" };
        sentence!("{opening} cross off {} in {}", all_of(digits), cells(places))
    });
    sentences.collect()
}

/// What is wrong with a person's entries and pencil marks.
pub fn mistake(entries: CellSet, marks: CellSet) -> String {
    const MOST_NAMED: usize = 4;
    let place = |at_fault: CellSet| match at_fault.len() {
        ..=MOST_NAMED => cells(at_fault),
        count => format!("{count} cells"),
    };
    let about_entries = match entries.len() {
        0 => None,
        1 => Some(sentence!("your digit in {} is wrong", place(entries))),
        _ => Some(sentence!("your digits in {} are wrong", place(entries))),
    };
    let about_marks = (!marks.is_empty())
        .then(|| sentence!("your pencil marks leave out the right digit in {}", place(marks)));
    about_entries.into_iter().chain(about_marks).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_named_along_the_fewest_lines() {
        let named = |at: &[(usize, usize)]| {
            cells(at.iter().map(|&(row, column)| Cell::at(row - 1, column - 1)).collect())
        };
        assert_eq!(named(&[(3, 8)]), "row 3, column 8");
        assert_eq!(named(&[(1, 2), (1, 5), (1, 7)]), "row 1, columns 2, 5 and 7");
        assert_eq!(named(&[(1, 4), (7, 4)]), "column 4, rows 1 and 7");
        assert_eq!(named(&[(1, 2), (3, 4)]), "row 1, column 2 and row 3, column 4");
        assert_eq!(named(&[(1, 2), (1, 3), (3, 4)]), "row 1, columns 2 and 3; and row 3, column 4");
    }
}
