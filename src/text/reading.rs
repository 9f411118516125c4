//! What reading gives.

use super::Problem;
use crate::grid::{Grid, Position};

/// No puzzle with one solution has fewer clues.
const MIN_CLUES: usize = 17;

/// What was found in an input, or in a stretch of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The puzzles, in order.
    pub puzzles: Vec<Puzzle>,
    /// What looked like a puzzle and could not be read, in order.
    pub problems: Vec<Problem>,
}

impl Reading {
    /// Adds what was found in a later stretch of the same input.
    pub fn append(&mut self, mut later: Self) {
        self.puzzles.append(&mut later.puzzles);
        self.problems.append(&mut later.problems);
    }
}

/// A puzzle found in an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The line on which its cells begin, from 1.
    pub line: u32,
    /// The clues.
    pub clues: Grid,
    /// Boxed, since few puzzles come with any working and a file may hold millions.
    progress: Option<Box<Position>>,
}

impl Puzzle {
    pub(super) fn new(line: u32, clues: Grid) -> Self {
        Self { line, clues, progress: None }
    }

    pub(super) fn with_progress(line: u32, position: &Position) -> Self {
        let progress = (*position != position.clues.into()).then(|| Box::new(*position));
        Self { line, clues: position.clues, progress }
    }

    /// The clues, with the entries and pencil marks that came with them.
    pub fn position(&self) -> Position {
        self.progress.as_deref().copied().unwrap_or_else(|| self.clues.into())
    }

    /// Whether this could be a real puzzle, and not cells cut out in the wrong places.
    pub(super) fn is_plausible(&self) -> bool {
        self.clues.filled().len() >= MIN_CLUES && self.clues.conflicts().next().is_none()
    }
}
