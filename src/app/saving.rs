//! Keeping every puzzle safe.
//!
//! A page never writes to a record that it did not create. It resumes one, and saves the first
//! change under a new id. So tabs cannot overwrite each other, and a record that cannot be read is
//! never touched.

use super::history::History;
use super::record::{self, Record, RecordId, Stored};
use super::{Board, Effect, State};
use crate::grid::{Grid, Unit};

/// How many records of each [`Class`] are kept.
const KEPT: usize = 10;
/// How many steps of earlier puzzles Undo can reach. Their own records have the rest.
const INHERITED_STEPS: usize = 100;

#[derive(Default)]
pub struct Saving {
    /// Where this page writes, once it has something to write.
    own: Option<RecordId>,
    /// How many records this page has started.
    started: usize,
    /// The puzzles to offer again, newest first.
    pub recent: Vec<Recent>,
    /// How many stored records are damaged or from a newer version.
    pub unreadable: usize,
    /// Whether the last save failed.
    pub failing: bool,
    /// Whether the person has dismissed the warning about that.
    pub is_warning_dismissed: bool,
}

pub struct Recent {
    id: RecordId,
    pub record: Record,
}

/// Each class is pruned by itself, so a run of links cannot push out a half-solved puzzle.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    /// Empty, or carried on by a newer record. Another tab may still want it on a reload.
    Spent,
    CluesOnly,
    WithWorking,
}

pub(super) fn start(state: &mut State, resume: Option<RecordId>, stored: Vec<Stored>) {
    let records = read(state, stored);
    let held = records.iter().find(|recent| Some(recent.id) == resume);
    if let Some(Recent { id, record }) = held.or(records.first()) {
        state.history = record.history.clone();
        state.emit(Effect::Hold(*id));
        state.reassess(&Grid::EMPTY);
        state.mode = state.board().likely_mode();
        // A clue in the last row shows that the typing had got to the end.
        state.typing = !state.clues().filled().intersects(Unit::row(8).cells());
        state.cursor = record.history.steps()[record.history.present()].cursor;
    } else if state.saving.unreadable > 0 {
        state.alert = Some(
            "A saved puzzle is damaged or from a newer version. It has been left as it is.".into(),
        );
    }
    shelve(state, records, resume);
}

pub(super) fn list(state: &mut State, stored: Vec<Stored>) {
    let records = read(state, stored);
    shelve(state, records, state.saving.own);
}

/// The records that can be read, newest first.
fn read(state: &mut State, stored: Vec<Stored>) -> Vec<Recent> {
    let mut records: Vec<Recent> = Vec::new();
    for Stored { id, text } in &stored {
        if let Some(record) = record::decode(text) {
            let place = records.partition_point(|newer| newer.record.saved_at > record.saved_at);
            records.insert(place, Recent { id: *id, record });
        }
    }
    state.saving.unreadable = stored.len() - records.len();
    records
}

/// Lists the records worth offering, and forgets the oldest.
fn shelve(state: &mut State, records: Vec<Recent>, in_use: Option<RecordId>) {
    let mut counts = [0; 3];
    let mut offered: Vec<Recent> = Vec::new();
    for recent in records {
        let class = classify(recent.record.history.board(), &offered);
        counts[class as usize] += 1;
        if counts[class as usize] > KEPT && Some(recent.id) != in_use {
            state.emit(Effect::Forget(recent.id));
        } else if class != Class::Spent {
            offered.push(recent);
        }
    }
    state.saving.recent = offered;
}

fn classify(board: &Board, newer: &[Recent]) -> Class {
    let is_carried_on = newer.iter().any(|newer| carries_on(&newer.record.history, board));
    if *board == Board::default() || is_carried_on {
        Class::Spent
    } else if board.has_working() {
        Class::WithWorking
    } else {
        Class::CluesOnly
    }
}

/// Whether a history went on from this board. To have passed through it is not enough: a record
/// inherits steps from the puzzle before, which may be the same one begun afresh.
fn carries_on(history: &History, board: &Board) -> bool {
    let (now, clues) = (history.board(), board.position.clues);
    let Some(place) = history.steps().iter().rposition(|step| step.board == *board) else {
        return false;
    };
    let since = history.steps().get(place..=history.present()).unwrap_or_default();
    now.position.clues.only(clues.filled()) == clues
        && now.has_working() >= board.has_working()
        && since.windows(2).all(|pair| pair[0].board.working_lost_in(&pair[1].board).len() <= 1)
}

pub(super) fn save(state: &mut State) {
    let id = *state.saving.own.get_or_insert_with(|| state.random.u32(..));
    state.emit(Effect::Save(id));
}

/// Leaves the present record as it is: the next save starts another.
fn start_new_record(state: &mut State) {
    state.saving.own = None;
    state.saving.started += 1;
    if state.saving.started.is_multiple_of(KEPT) {
        state.emit(Effect::ListStored);
    }
}

/// Starts a record for a puzzle that is about to replace the one on the board.
pub(super) fn turn_page(state: &mut State) {
    start_new_record(state);
    if !state.saving.failing {
        state.history.shorten(INHERITED_STEPS);
    }
}

pub(super) fn saved(state: &mut State, succeeded: bool) {
    state.saving.failing = !succeeded;
    state.saving.is_warning_dismissed &= !succeeded;
}

/// Opens a recent puzzle with its own undo history. The one on the board has its own record, unless
/// saving fails: then it must stay within reach of Undo.
pub(super) fn reopen(state: &mut State, index: usize) {
    let Some(Recent { record, .. }) = state.saving.recent.get(index) else { return };
    if state.saving.failing {
        return state.open(*record.history.board());
    }
    let before = *state.clues();
    state.history = record.history.clone();
    start_new_record(state);
    save(state);
    state.reassess(&before);
    state.greet_puzzle();
    state.finish_typing();
}
