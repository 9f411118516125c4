//! Sending each line down the right path: whole puzzles first, and failing those, rows.

use super::Cause;
use super::block::Block;
use super::finds::Finds;
use super::markup::Markup;
use super::plain;
use super::row::Row;
use super::run::{Run, Runs};
use super::sdk::Section;

#[derive(Default)]
pub(super) struct Scanner {
    pub finds: Finds,
    markup: Markup,
    block: Block,
    /// Set while the notes of a saved game are passed over.
    notes: Option<Notes>,
}

struct Notes {
    heading_line: u32,
    is_reported: bool,
}

impl Scanner {
    pub fn scan(&mut self, line: u32, text: &str) {
        let text = plain::simplify(text);
        let trimmed = text.trim_ascii();
        self.finds.seen_text |= !trimmed.is_empty();
        if let Some(section) = Section::of_heading(trimmed) {
            self.begin_section(line, section);
        } else if let Some(notes) = &mut self.notes {
            // With no digit in them, nothing is lost.
            if !notes.is_reported && text.iter().any(|byte| matches!(byte, b'1'..=b'9')) {
                notes.is_reported = true;
                self.finds.problem(Cause::SavedNotes.at(notes.heading_line));
            }
        } else {
            self.scan_cells(line, &text);
        }
    }

    fn begin_section(&mut self, line: u32, section: Section) {
        // The rows before a state are its puzzle, even with no heading of their own.
        if section == Section::State {
            self.finds.section.get_or_insert(Section::Puzzle);
        }
        self.flush();
        self.finds.section = Some(section);
        self.notes =
            (section == Section::Notes).then_some(Notes { heading_line: line, is_reported: false });
    }

    fn scan_cells(&mut self, line: u32, text: &[u8]) {
        let mut read_to = 0;
        for (span, run) in Runs::new(line, text) {
            self.scan_arrays(line, &text[read_to..span.start]);
            read_to = span.end;
            match run {
                Run::Fragment(slots) => self.block.push(Row::new(line, slots), &mut self.finds),
                Run::Puzzle(puzzle) => {
                    self.block.close(&mut self.finds);
                    self.finds.puzzle(puzzle, span.start == 0);
                }
                Run::Damaged(cause) => {
                    self.block.close(&mut self.finds);
                    self.finds.problem(cause.at(line));
                }
            }
        }
        if read_to > 0 {
            self.scan_arrays(line, &text[read_to..]);
        } else {
            let Self { finds, markup, block, .. } = self;
            markup.strip(line, text, &mut |line, text| block.push_line(line, text, finds));
        }
    }

    /// Reads the rows that are still waiting for their grid to end.
    pub fn flush(&mut self) {
        let Self { finds, markup, block, .. } = self;
        markup.flush(&mut |line, text| block.push_line(line, text, finds));
        block.close(finds);
    }

    /// What stands beside a run is ids and ratings, unless it is JSON with a grid as an array.
    fn scan_arrays(&mut self, line: u32, text: &[u8]) {
        if text.len() > 81 && text.contains(&b'[') {
            self.block.push_line(line, text, &mut self.finds);
        }
    }
}
