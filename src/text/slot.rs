//! What stands in one place of a row, before it is known to be a cell.

use super::{Cause, Puzzle};
use crate::grid::{Cell, Digit, DigitSet, Position};

/// The characters that stand for a blank cell.
pub(super) const BLANKS: &[u8; 8] = b"0._*xX-?";
/// The blanks that also draw borders and padding.
pub(super) const BORDERS: &[u8] = b"-_* +";
/// A blank with a `+` before it, which shows that `+` is a separator here and marks no entries.
const SIGNED_BLANK: Slot = Slot::Blank(b'+');
/// What programs print for a missing value.
const NOTHINGS: [&[u8]; 9] =
    [b"-1", b"-1.0", b"nan", b"none", b"null", b"nil", b"na", b"nothing", b"undefined"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// An empty field: a blank cell, or the margin of a spreadsheet.
    Empty,
    /// A blank cell, written with this character.
    Blank(u8),
    Clue(Digit),
    Entry(Digit),
    /// Several digits in rising order.
    Marks(DigitSet),
    /// Another number of two digits, as in a 16x16 puzzle.
    Number,
    /// A name for a row, such as `A`, `r1` or `Row 1`.
    Label,
    Word,
}

impl Slot {
    pub fn of_character(byte: u8) -> Self {
        match Digit::new(byte.wrapping_sub(b'0')) {
            Some(digit) => Self::Clue(digit),
            None if BLANKS.contains(&byte) => Self::Blank(byte),
            None if byte.is_ascii_alphabetic() => Self::Label,
            None => Self::Word,
        }
    }

    /// A whole field or word, taken as one cell.
    pub fn of_field(field: &[u8]) -> Self {
        match *unquote(field) {
            [] => Self::Empty,
            [byte] | [b'_', byte, b'_'] | [b'*', b'*', byte, b'*', b'*'] => {
                Self::of_character(byte)
            }
            [b'+', byte] | [b'u', byte @ b'1'..=b'9'] => Self::of_character(byte).signed(),
            [byte @ b'0'..=b'9', ref rest @ ..] if is_zero_fraction(rest) => {
                Self::of_character(byte)
            }
            ref word if NOTHINGS.iter().any(|name| word.eq_ignore_ascii_case(name)) => {
                Self::Blank(b'0')
            }
            ref word if is_rising(word) => {
                Self::Marks(word.iter().filter_map(|&byte| Digit::from_char(byte.into())).collect())
            }
            [b'1'..=b'9', b'0'..=b'9'] => Self::Number,
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9']
            | [b'c' | b'C', b'1'..=b'9', b'0'..=b'9']
            | [b'r' | b'R', b'o', b'w', .., b'0'..=b'9'] => Self::Label,
            _ => Self::Word,
        }
    }

    /// What this means after a `+`: the same digit, as the person's own.
    fn signed(self) -> Self {
        match self {
            Self::Clue(digit) => Self::Entry(digit),
            Self::Blank(_) => SIGNED_BLANK,
            _ => self,
        }
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Clue(_) | Self::Entry(_) | Self::Marks(_))
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_))
    }

    /// Whether something is written here that could be a cell.
    pub fn is_written_cell(self) -> bool {
        !matches!(self, Self::Empty | Self::Label | Self::Word)
    }
}

/// A slot for each character of a word, where `+5` is one entry.
pub(super) fn of_characters(word: &[u8]) -> impl Iterator<Item = Slot> {
    word.iter().enumerate().filter(|(_, byte)| **byte != b'+').map(|(at, &byte)| {
        let slot = Slot::of_character(byte);
        if word[..at].ends_with(b"+") { slot.signed() } else { slot }
    })
}

/// How many of `slots` pass a test.
pub(super) fn count(slots: &[Slot], test: fn(Slot) -> bool) -> usize {
    slots.iter().filter(|slot| test(**slot)).count()
}

/// Whether the cells among these slots count 1 to 9, or 0 to 8.
pub(super) fn is_ruler(slots: &[Slot]) -> bool {
    [b"123456789", b"012345678"].into_iter().any(|ruler| {
        let cells = slots.iter().copied().filter(|slot| slot.is_written_cell());
        cells.eq(ruler.iter().map(|&byte| Slot::of_character(byte)))
    })
}

/// The puzzle in 81 slots.
pub(super) fn puzzle(line: u32, slots: &[Slot]) -> Result<Puzzle, Cause> {
    if slots.len() != 81 {
        return Err(Cause::of_length(slots.len()));
    }
    // A pencil-mark grid has no blanks. Among blanks, `12` is a slip of the finger.
    let is_pencilled = count(slots, Slot::is_blank) == 0;
    let signs_are_separators = slots.contains(&SIGNED_BLANK);
    let mut position = Position::default();
    for (cell, slot) in Cell::all().zip(slots) {
        match *slot {
            Slot::Empty | Slot::Blank(_) => {}
            Slot::Clue(digit) => position.clues.set(cell, Some(digit)),
            Slot::Entry(digit) if signs_are_separators => position.clues.set(cell, Some(digit)),
            Slot::Entry(digit) => position.entries.set(cell, Some(digit)),
            Slot::Marks(marks) if is_pencilled => position.marks[cell] = marks,
            _ => return Err(Cause::NotACell { row: cell.row() + 1, column: cell.column() + 1 }),
        }
    }
    Ok(Puzzle::with_progress(line, &position))
}

/// The text without the spaces, quotes and mail-reply marks around it.
fn unquote(mut text: &[u8]) -> &[u8] {
    while let [b'\0'..=b' ' | b'"' | b'\'' | b'`' | b'>', rest @ ..] = text {
        text = rest;
    }
    while let [rest @ .., b'\0'..=b' ' | b'"' | b'\'' | b'`'] = text {
        text = rest;
    }
    text
}

fn is_rising(word: &[u8]) -> bool {
    word.iter()
        .try_fold(b'0', |last, &byte| (last < byte && byte <= b'9').then_some(byte))
        .is_some()
}

/// Whether this, after a digit, leaves it the same number: `.`, `.0`, `,00` or `.000e+00`.
fn is_zero_fraction(text: &[u8]) -> bool {
    let mut text = match text {
        [b'.' | b',', rest @ ..] => rest,
        [b'e' | b'E', _, ..] => text,
        _ => return false,
    };
    while let [b'0', rest @ ..] = text {
        text = rest;
    }
    matches!(
        text,
        [] | [b'e' | b'E', b'0'] | [b'e' | b'E', b'+', b'0'] | [b'e' | b'E', b'+', b'0', b'0']
    )
}
