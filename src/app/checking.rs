//! Checking the person's own digits, giving away no more than is asked for.

use super::{Contents, Effect, Mode, Panel, State, diagnosis};
use crate::diagnose::check;
use crate::grid::{CellSet, Grid, Position};

pub struct Checking {
    pub wrong: CellSet,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    CluesUnfinished,
    NothingToCheck,
    AllRight,
    Finished,
    SomethingWrong,
    HowMany,
    Where,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Checks, or tells more of what the last check found.
    Check,
    RemoveWrong,
    Reveal,
    /// Starts choosing the clues that are really the person's own working.
    ChooseClues,
    ConvertClues,
}

pub(super) fn obey(state: &mut State, command: Command) {
    match (command, &mut state.panel) {
        (Command::Check, Some(Panel::Checking(Checking { stage, .. })))
            if *stage == Stage::SomethingWrong =>
        {
            *stage = Stage::HowMany
        }
        (Command::Check, Some(Panel::Checking(Checking { stage, .. })))
            if matches!(stage, Stage::HowMany | Stage::Where) =>
        {
            *stage = Stage::Where
        }
        (Command::Check, _) => open(state),
        (Command::RemoveWrong, Some(Panel::Checking(Checking { wrong, .. }))) => {
            let right = !*wrong;
            let mut board = *state.board();
            board.position.entries = board.position.entries.only(right);
            state.commit(board);
        }
        (Command::Reveal, _) => reveal(state),
        (Command::ChooseClues, _) => {
            let suspects = state.scene().wrong;
            state.open_panel(Panel::Converting { chosen: CellSet::EMPTY, suspects });
            state.emit(Effect::FocusGrid);
        }
        (Command::ConvertClues, Some(Panel::Converting { chosen, .. })) if !chosen.is_empty() => {
            let chosen = *chosen;
            let Position { clues, entries, marks } = state.board().position;
            state.commit(
                Position {
                    clues: clues.only(!chosen),
                    entries: clues.only(chosen).or(&entries),
                    marks,
                }
                .into(),
            );
            state.mode = Mode::Entry;
        }
        _ => {}
    }
}

fn open(state: &mut State) {
    let position = state.board().position;
    let Some(found) = check(&state.board().seen()) else { return diagnosis::open(state) };
    let stage = if !found.wrong.is_empty() {
        Stage::SomethingWrong
    } else if position.entries == Grid::EMPTY && state.is_unfinished() {
        Stage::CluesUnfinished
    } else if position.entries == Grid::EMPTY {
        state.begin_answering();
        Stage::NothingToCheck
    } else if found.finished {
        Stage::Finished
    } else {
        Stage::AllRight
    };
    state.open_panel(Panel::Checking(Checking { wrong: found.wrong, stage }));
}

/// Says so when the person's last digit completes the grid. A wrong grid gets no remark.
pub(super) fn acknowledge_finish(state: &mut State) {
    let board = state.board();
    let is_full = board.seen().digits().filled() == CellSet::ALL;
    if is_full
        && board.position.entries != Grid::EMPTY
        && check(&board.seen()).is_some_and(|found| found.finished)
    {
        state.open_panel(Panel::Checking(Checking {
            wrong: CellSet::EMPTY,
            stage: Stage::Finished,
        }));
    }
}

fn reveal(state: &mut State) {
    state.close_sheet();
    let (cell, mut board) = (state.cursor, *state.board());
    let Some(solution) = board.fitting_solution() else { return diagnosis::open(state) };
    let (digit, contents) = (solution.digit(cell), board.get(cell));
    if contents.shown().is_some_and(|(shown, _)| shown == digit) {
        return state.notify("That cell already holds the right digit.");
    }
    board.set(cell, Contents { solved: Some(digit), ..contents });
    state.commit(board);
    if state.has_several_solutions() {
        state.notify("That digit is from one of several solutions.");
    }
}

/// Chooses the selected clue, or unchooses it.
pub(super) fn toggle_chosen(state: &mut State) {
    let clue = CellSet::of(state.cursor) & state.clues().filled();
    if let Some(Panel::Converting { chosen, .. }) = &mut state.panel {
        *chosen = *chosen ^ clue;
    }
}
