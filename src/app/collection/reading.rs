//! Bringing in a paste or a file, a slice at a time.

use super::{Collection, Status, passes};
use crate::app::{Command, Effect, Lane, State, watching};
use crate::grid::{Grid, Position};
use crate::job::Request;
use crate::job::import::Batch;
use crate::words::counted;

const MOST_BYTES: u64 = 2 << 30;
const SLICE_BYTES: u64 = 2 << 20;
/// A large file begins with a short slice, so that its solvers start up while the rest is read.
const OPENING_BYTES: u64 = 32 << 10;

/// An input that is being read.
#[derive(Default)]
pub struct Reading {
    pub size: u64,
    /// How many of its bytes the worker has been given.
    pub sent: u64,
    /// The next slice, fetched while the worker reads the one before.
    ahead: Option<Vec<u8>>,
    /// What has been found before the first puzzle. Until then the board and any earlier collection stay.
    found: Option<Collection>,
    /// Keys pressed straight after a paste are meant for the pasted puzzle, and wait for it.
    held: Option<Vec<Command>>,
}

impl Reading {
    pub fn has_puzzles(&self) -> bool {
        self.found.is_none()
    }
}

impl State {
    /// Whether an input is being read, and has yet to give a puzzle.
    pub fn is_awaiting_puzzle(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| !reading.has_puzzles())
    }

    /// Whether that has gone on long enough to need a Cancel button.
    pub fn is_searching_file(&self) -> bool {
        self.is_awaiting_puzzle()
            && self
                .reading
                .as_ref()
                .is_some_and(|reading| reading.held.is_none() && reading.sent > SLICE_BYTES)
    }
}

/// Keeps a command back, if it is meant for a pasted puzzle that has yet to arrive.
pub(in crate::app) fn hold(state: &mut State, command: Command) -> bool {
    use Command::*;
    let is_typing =
        matches!(command, Select(_) | Tap(_) | Move(_) | Edit(_) | SetMode(_) | Undo | Redo);
    let is_asking =
        matches!(command, Solve | Confirm | Hint(_) | Check(_) | Watch(watching::Command::Open));
    let is_for_board = is_typing || is_asking;
    let held =
        state.reading.as_mut().and_then(|reading| reading.held.as_mut()).filter(|_| is_for_board);
    held.map(|held| held.push(command)).is_some()
}

pub(in crate::app) fn paste(state: &mut State, text: String) {
    // The commonest paste needs no worker, so it is there at once even on a first, slow visit.
    if let Ok(clues) = text.trim_end_matches(['\r', '\n']).parse::<Grid>() {
        return state.open(Position::from(clues).into());
    }
    begin(state, text.len() as u64, Some(Vec::new()));
    slice(state, text.into_bytes());
}

pub(in crate::app) fn open_file(state: &mut State, size: u64) {
    if size > MOST_BYTES {
        return state.refuse("This file is larger than 2 GB, which is the most that Ninefold reads. Split it into parts.");
    }
    begin(state, size, None);
    state.emit(Effect::ReadSlice(0..if size > SLICE_BYTES { OPENING_BYTES } else { SLICE_BYTES }));
}

pub(in crate::app) fn abandon(state: &mut State) {
    if state.reading.take().is_some_and(|reading| reading.has_puzzles()) {
        passes::stop(state, Status::Cancelled);
    }
    state.cancel(Lane::Reader);
}

fn begin(state: &mut State, size: u64, held: Option<Vec<Command>>) {
    state.reading =
        Some(Reading { size, sent: 0, ahead: None, found: Some(Collection::default()), held });
}

pub(in crate::app) fn slice(state: &mut State, bytes: Vec<u8>) {
    let is_busy = state.is_busy(Lane::Reader);
    let Some(reading) = &mut state.reading else { return };
    if is_busy {
        return reading.ahead = Some(bytes);
    }
    let is_first = reading.sent == 0;
    // A file that gives less than it promised has shrunk, and there is no more to wait for.
    reading.sent = if bytes.is_empty() { reading.size } else { reading.sent + bytes.len() as u64 };
    let (sent, is_last) = (reading.sent, reading.sent >= reading.size);
    state.start(Lane::Reader, Request::Read { bytes: bytes.into(), is_first, is_last });
    if !is_last {
        state.emit(Effect::ReadSlice(sent..sent + SLICE_BYTES));
    }
}

pub(in crate::app) fn read(state: &mut State, batch: Batch) {
    let Some(reading) = &mut state.reading else { return };
    let Some(collection) = reading.found.as_mut().or(state.collection.as_mut()) else { return };
    let appended = collection.store.append(&batch.rows);
    collection.working.extend(batch.working);
    collection.problems.extend(batch.problems);
    collection.problem_count = batch.problem_count;
    let (ahead, is_last) = (reading.ahead.take(), reading.sent >= reading.size);
    collection.is_whole = is_last && batch.failure.is_none() && appended.is_some();
    let complaint = complaint(collection);

    let first_found = reading.found.take_if(|found| !found.store.is_empty());
    if is_last {
        state.emit(Effect::Release(Lane::Reader));
    }
    if let Some(collection) = first_found {
        adopt(state, collection, is_last);
    }
    let failure = batch
        .failure
        .or(appended.is_none().then(|| "There is not enough memory for so many puzzles.".into()));
    if let Some(failure) = failure {
        return fail(state, &failure);
    }
    if is_last {
        if let Some(complaint) = complaint {
            state.refuse(&complaint);
        }
        end(state);
    } else if let Some(bytes) = ahead {
        slice(state, bytes);
    }
    passes::share_out(state);
}

/// Puts the first puzzle on the board and, if there may be more, starts solving them.
fn adopt(state: &mut State, collection: Collection, is_last: bool) {
    let Some(board) = collection.board(0) else { return };
    if is_last && collection.store.len() == 1 {
        return state.open(board);
    }
    passes::stop(state, Status::Cancelled);
    state.collection = Some(collection);
    passes::begin_solving(state);
    // A diagnosis would hide the totals.
    state.open_quietly(board);
}

/// The first few lines that could not be read, and how many more there are.
fn complaint(collection: &Collection) -> Option<String> {
    const NAMED: usize = 3;
    let mut words = collection.problems.first()?.clone();
    for problem in collection.problems.iter().take(NAMED).skip(1) {
        words = format!("{words}\n{problem}");
    }
    if collection.problem_count > NAMED {
        words = format!(
            "{words}\nIn all, {} could not be read.",
            counted(collection.problem_count as u64, "line")
        );
    }
    Some(words)
}

pub(in crate::app) fn fail(state: &mut State, cause: &str) {
    if state.reading.as_ref().is_some_and(Reading::has_puzzles) {
        passes::stop(state, Status::Failed);
    }
    state.refuse(cause);
    state.cancel(Lane::Reader);
    end(state);
}

fn end(state: &mut State) {
    let held = state.reading.take().filter(Reading::has_puzzles).and_then(|reading| reading.held);
    for command in held.unwrap_or_default() {
        crate::app::obey(state, command);
    }
}
