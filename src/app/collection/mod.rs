//! An input with many puzzles: `reading` brings them in, `store` holds them, and `passes` shares
//! the work on them among workers.

pub(super) mod passes;
pub(super) mod reading;
mod store;

pub use passes::{Status, Task};
pub use reading::Reading;
pub use store::Store;

use super::{Board, Lane, State, saving};
use crate::grid::{Grid, Position};
use crate::job::rows::{Outcome, Pass, Row};

#[derive(Default)]
pub struct Collection {
    pub store: Store,
    /// The puzzles that came with entries or pencil marks, or have been given some. The last counts.
    working: Vec<(usize, Position)>,
    /// The first of the lines that could not be read, and how many there are in all.
    pub problems: Vec<String>,
    pub problem_count: usize,
    /// The puzzle last put on the board.
    pub present: usize,
    /// The puzzles that were on the board before it, which Undo can bring back.
    visited: Vec<usize>,
    pub filter: Filter,
    /// How far down the list is scrolled, in rows.
    pub scrolled: usize,
    pub task: Task,
    /// Whether its panel is closed. The list still has every result.
    pub is_hidden: bool,
    /// Whether the input was read to its end.
    pub is_whole: bool,
    /// Whether every puzzle of the whole input has been solved, and rated.
    pub is_solved: bool,
    pub is_rated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Only(Outcome),
    Unread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open(usize),
    /// Opens the nearest puzzle that passes the filter.
    Step {
        forward: bool,
    },
    SetFilter(Filter),
    Scroll(usize),
    Solve,
    Rate,
    Download,
    Cancel,
    Hide,
}

pub(super) fn obey(state: &mut State, command: Command) {
    let Some(collection) = &mut state.collection else { return };
    match command {
        Command::Open(index) => browse(state, index),
        Command::Step { forward } => {
            let (present, len) = (collection.present, collection.store.len());
            let nearest = if forward {
                collection.first_listed(present + 1..len)
            } else {
                collection.first_listed((0..present).rev())
            };
            match nearest {
                Some(index) => browse(state, index),
                None => state.notify("No more puzzles pass the list’s filter."),
            }
        }
        Command::SetFilter(filter) => (collection.filter, collection.scrolled) = (filter, 0),
        Command::Scroll(row) => collection.scrolled = row,
        Command::Rate | Command::Download
            if !collection.is_solved || collection.task.is_running() => {}
        Command::Solve if collection.is_whole && !collection.task.is_running() => {
            passes::begin_solving(state)
        }
        Command::Solve => {}
        Command::Rate => passes::begin_rating(state),
        Command::Download => passes::begin_export(state),
        Command::Cancel => stop(state, Status::Cancelled),
        Command::Hide => collection.is_hidden = true,
    }
}

/// Another puzzle is being opened: an input that has yet to give one must not land on top of it.
pub(super) fn give_way(state: &mut State) {
    if state.is_awaiting_puzzle() {
        reading::abandon(state);
    }
    if let Some(collection) = &mut state.collection {
        collection.is_hidden |= !collection.task.is_running();
    }
}

/// Undo or Redo has brought back another puzzle, perhaps one of the collection's.
pub(super) fn follow_board(state: &mut State) {
    let clues = *state.clues();
    let Some(collection) = &mut state.collection else { return };
    let has_clues = |&&index: &&usize| collection.store.get(index).map(Row::clues) == Some(clues);
    if let Some(&index) = collection.visited.iter().rfind(has_clues) {
        collection.move_to(index);
    }
}

/// Stops reading and working on the collection. What has been done stays.
pub(super) fn stop(state: &mut State, status: Status) {
    if !state.is_awaiting_puzzle() {
        state.reading = None;
        state.cancel(Lane::Reader);
    }
    passes::stop(state, status);
}

fn browse(state: &mut State, index: usize) {
    let position = state.board().position;
    let Some(collection) = &mut state.collection else { return };
    let before = collection.board(collection.present);
    if before.is_some_and(|before| {
        before.position.clues == position.clues && before.position != position
    }) {
        collection.working.push((collection.present, position));
    }
    let Some(board) = collection.board(index) else { return };
    collection.move_to(index);
    collection.is_hidden = false;
    // Leafing through untouched puzzles must not fill the recent list.
    if before.as_ref() != Some(state.board()) {
        saving::turn_page(state);
    }
    state.commit(board);
    // A diagnosis would hide Previous and Next. Solve opens it.
    state.greet_puzzle();
}

impl State {
    pub fn is_working_on_collection(&self) -> bool {
        self.collection.as_ref().is_some_and(|collection| collection.task.is_running())
    }

    pub(super) fn is_solving_collection(&self) -> bool {
        let is_solving = |task: &Task| task.is_running() && task.pass == Pass::Solve;
        self.collection.as_ref().is_some_and(|collection| is_solving(&collection.task))
    }
}

impl Collection {
    fn move_to(&mut self, index: usize) {
        self.visited.push(std::mem::replace(&mut self.present, index));
    }

    fn board(&self, index: usize) -> Option<Board> {
        let clues = self.store.get(index)?.clues();
        let working = self.working.iter().rfind(|(place, _)| *place == index);
        Some(working.map_or(clues.into(), |(_, position)| *position).into())
    }

    /// How many lines the list has under a filter.
    pub fn count(&self, filter: Filter) -> usize {
        match filter {
            Filter::All => self.store.len(),
            Filter::Only(outcome) => self.store.totals[outcome as usize],
            Filter::Unread => self.problem_count,
        }
    }

    pub fn outcome_filter(&self) -> Option<Outcome> {
        if let Filter::Only(outcome) = self.filter { Some(outcome) } else { None }
    }

    /// The first of some puzzles that passes the filter.
    fn first_listed(&self, mut indexes: impl Iterator<Item = usize>) -> Option<usize> {
        let filter = self.outcome_filter();
        indexes.find(|&index| {
            filter.is_none() || self.store.get(index).and_then(Row::outcome) == filter
        })
    }

    /// The numbers and clues of the puzzles that pass the filter, from the one on the board on.
    pub(super) fn listed_from_present(&self, most: usize) -> Vec<(usize, Grid)> {
        let mut indexes = self.present..self.store.len();
        let listed = std::iter::from_fn(|| self.first_listed(&mut indexes));
        listed
            .take(most)
            .filter_map(|index| Some((index + 1, self.store.get(index)?.clues())))
            .collect()
    }
}
