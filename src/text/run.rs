//! Finding runs: words in a line that are a whole puzzle, or were meant to be.

use std::ops::Range;

use super::slot::{self, BLANKS, Slot};
use super::{Cause, Puzzle, packed};
use crate::grid::Grid;

/// A shorter word is never taken for a damaged puzzle: ids and timestamps are digits too.
const MIN_FRAGMENT: usize = 30;
/// The same, on a line that has already given a puzzle.
const MIN_SECOND_FRAGMENT: usize = 60;

/// A word this long is not looked at cell by cell.
const MAX_WORD: usize = 1000;

/// What a byte can be in a word, as bits: each of [`BLANKS`] has its own, in the low byte.
/// Zero ends a word.
const KINDS: [u16; 256] = {
    let mut kinds = [0; 256];
    let mut byte = 0;
    while byte < 128 {
        kinds[byte as usize] = match byte {
            b'1'..=b'9' => DIGIT,
            b'a'..=b'z' | b'A'..=b'Z' | b'+' => OTHER,
            _ => 0,
        };
        byte += 1;
    }
    let mut index = 0;
    while index < BLANKS.len() {
        kinds[BLANKS[index] as usize] = 1 << index;
        index += 1;
    }
    kinds
};
const ANY_BLANK: u16 = 0xff;
const ZERO_OR_DOT: u16 = 0b11;
const DIGIT: u16 = 1 << 8;
const OTHER: u16 = 1 << 9;

pub(super) enum Run {
    Puzzle(Puzzle),
    Damaged(Cause),
    /// Too few cells, which may go on in the next line.
    Fragment(Vec<Slot>),
}

/// The runs in a line, each with its place.
pub(super) struct Runs<'a> {
    line: u32,
    text: &'a [u8],
    at: usize,
    seen_run: bool,
}

impl<'a> Runs<'a> {
    pub fn new(line: u32, text: &'a [u8]) -> Self {
        Self { line, text, at: 0, seen_run: false }
    }

    /// Reads the word that ends at `self.at`, whose bytes are of these `kinds`.
    fn read_word(&mut self, start: usize, kinds: u16) -> Option<Run> {
        let (before, word) = self.text[..self.at].split_at(start);
        if let Some((length, result)) = packed::read(before, word, &self.text[start..]) {
            self.at = start + length;
            let puzzle = result.map(|position| Puzzle::with_progress(self.line, &position));
            return Some(puzzle.map_or_else(Run::Damaged, Run::Puzzle));
        }
        if word.len() < MIN_FRAGMENT || kinds & !ZERO_OR_DOT != 0 && kinds & DIGIT == 0 {
            return None;
        }
        let is_uniform = kinds & OTHER == 0 && (kinds & ANY_BLANK).count_ones() <= 1;
        if is_uniform && let Ok(cells) = <&[u8; 81]>::try_from(word) {
            let values =
                cells.map(|byte| if matches!(byte, b'1'..=b'9') { byte - b'0' } else { 0 });
            return Some(Run::Puzzle(Puzzle::new(self.line, Grid::from_values(values)?)));
        }
        match word.len() {
            ..MAX_WORD => self.read_untidy_word(word),
            length => is_uniform.then_some(Run::Damaged(Cause::CellCount(length))),
        }
    }

    #[cold]
    fn read_untidy_word(&self, word: &[u8]) -> Option<Run> {
        let slots = slots(trim(word));
        let cells = slot::count(&slots, Slot::is_written_cell);
        let digits = slot::count(&slots, Slot::is_digit);
        let is_puzzle_like = match Cause::of_length(slots.len()) {
            Cause::OtherSize(side) if side > 9 => cells > slots.len() / 2,
            Cause::CellCount(81) => cells > MIN_SECOND_FRAGMENT,
            _ => {
                cells + 3 >= slots.len()
                    && (digits > 3 || word.iter().all(|&byte| byte == b'.' || byte == b'0'))
            }
        };
        // A damaged solution does not spoil the puzzle before it.
        let is_extra = self.seen_run && (cells < MIN_SECOND_FRAGMENT || digits == cells);
        if !is_puzzle_like || cells < MIN_FRAGMENT {
            return None;
        }
        match slot::puzzle(self.line, &slots) {
            Ok(puzzle) => Some(Run::Puzzle(puzzle)),
            Err(_) if is_extra => None,
            Err(_) if slots.len() < 81 => Some(Run::Fragment(slots)),
            Err(cause) => Some(Run::Damaged(cause)),
        }
    }
}

impl Iterator for Runs<'_> {
    type Item = (Range<usize>, Run);

    fn next(&mut self) -> Option<Self::Item> {
        while self.at < self.text.len() {
            let start = self.at;
            let (length, kinds) = first_word(&self.text[start..]);
            self.at += length.max(1);
            if length > 0
                && let Some(mut run) = self.read_word(start, kinds)
            {
                // A HoDoKu line begins with a colon, and its first run is the grid.
                if let Run::Puzzle(puzzle) = &mut run
                    && self.text.starts_with(b":")
                    && !self.seen_run
                {
                    packed::add_hodoku_marks(puzzle, &self.text[self.at..]);
                }
                self.seen_run = true;
                return Some((start..self.at, run));
            }
        }
        None
    }
}

fn kind(byte: &u8) -> u16 {
    KINDS[usize::from(*byte)]
}

/// The length of the word that `text` begins with, and the kinds of byte in it.
fn first_word(text: &[u8]) -> (usize, u16) {
    let mut kinds = 0;
    for (length, kind) in text.iter().map(kind).enumerate() {
        if kind == 0 {
            return (length, kinds);
        }
        kinds |= kind;
    }
    (text.len(), kinds)
}

/// The word without what clings to its ends: a full stop, Markdown's stars, `.html` or `puzzle_`.
///
/// That is whatever is neither a digit nor the word's commonest blank.
fn trim(word: &[u8]) -> &[u8] {
    let uses = |blank: u8| word.iter().filter(|&&byte| byte == blank).count();
    let blank = BLANKS
        .iter()
        .fold(b'0', |best, &blank| if uses(blank) > uses(best) { blank } else { best });
    let is_cell = |byte: &u8| *byte == blank || *byte == b'+' || byte.is_ascii_digit();
    let start = word.iter().position(is_cell).unwrap_or(0);
    let end = word.iter().rposition(is_cell).map_or(word.len(), |last| last + 1);
    let inner = &word[start..end];
    // A blank that is also used inside is a cell, and a letter in a word of 81 is a misprint.
    let belongs =
        |byte: &u8| if kind(byte) == OTHER { word.len() == 81 } else { inner.contains(byte) };
    let outer = [word[..start].last(), word[end..].first()];
    if outer.into_iter().flatten().any(belongs) { word } else { inner }
}

/// A slot for each character, but for a sign that stands after every row.
fn slots(word: &[u8]) -> Vec<Slot> {
    let parts_rows = word.len() == 89
        && !word[9].is_ascii_digit()
        && (1..8).all(|row| word[row * 10 + 9] == word[9]);
    if parts_rows {
        word.chunks(10).flat_map(|row| slot::of_characters(&row[..9])).collect()
    } else {
        slot::of_characters(word).collect()
    }
}
