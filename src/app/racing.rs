//! Timing the three searches on the puzzle.

use super::{Lane, Sheet, State, watching};
use crate::job::Request;
use crate::job::race::Standing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start,
    Stop,
}

pub(super) fn obey(state: &mut State, command: Command) {
    match command {
        Command::Start => {
            // Playing would take a core from the race, and skew its times.
            watching::obey(state, watching::Command::Pause);
            state.standings.clear();
            state.show(Sheet::Race);
            state.start(Lane::Sheet, Request::Race(Some(*state.clues())));
        }
        Command::Stop => state.cancel(Lane::Sheet),
    }
}

pub(super) fn raced(state: &mut State, standings: Vec<Standing>) {
    if standings.iter().any(|standing| standing.is_running) {
        state.start(Lane::Sheet, Request::Race(None));
    }
    state.standings = standings;
}
