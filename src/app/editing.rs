//! Typing on the grid.

use super::{Board, Contents, Effect, State, checking};
use crate::grid::{Cell, Digit, Grid};

/// What a typed digit becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Clue,
    Entry,
    Pencil,
}

/// A key that writes or erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Digit(Digit),
    Blank,
    Backspace,
    Delete,
}

/// A move of the cursor, as in the ARIA grid pattern: it stops at the edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    By { down: i8, right: i8 },
    RowStart,
    RowEnd,
}

impl Move {
    pub(super) fn apply(self, cell: Cell) -> Cell {
        match self {
            Self::By { down, right } => cell.offset(down.into(), right.into()).unwrap_or(cell),
            Self::RowStart => Cell::at(cell.row(), 0),
            Self::RowEnd => Cell::at(cell.row(), 8),
        }
    }
}

impl State {
    /// Someone who asks for help is solving, so the next digit typed is no clue.
    pub(super) fn begin_answering(&mut self) {
        if self.mode == Mode::Clue {
            self.mode = Mode::Entry;
        }
    }
}

pub(super) fn edit(state: &mut State, edit: Edit) {
    let mut board = *state.board();
    if edit == Edit::Backspace && !is_filled(board.get(state.cursor), state.mode) {
        state.cursor = state.cursor.previous().unwrap_or(state.cursor);
    }
    let cell = state.cursor;
    match state.mode {
        Mode::Clue => edit_clue(&mut board, cell, edit),
        // Moving along with the space bar must not wipe the person's working.
        _ if edit == Edit::Blank => {}
        Mode::Pencil if matches!(edit, Edit::Digit(digit) if !board.open_marks(cell).contains(digit)) =>
        {
            state.notify("An answer in its row, column or box rules that out.");
        }
        _ if board.get(cell).clue.is_none() => edit_working(&mut board, cell, edit, state.mode),
        _ => state.notify("That is a clue. Switch to Clues to change it."),
    }
    // Someone who adds to a puzzle that was whole may well think that they are solving it.
    let is_extra_clue = !state.typing
        && state.has_one_solution()
        && board.position.clues.filled().len() > state.clues().filled().len();
    state.typing |= board.position.clues != *state.clues();
    state.commit(board);
    if is_extra_clue {
        state.notify("That added a clue. To solve by hand, switch to Answers.");
    }
    if state.mode == Mode::Entry && matches!(edit, Edit::Digit(_)) {
        checking::acknowledge_finish(state);
    }

    let moves_on = match edit {
        Edit::Digit(_) => state.mode == Mode::Clue,
        Edit::Blank => true,
        Edit::Backspace | Edit::Delete => false,
    };
    match cell.next() {
        Some(next) if moves_on => state.cursor = next,
        None if moves_on && state.mode == Mode::Clue => state.finish_typing(),
        _ => {}
    }
    state.emit(Effect::FocusGrid);
}

/// While clues are typed, our own digits do not count: they go as soon as a clue changes.
fn is_filled(contents: Contents, mode: Mode) -> bool {
    let solved = contents.solved.filter(|_| mode != Mode::Clue);
    Contents { solved, ..contents } != Contents::default()
}

fn edit_clue(board: &mut Board, cell: Cell, edit: Edit) {
    let before = board.get(cell);
    let after = match edit {
        Edit::Digit(digit) => Contents { clue: Some(digit), ..Contents::default() },
        Edit::Blank => Contents { clue: None, ..before },
        Edit::Backspace | Edit::Delete => erased(before),
    };
    board.set(cell, after);
    if after.clue != before.clue {
        board.solved = Grid::EMPTY;
    }
}

fn edit_working(board: &mut Board, cell: Cell, edit: Edit, mode: Mode) {
    let mut contents = board.get(cell);
    match edit {
        Edit::Digit(digit) if mode == Mode::Entry => {
            (contents.entry, contents.solved) = (Some(digit), None)
        }
        Edit::Digit(digit) => {
            // The mark would be hidden under a digit, so the digit gives way.
            let covered = contents.shown().is_some();
            contents = Contents { marks: contents.marks, ..Contents::default() };
            if contents.marks.contains(digit) && !covered {
                contents.marks.remove(digit);
            } else {
                contents.marks.insert(digit);
            }
        }
        _ => contents = erased(contents),
    }
    board.set(cell, contents);
}

/// The cell without its digits or, if it has none, without its marks.
fn erased(contents: Contents) -> Contents {
    match contents.shown() {
        Some(_) => Contents { marks: contents.marks, ..Contents::default() },
        None => Contents::default(),
    }
}
