//! The stored form of a history. `docs/storage.md` describes it; a change needs a new version.

use std::fmt::Write;

use super::history::{History, Step};
use super::{Board, Contents};
use crate::grid::{Cell, Digit, DigitSet};
use crate::words::parse_number;

const HEADER: &str = "ninefold 1\n";
/// Shows that the text was not cut short.
const FOOTER: &str = "end";

/// Names a record. Only the page that drew an id ever writes under it.
pub type RecordId = u32;

/// A record as storage holds it: perhaps damaged, perhaps from a newer version.
pub struct Stored {
    pub id: RecordId,
    pub text: String,
}

/// A record that could be read.
#[derive(Debug, PartialEq)]
pub struct Record {
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub history: History,
}

pub fn encode(history: &History, saved_at: u64) -> String {
    let mut text = format!("{HEADER}{saved_at} {}\n", history.present());
    let mut before = &Board::default();
    for Step { board, cursor } in history.steps() {
        _ = write!(text, "{}", cursor.index());
        for cell in Cell::all().filter(|&cell| board.get(cell) != before.get(cell)) {
            let Contents { clue, entry, solved, marks } = board.get(cell);
            let [clue, entry, solved] =
                [clue, entry, solved].map(|digit| digit.map_or(0, Digit::get));
            _ = write!(text, " {},{clue},{entry},{solved},{}", cell.index(), marks.bits());
        }
        text.push('\n');
        before = board;
    }
    text + FOOTER
}

pub fn decode(text: &str) -> Option<Record> {
    let mut lines = text.strip_prefix(HEADER)?.strip_suffix(FOOTER)?.split_terminator('\n');
    let (saved_at, present) = lines.next()?.split_once(' ')?;
    let mut board = Board::default();
    let mut steps = Vec::new();
    for line in lines {
        let mut words = line.split(' ');
        let cursor = Cell::new(parse_number(words.next()?)?)?;
        for word in words {
            let (cell, contents) = decode_change(word)?;
            board.set(cell, contents);
        }
        steps.push(Step { board, cursor });
    }
    Some(Record {
        saved_at: saved_at.parse().ok()?,
        history: History::new(steps, parse_number(present)?)?,
    })
}

fn decode_change(word: &str) -> Option<(Cell, Contents)> {
    let mut fields = word.split(',');
    let mut up_to =
        |most: u16| parse_number::<u16>(fields.next()?).filter(|&number| number <= most);
    let cell = Cell::new(up_to(80)?.into())?;
    let [clue, entry, solved] =
        [up_to(9)?, up_to(9)?, up_to(9)?].map(|value| Digit::new(value as u8));
    let marks = DigitSet::from_bits(up_to(DigitSet::ALL.bits())?);
    fields.next().is_none().then_some((cell, Contents { clue, entry, solved, marks }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the first released version wrote it. It must open for ever.
    const VERSION_1: &str =
        "ninefold 1\n1799089200000 2\n0\n0 0,5,0,0,0\n80 1,0,3,4,0 80,0,0,0,257\n0 0,0,0,0,0\nend";

    #[test]
    fn version_1_opens_whole() {
        let Record { saved_at, history } = decode(VERSION_1).unwrap();
        assert_eq!(saved_at, 1_799_089_200_000);
        assert_eq!((history.steps().len(), history.present()), (4, 2));
        assert_eq!(history.steps()[2].cursor, Cell::LAST);
        let board = history.board();
        assert_eq!(board.get(Cell::FIRST).clue, Digit::new(5));
        assert_eq!(board.get(Cell::at(0, 1)).entry, Digit::new(3));
        assert_eq!(board.get(Cell::at(0, 1)).solved, Digit::new(4));
        assert!(board.get(Cell::LAST).marks.iter().map(Digit::get).eq([1, 9]));
        assert_eq!(encode(&history, saved_at), VERSION_1);
    }

    #[test]
    fn a_record_cut_short_anywhere_is_not_read() {
        for length in 0..VERSION_1.len() {
            assert_eq!(decode(&VERSION_1[..length]), None);
        }
    }

    #[test]
    fn a_newer_version_or_a_value_out_of_range_is_not_read() {
        for (good, bad) in [
            ("ninefold 1", "ninefold 2"),
            (",257", ",512"),
            ("80,", "81,"),
            (",5,", ",10,"),
            (" 2\n", " 4\n"),
        ] {
            assert_eq!(decode(&VERSION_1.replace(good, bad)), None);
        }
    }
}
