//! The sections of a game saved as `.sdk`, each under a heading in brackets.

use super::Puzzle;
use crate::grid::Position;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    /// The clues.
    Puzzle,
    /// The clues again, with the player's digits among them.
    State,
    /// Pencil marks or colours, which look like a grid and are not one.
    Notes,
}

const HEADINGS: [(&[u8], Section); 5] = [
    (b"[Puzzle]", Section::Puzzle),
    (b"[State]", Section::State),
    (b"[PencilMarks]", Section::Notes),
    (b"[Colours]", Section::Notes),
    (b"[PencilMarkColours]", Section::Notes),
];

impl Section {
    /// The section that a trimmed line begins, if it is a heading.
    pub fn of_heading(text: &[u8]) -> Option<Self> {
        let (_, section) = HEADINGS.iter().find(|(name, _)| text.eq_ignore_ascii_case(name))?;
        Some(*section)
    }
}

/// The puzzle with the digits that `state` adds to it as entries, unless the state changes a clue.
pub(super) fn with_state(puzzle: &Puzzle, state: &Puzzle) -> Option<Puzzle> {
    let (clues, state) = (puzzle.clues, state.position());
    let digits = state.digits();
    let keeps_clues =
        digits.digits().all(|(cell, digit)| clues.get(cell).is_none_or(|clue| clue == digit));
    let played = Position { clues, entries: digits.only(!clues.filled()), marks: state.marks };
    keeps_clues.then(|| Puzzle::with_progress(puzzle.line, &played))
}
