//! The forms that particular sites and programs pack a puzzle into.

use super::{Cause, Puzzle, link};
use crate::grid::{Cell, Digit, DigitSet, Position};

/// Reads `word` if it begins a packed puzzle, going by itself or by the text `before` it.
///
/// `onward` is the line from the word on. Gives the number of its bytes that the puzzle takes up.
#[inline]
pub(super) fn read(
    before: &[u8],
    word: &[u8],
    onward: &[u8],
) -> Option<(usize, Result<Position, Cause>)> {
    let result = match (before, word) {
        ([.., b'#'], b"p") if matches!(onward, [_, b'=', b'0'..=b'9' | b'.', ..]) => {
            return Some(own_link(onward));
        }
        (_, [b'S', b'9', b'B', cells @ ..]) if cells.len() > 9 => {
            sudokuwiki(cells).ok_or(Cause::DamagedLink)
        }
        (_, [b'S', b'C', b'v', b'0'..=b'9', b'_', ..]) => Err(Cause::Compressed),
        ([site @ .., b'?' | b'&', b's', b'='], _) if is_sudoku_exchange(site) => {
            sudoku_exchange(word)
        }
        _ => return None,
    };
    Some((word.len(), result))
}

fn own_link(text: &[u8]) -> (usize, Result<Position, Cause>) {
    let belongs = |byte: &&u8| byte.is_ascii_alphanumeric() || b"=&.".contains(byte);
    let mut fragment: String = text.iter().take_while(belongs).copied().map(char::from).collect();
    let length = fragment.len();
    // Where the blanks are zeros, a full stop at the end is the sentence's.
    if fragment.contains('0') && fragment.ends_with('.') {
        fragment.pop();
    }
    (length, link::from_fragment(&fragment).map_err(Cause::Link))
}

/// Two base-36 characters a cell: 1-9 a clue, 10-18 an entry, and above that 18 plus the marks.
fn sudokuwiki(text: &[u8]) -> Option<Position> {
    let mut places = text.iter().map(|&byte| char::from(byte).to_digit(36));
    let mut position = Position::default();
    for cell in Cell::all() {
        match (places.next()?? * 36 + places.next()??) as u16 {
            value @ 0..=9 => position.clues.set(cell, Digit::new(value as u8)),
            value @ 10..=18 => position.entries.set(cell, Digit::new(value as u8 - 9)),
            value => {
                position.marks[cell] = DigitSet::from_bits((value - 18) & DigitSet::ALL.bits())
            }
        }
    }
    places.next().flatten().is_none().then_some(position)
}

/// Whether the site's name is in the last few bytes of `link`.
fn is_sudoku_exchange(link: &[u8]) -> bool {
    const SITE: &[u8] = b"sudokuexchange";
    link.windows(SITE.len()).rev().take(40).any(|name| name == SITE)
}

/// Each of `0-9A-Za-x` is a number n below 60: the digit n % 10, and then n / 10 blanks.
fn sudoku_exchange(text: &[u8]) -> Result<Position, Cause> {
    let mut position = Position::default();
    let mut cells = 0;
    for &byte in text {
        let number = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            b'.' if cells < 81 => 0,
            _ => break,
        };
        if let Some(cell) = Cell::new(cells) {
            position.clues.set(cell, Digit::new(number % 10));
        }
        cells += usize::from(1 + number / 10);
    }
    if cells == 81 { Ok(position) } else { Err(Cause::CellCount(cells)) }
}

/// After the grid, a HoDoKu line lists the candidates struck out, each as digit, row and column.
pub(super) fn add_hodoku_marks(puzzle: &mut Puzzle, after_grid: &[u8]) {
    let Some(mut struck) = after_grid.strip_prefix(b":") else { return };
    let mut position = puzzle.position();
    let digits = position.digits();
    let mut marks = position.marks;
    for cell in Cell::all().filter(|&cell| digits.get(cell).is_none()) {
        marks[cell] = digits.candidates(cell);
    }
    while let [digit, row @ b'1'..=b'9', column @ b'1'..=b'9', rest @ ..] = struck
        && let Some(digit) = Digit::from_char(char::from(*digit))
    {
        marks[Cell::at(usize::from(row - b'1'), usize::from(column - b'1'))].remove(digit);
        // A line that strikes nothing out has no marks at all.
        position.marks = marks;
        struck = rest.trim_ascii_start();
    }
    *puzzle = Puzzle::with_progress(puzzle.line, &position);
}
