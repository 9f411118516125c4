//! Gathering rows into blocks: the rows that stand together, and may make one grid or several.
//!
//! A border, a blank line or a bracket can part two rows, two bands or two grids. So each adds to
//! the *gap* before the next row, and only the widest gaps in a block can end a grid.

use super::finds::Finds;
use super::row::{self, Row};
use super::slot::{self, Slot};
use super::{breaks, flat, table};

/// Fewer cells than this are a count or a number in a title.
const MIN_WIDTH: usize = 4;
/// Columns of a spreadsheet past this are dropped if they are all empty.
const SHEET_WIDTH: usize = 40;
/// A row up to this wide may be a whole puzzle, with a field on either side.
const FLAT_WIDTH: usize = 83;
/// The most rows held at once: a whole number of grids, with or without a row between them.
const MAX_ROWS: usize = 9000;
/// Text that runs for longer than this between brackets is not looked at for rows.
const MAX_STRETCH_BYTES: usize = 100_000;
/// A blank line outweighs any brackets and borders between the rows of one grid.
const BLANK_LINE_GAP: usize = 16;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// The gap since the last row.
    gap: usize,
    widest_gap: usize,
    /// The index of the row after the last of the widest gaps.
    paragraph: usize,
    /// A row written one cell to a line, as in YAML or indented JSON, while it lasts.
    upright: Option<Row>,
}

impl Block {
    pub fn push_line(&mut self, line: u32, text: &[u8], finds: &mut Finds) {
        let code = breaks::without_comment(text);
        if let Some(slot) = self.lone_cell(code) {
            let row = self.upright.get_or_insert_with(|| Row::new(line, Vec::new()));
            row.slots.push(slot);
            if row.width() == MAX_ROWS {
                self.end_upright(finds);
            }
            return;
        }
        self.end_upright(finds);
        self.widen_gap(if text.trim_ascii().is_empty() { BLANK_LINE_GAP } else { 1 });

        self.push_rows(line, &breaks::with_true_breaks(code), finds);
    }

    fn push_rows(&mut self, line: u32, code: &[u8], finds: &mut Finds) {
        let has_words = code.iter().any(u8::is_ascii_alphabetic);
        let mut has_row = false;
        for stretch in breaks::stretches(code) {
            // Tabs before a bracket are an indent, not a row of empty fields.
            let is_indent = stretch.len() < code.len() && stretch.trim_ascii().is_empty();
            let is_passed_over = is_indent || stretch.len() > MAX_STRETCH_BYTES;
            let texts = if is_passed_over { Vec::new() } else { row::split_rows(stretch) };
            for text in texts {
                let Some(slots) = row::read(text) else { continue };
                let row = Row::new(line, slots);
                has_row |= row.width() >= MIN_WIDTH;
                // A few cells may be a trimmed row of a sheet, or the end of a wrapped line.
                let stands_alone =
                    if row.has_empty_field() { text.len() == code.len() } else { !has_words };
                if row.width() >= MIN_WIDTH || stands_alone {
                    self.push(row, finds);
                }
            }
            self.widen_gap(1);
        }
        // Prose ends a block, but not LaTeX's border, or a key in JSON that may name the next row.
        let goes_on = |start: &[u8]| code.trim_ascii().starts_with(start);
        if has_words && !has_row && !goes_on(b"\\hline") && !goes_on(b"\"") {
            self.close(finds);
        }
    }

    pub fn push(&mut self, mut row: Row, finds: &mut Finds) {
        self.end_upright(finds);
        trim_end(&mut row);
        if !self.wants(&row) {
            return self.widen_gap(1);
        }
        if row.width() >= 81 {
            self.close(finds);
            return flat::read_row(&row, finds);
        }
        let gap = std::mem::take(&mut self.gap);
        if !self.rows.is_empty() && gap >= self.widest_gap {
            if gap > self.widest_gap {
                self.paragraph = 0;
            }
            if self.paragraph_is_a_grid() {
                self.close(finds);
            } else {
                (self.widest_gap, self.paragraph) = (gap, self.rows.len());
            }
        }
        if self.rows.len() == MAX_ROWS {
            self.close(finds);
        }
        self.rows.push(row);
    }

    /// Reads the rows gathered so far. In a list of whole puzzles there are none, line after line.
    #[inline]
    pub fn close(&mut self, finds: &mut Finds) {
        if self.upright.is_some() || !self.rows.is_empty() {
            self.read_rows(finds);
        }
    }

    fn read_rows(&mut self, finds: &mut Finds) {
        self.end_upright(finds);
        if !self.rows.is_empty() {
            let stands_apart = self.paragraph_is_a_grid() && !self.paragraph_has_a_head();
            let cut = if stands_apart { self.paragraph } else { 0 };
            table::read(&self.rows[..cut], finds);
            table::read(&self.rows[cut..], finds);
            self.rows.clear();
            (self.widest_gap, self.paragraph) = (0, 0);
        }
    }

    fn widen_gap(&mut self, by: usize) {
        self.gap = self.gap.saturating_add(by);
    }

    /// Nine lines with few of them used may be one band of a grid drawn with tall cells.
    fn paragraph_is_a_grid(&self) -> bool {
        let rows = &self.rows[self.paragraph..];
        rows.len() >= 9 && rows.iter().filter(|row| row.is_used()).count() > 3
    }

    /// Whether the one row of clues before the paragraph is parted from it only by a rule. It is
    /// then a row of the same grid, as the head of a Markdown table is.
    fn paragraph_has_a_head(&self) -> bool {
        let (before @ [.., head], [first, ..]) = self.rows.split_at(self.paragraph) else {
            return false;
        };
        let holds_clues = |row: &Row| {
            row.width() == first.width() && row.has(Slot::is_digit) && !slot::is_ruler(&row.slots)
        };
        let has_rule = first.line.abs_diff(head.line) == 2 && self.widest_gap < BLANK_LINE_GAP;
        has_rule && holds_clues(head) && before.iter().filter(|row| holds_clues(row)).count() == 1
    }

    /// Whether a row may belong to a grid, and is not a border, an id or a number in a title.
    fn wants(&self, row: &Row) -> bool {
        let ends_wrapped_line =
            |last: &Row| last.width() >= flat::MIN_WRAP && 81 % last.width() == row.width();
        if row.border().is_some() {
            row.count(Slot::is_written_cell) == 9
        } else if row.has(Slot::is_digit) && row.has_empty_field() {
            true
        } else {
            let is_between_grids = self.rows.len().is_multiple_of(9)
                && self.rows.last().is_some_and(|last| last.width() == 9);
            let is_id =
                is_between_grids && row.width() < 7 && !row.has(|slot| slot == Slot::Blank(b'.'));
            row.width() >= MIN_WIDTH && !is_id || self.rows.last().is_some_and(ends_wrapped_line)
        }
    }

    /// The cell in a line that holds one and no more.
    fn lone_cell(&self, text: &[u8]) -> Option<Slot> {
        let item = match text.trim_ascii() {
            [item @ .., b','] | [b'-', b' ', b'-', b' ', item @ ..] | [b'-', b' ', item @ ..] => {
                item
            }
            _ if self.upright.is_some() => text.trim_ascii_start(),
            _ => text,
        };
        let slot = Slot::of_field(item);
        // Nine characters, bare or quoted, are a row with spaces for blanks.
        let is_row = item.len() == 9 || matches!(item.trim_ascii(), [b'"' | b'\'', _, _, _, _, ..]);
        let is_cell = match slot {
            Slot::Empty => matches!(item.trim_ascii(), [b'"' | b'\'', ..]),
            _ => matches!(slot, Slot::Clue(_) | Slot::Entry(_) | Slot::Blank(_)),
        };
        (is_cell && !is_row && !item.contains(&b'\t')).then_some(slot)
    }

    fn end_upright(&mut self, finds: &mut Finds) {
        if let Some(row) = self.upright.take() {
            self.push(row, finds);
        }
    }
}

/// Drops the empty fields that are a sheet's far margin, or the comma that ends a line of a list.
fn trim_end(row: &mut Row) {
    if row.width() > FLAT_WIDTH && row.slots[SHEET_WIDTH..].iter().all(|slot| *slot == Slot::Empty)
    {
        row.slots.truncate(SHEET_WIDTH);
    }
    if row.width() > flat::MIN_WRAP && row.ends_with_its_only_empty_field() {
        row.slots.pop();
    }
}
