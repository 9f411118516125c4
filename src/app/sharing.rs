//! Links in and out, and puzzles out as text.

use super::{Effect, State};
use crate::text::Format;
use crate::text::link::{self, LinkError};

/// What Copy and Download write.
pub struct Export {
    pub format: Format,
    pub solution: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Link { progress: bool },
    SetFormat(Format),
    SetSolution(bool),
    Copy,
    Download,
}

pub(super) fn obey(state: &mut State, command: Command) {
    match command {
        Command::SetFormat(format) => return state.export.format = format,
        Command::SetSolution(solution) => return state.export.solution = solution,
        Command::Link { progress } => {
            let position = if progress { state.board().position } else { (*state.clues()).into() };
            state.emit(Effect::ShareLink(link::to_fragment(&position)));
        }
        Command::Copy => {
            let (_, text) = exported(state);
            state.emit(Effect::Copy(text));
        }
        Command::Download => {
            let (name, text) = exported(state);
            state.emit(Effect::Download { name, text });
        }
    }
    state.close_sheet();
}

/// The name of the file to export, and its text.
fn exported(state: &State) -> (String, String) {
    let Export { format, solution } = state.export;
    let (name, grid) = match solution.then(|| state.board().fitting_solution()).flatten() {
        Some(solution) => ("solution", *solution.grid()),
        None => ("puzzle", *state.clues()),
    };
    (format!("{name}.{}", format.extension()), format.write(&grid))
}

pub(super) fn follow(state: &mut State, fragment: &str) {
    match link::from_fragment(fragment) {
        // A bookmark is how people come back to a puzzle, and it must not wipe their working.
        Ok(position) if position == (*state.clues()).into() && state.board().has_working() => {
            state.greet_puzzle();
            state.finish_typing();
        }
        Ok(position) => state.open(position.into()),
        Err(LinkError::NoPuzzle) => return,
        Err(error) => state.refuse(&error.to_string()),
    }
    state.emit(Effect::ClearFragment);
}

/// Where the board could not be saved, it crosses the reload in the address.
pub(super) fn accept_update(state: &mut State) {
    let fragment = state.saving.failing.then(|| link::to_fragment(&state.board().position));
    state.emit(Effect::Update(fragment));
}
