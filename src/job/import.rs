//! Reading an input, slice by slice, into rows.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::rows::{ROW_BYTES, Row};
use crate::grid::Position;
use crate::text::{Problem, Reader};

/// Unreadable lines past this many are counted, and not listed.
const MOST_PROBLEMS_LISTED: usize = 100_000;

/// What one slice held.
#[derive(Default, Serialize, Deserialize)]
pub struct Batch {
    pub rows: ByteBuf,
    /// The puzzles that came with entries or pencil marks, by their place in the whole input.
    pub working: Vec<(usize, Position)>,
    pub problems: Vec<String>,
    /// How many problems the input has had so far, listed or not.
    pub problem_count: usize,
    /// Why the rest of the input cannot be read.
    pub failure: Option<String>,
}

#[derive(Default)]
pub(super) struct Import {
    reader: Reader,
    puzzle_count: usize,
    problem_count: usize,
}

impl Import {
    pub fn read(&mut self, bytes: &[u8], is_last: bool) -> Batch {
        let mut reading = self.reader.push(bytes);
        if is_last {
            reading.append(std::mem::take(&mut self.reader).finish());
        }
        let mut batch = Batch::default();
        batch.rows.reserve(reading.puzzles.len() * ROW_BYTES);
        for puzzle in &reading.puzzles {
            batch.rows.extend_from_slice(&Row::unsolved(&puzzle.clues, puzzle.line));
            let position = puzzle.position();
            if position != puzzle.clues.into() {
                batch.working.push((self.puzzle_count, position));
            }
            self.puzzle_count += 1;
        }
        let is_sole_problem =
            is_last && self.puzzle_count == 0 && self.problem_count + reading.problems.len() == 1;
        for problem @ Problem { line, cause } in &reading.problems {
            let words = || {
                if is_sole_problem && *line == 1 { cause.to_string() } else { problem.to_string() }
            };
            if cause.is_fatal() {
                batch.failure = Some(words());
            } else {
                self.problem_count += 1;
                batch.problems.extend((self.problem_count <= MOST_PROBLEMS_LISTED).then(words));
            }
        }
        Batch { problem_count: self.problem_count, ..batch }
    }
}
