//! Reading a stretch of a line as a row.
//!
//! There are three ways to lay one out. They are tried in this order:
//!
//! ```text
//! columns    | 5 3   |   7   |     |  spaces for blanks, so a digit's place says which cell it is
//! fields     5,3,,,7,,,,              a separator between all cells, and blanks may be empty
//! words      5 3 . | . 7 . | . . .    every blank is written, and the spacing means nothing
//! ```

use itertools::Itertools;

use super::slot::{self, BORDERS, Slot};

/// The separators of fields. Commas come after semicolons, since `5,0;3,0` has both.
const SEPARATORS: &[u8] = b"\t;,|&";
/// What may part the rows of a grid that is written in one line.
const ROW_SEPARATORS: &[u8] = b";,/|\t ";
/// So many words or fields are a row, give or take one, with a cell in each.
const ABOUT_NINE: usize = 8;
/// So many good rows in one line are a grid, even if the others are damaged.
const MOST_ROWS: usize = 7;
const SPACE: Slot = Slot::Blank(b' ');

pub(super) struct Row {
    pub line: u32,
    pub slots: Vec<Slot>,
}

impl Row {
    pub fn new(line: u32, slots: Vec<Slot>) -> Self {
        Self { line, slots }
    }

    pub fn width(&self) -> usize {
        self.slots.len()
    }

    pub fn count(&self, test: fn(Slot) -> bool) -> usize {
        slot::count(&self.slots, test)
    }

    pub fn has(&self, test: fn(Slot) -> bool) -> bool {
        self.slots.iter().copied().any(test)
    }

    pub fn has_empty_field(&self) -> bool {
        self.slots.contains(&Slot::Empty)
    }

    /// Whether the row ends as a line of a longer list does, with a comma.
    pub fn ends_with_its_only_empty_field(&self) -> bool {
        self.slots.iter().position(|slot| *slot == Slot::Empty) == self.width().checked_sub(1)
    }

    /// If this could be a border, such as `---------`, the blank that it is drawn with.
    pub fn border(&self) -> Option<Slot> {
        let is_border = |slot: &Slot| matches!(slot, Slot::Blank(byte) if BORDERS.contains(byte));
        self.slots
            .iter()
            .copied()
            .find(is_border)
            .filter(|_| !self.has(|slot| slot.is_digit() || slot == Slot::Label))
    }

    /// Whether this is surely a row of a grid, and not a margin or a border.
    pub fn is_used(&self) -> bool {
        self.has(|slot| slot != Slot::Empty) && self.border().is_none()
    }
}

/// The width that most of the rows have. None may be as wide as 81.
pub(super) fn common_width(rows: &[&Row]) -> usize {
    let mut rows_of_width = [0_usize; 81];
    let mut common = 0;
    for row in rows {
        rows_of_width[row.width()] += 1;
        if (rows_of_width[row.width()], row.width()) > (rows_of_width[common], common) {
            common = row.width();
        }
    }
    common
}

/// The rows in a stretch of text: just the one, unless it is a grid such as `53..7..../6..195.../`.
pub(super) fn split_rows(text: &[u8]) -> Vec<&[u8]> {
    if text.len() <= 81 {
        return vec![text];
    }
    let is_row = |piece: &&[u8]| {
        piece.len() >= 9
            && Slot::of_field(piece) == Slot::Word
            && read(piece).is_some_and(|slots| slots.len() == 9)
    };
    ROW_SEPARATORS
        .iter()
        .map(|separator| text.split(move |byte| byte == separator))
        .find(|pieces| pieces.clone().filter(is_row).count() >= MOST_ROWS)
        .map_or_else(|| vec![text], Iterator::collect)
}

/// The slots in a stretch of text, unless it is prose.
pub(super) fn read(text: &[u8]) -> Option<Vec<Slot>> {
    let fields = || SEPARATORS.iter().find_map(|&separator| fields(text, separator));
    columns(text).or_else(fields).or_else(|| words(text))
}

fn fields(text: &[u8], separator: u8) -> Option<Vec<Slot>> {
    if !text.contains(&separator) {
        return None;
    }
    let has_double_bars = text.windows(4).any(|border| border == b" || ");
    let mut slots: Vec<_> = text
        .split(|&byte| byte == separator)
        .filter(|field| !(has_double_bars && field.is_empty()))
        .map(Slot::of_field)
        .collect();
    if separator == b'|' {
        unframe(&mut slots, text)?;
    }
    let is_long = slots.len() >= ABOUT_NINE;
    let cells = slot::count(&slots, Slot::is_written_cell);
    let words = slot::count(&slots, |slot| slot == Slot::Word);
    let numbers = slot::count(&slots, |slot| matches!(slot, Slot::Marks(_) | Slot::Number));
    let is_row = match (cells, words) {
        (0, 0) => slot::count(&slots, |slot| slot == Slot::Label) <= 1,
        (_, 0) => is_long || numbers == 0,
        _ => is_long && (words < cells || words == 1 && slots[0] != Slot::Word && cells == 1),
    };
    is_row.then_some(slots)
}

/// Drops the fields outside the bars that frame a row. Fails unless the bars part cells.
fn unframe(slots: &mut Vec<Slot>, text: &[u8]) -> Option<()> {
    match slots[..] {
        // So few bars part boxes.
        _ if slots.len() < 6 => return None,
        // A framed row that has lost a cell and one side of its frame has nine fields too.
        _ if slots.len() == 9 && matches!(text, [b'|', b' ', ..] | [.., b' ', b'|']) => {
            return None;
        }
        [Slot::Empty, .., Slot::Empty] if slots.len() != 9 => {
            slots.pop();
            slots.remove(0);
        }
        _ => {}
    }
    Some(())
}

fn columns(text: &[u8]) -> Option<Vec<Slot>> {
    let boxes: Vec<_> = text.split(|&byte| byte == b'|').collect();
    let mut slots = Vec::new();
    match boxes[..] {
        [_, left, middle, right, _] if left.len() == middle.len() && right.len() == left.len() => {
            for text in [left, middle, right] {
                push_columns(&mut slots, text, middle.len(), 3)?;
            }
        }
        // With no frame, the outer boxes may lack their outer spaces.
        [left, middle, right] if middle.len().checked_sub(left.len())? <= 1 => {
            let left = [&b" "[..middle.len() - left.len()], left].concat();
            for text in [&left, middle, right.trim_ascii_end()] {
                push_columns(&mut slots, text, middle.len(), 3)?;
            }
        }
        _ => {
            let text = text
                .split(|byte| b"\"'".contains(byte))
                .collect_tuple()
                .map_or(text, |(_, quoted, _)| quoted);
            if !has_a_character_for_each_cell(text) {
                return None;
            }
            push_columns(&mut slots, text, text.len(), text.len())?;
        }
    }
    Some(slots)
}

/// Whether text with no bars has the length of a row, or a whole puzzle, with spaces for blanks.
fn has_a_character_for_each_cell(text: &[u8]) -> bool {
    match text.len() {
        9 => true,
        // A row of pencil marks can be 81 characters long by chance.
        81 => words(text).is_some_and(|slots| slots.len() != 9),
        // A row that has lost its last spaces, so that it can be named as too short.
        ..9 => text.trim_ascii().windows(2).any(|pair| pair == b"  "),
        _ => false,
    }
}

/// Adds `cells` slots from digits and spaces that share `width` characters equally.
fn push_columns(slots: &mut Vec<Slot>, text: &[u8], width: usize, cells: usize) -> Option<()> {
    if width < cells || width > 81 || text.len() > width {
        return None;
    }
    let start = slots.len();
    slots.resize(start + cells, SPACE);
    for (offset, &byte) in text.iter().enumerate().filter(|(_, byte)| **byte != b' ') {
        let slot = &mut slots[start + offset * cells / width];
        if *slot != SPACE || !matches!(byte, b'1'..=b'9') {
            return None;
        }
        *slot = Slot::of_character(byte);
    }
    Some(())
}

fn words(text: &[u8]) -> Option<Vec<Slot>> {
    let parts_words = |byte: &u8| *byte <= b' ' || b"|!,;/\"'`~>&".contains(byte);
    let all: Vec<_> = text.split(parts_words).filter(|word| length(word) > 0).collect();
    let start = all.iter().position(|word| is_cells(word))?;
    let taken = all[start..].iter().take_while(|word| is_cells(word)).count();
    let words = without_bullet(&all[start..start + taken]);

    let by_word: Vec<_> = words.iter().map(|word| Slot::of_field(word)).collect();
    let by_character = || {
        let mut slots = Vec::with_capacity(text.len());
        words.iter().for_each(|word| slots.extend(slot::of_characters(word)));
        slots
    };
    let is_spaced = words.len() >= ABOUT_NINE && !by_word.contains(&Slot::Word);
    let slots = if is_spaced { by_word } else { by_character() };
    let is_in_prose = taken < all.len() && slots.len() != 9 && words.len() < 6;
    let is_mostly_cells = slot::count(&slots, Slot::is_written_cell) * 3 > slots.len();
    (is_mostly_cells && !is_in_prose).then_some(slots)
}

/// The number of slots in a word: the `+` before an entry is not one.
fn length(word: &[u8]) -> usize {
    word.iter().filter(|&&byte| byte != b'+').count()
}

/// Whether a word is a cell or mostly cells, and not a date.
fn is_cells(word: &[u8]) -> bool {
    let cells = || slot::of_characters(word).filter(|slot| slot.is_written_cell()).count();
    match Slot::of_field(word) {
        Slot::Word => word.len() == 1 || cells() * 2 > length(word) && !is_date(word),
        Slot::Label => word.len() == 1,
        _ => true,
    }
}

/// Whether a word is like `2019-02-16` or `16.02.2019`.
fn is_date(word: &[u8]) -> bool {
    matches!(
        word,
        [_, _, _, _, b'-', _, _, b'-', _, _] | [_, _, b'.' | b'-', _, _, b'.' | b'-', _, _, _, _]
    ) && word.iter().filter(|byte| byte.is_ascii_digit()).count() == 8
}

/// The words without the `-` or `1.` that makes a row of nine an item in a list.
fn without_bullet<'a>(words: &'a [&'a [u8]]) -> &'a [&'a [u8]] {
    let [first, rest @ ..] = words else { return words };
    let is_bullet = match **first {
        [b'1'..=b'9', b'.'] => true,
        [b'1'..=b'9'] => matches!(rest, [row] if length(row) == 9),
        [bullet @ (b'-' | b'*')] => !rest.iter().any(|word| word.contains(&bullet)),
        _ => false,
    };
    let cells: usize = rest.iter().map(|word| length(word)).sum();
    if is_bullet && (cells == 9 || cells == 81) { rest } else { words }
}
