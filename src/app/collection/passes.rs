//! Solving, rating and exporting a collection, in spans shared among workers.

use std::ops::Range;

use super::store::CHUNK_ROWS;
use crate::app::{Effect, Lane, State};
use crate::job::Request;
use crate::job::rows::{Pass, ROW_BYTES};

/// A span should take about this long: enough to dwarf the messages, and short enough to share evenly.
const SPAN_MS: u32 = 40;
const MOST_WORKERS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    Running,
    #[default]
    Done,
    Cancelled,
    Failed,
}

/// One pass over all the rows.
#[derive(Default)]
pub struct Task {
    pub pass: Pass,
    pub status: Status,
    /// How many rows have come back.
    pub done: usize,
    /// The first row that has never been taken.
    next: usize,
    /// Rows before that which no worker has, the next to hand out last.
    left_over: Vec<Range<usize>>,
    span_rows: usize,
    /// The rows that each worker has.
    spans: [Range<usize>; MOST_WORKERS],
    started_ms: Option<u64>,
    pub elapsed_ms: u64,
}

impl Task {
    pub fn is_running(&self) -> bool {
        self.status == Status::Running
    }

    /// Rows that no worker has, out of the `len` read so far.
    fn take_rows(&mut self, len: usize) -> Option<Range<usize>> {
        self.left_over
            .pop()
            .or_else(|| (self.next < len).then(|| std::mem::replace(&mut self.next, len)..len))
    }

    fn give_back(&mut self, rows: Range<usize>) {
        if !rows.is_empty() {
            self.left_over.push(rows);
        }
    }
}

pub(super) fn begin_solving(state: &mut State) {
    begin(state, Pass::Solve, 256);
}

pub(super) fn begin_rating(state: &mut State) {
    begin(state, Pass::Rate, 1);
}

pub(super) fn begin_export(state: &mut State) {
    let rated = state.collection.as_ref().is_some_and(|collection| collection.is_rated);
    state.emit(Effect::BeginDownload);
    begin(state, Pass::Export { rated, with_header: true }, 1024);
}

/// The first spans have `span_rows`, few enough for the slowest of puzzles.
fn begin(state: &mut State, pass: Pass, span_rows: usize) {
    if let Some(collection) = &mut state.collection {
        collection.task = Task { pass, status: Status::Running, span_rows, ..Task::default() };
    }
    share_out(state);
}

/// Gives every idle worker a span, and ends the task once all rows are read and back.
pub(super) fn share_out(state: &mut State) {
    for worker in 0..state.cores.clamp(1, MOST_WORKERS) {
        let is_busy = state.is_busy(Lane::Batch(worker));
        let Some(collection) = &mut state.collection else { return };
        let task = &mut collection.task;
        // The CSV must come back in order, so one worker writes it.
        let is_wanted = worker == 0 || !matches!(task.pass, Pass::Export { .. });
        if task.is_running()
            && is_wanted
            && !is_busy
            && let Some(wanted) = task.take_rows(collection.store.len())
        {
            let rows = collection.store.span(wanted.start, wanted.len().min(task.span_rows));
            let request = Request::Process(task.pass, rows.as_flattened().to_vec().into());
            let end = wanted.start + rows.len();
            task.spans[worker] = wanted.start..end;
            task.give_back(end..wanted.end);
            if let Pass::Export { with_header, .. } = &mut task.pass {
                *with_header = false;
            }
            state.start(Lane::Batch(worker), request);
        }
    }
    finish_if_done(state);
}

pub(in crate::app) fn processed(
    state: &mut State,
    worker: usize,
    bytes: Vec<u8>,
    took_ms: u32,
    now_ms: u64,
) {
    let Some(collection) = &mut state.collection else { return };
    let task = &mut collection.task;
    let Range { start, end } = task.spans[worker];
    let rows = if task.pass == Pass::Rate { bytes.len() / ROW_BYTES } else { end - start };
    task.give_back(start + rows..end);
    task.done += rows;
    task.elapsed_ms =
        now_ms - *task.started_ms.get_or_insert(now_ms.saturating_sub(took_ms.into()));
    task.span_rows = (rows * SPAN_MS as usize / took_ms.max(1) as usize)
        .clamp(1, task.span_rows.min(CHUNK_ROWS) * 4);
    match task.pass {
        Pass::Export { .. } => state.emit(Effect::AddToDownload(bytes)),
        Pass::Solve | Pass::Rate => collection.store.replace(start, &bytes),
    }
    share_out(state);
}

fn finish_if_done(state: &mut State) {
    let is_reading = state.reading.as_ref().is_some_and(|reading| reading.has_puzzles());
    let Some(collection) = &mut state.collection else { return };
    if collection.task.is_running() && !is_reading && collection.task.done == collection.store.len()
    {
        match collection.task.pass {
            Pass::Solve => collection.is_solved = true,
            Pass::Rate => collection.is_rated = true,
            Pass::Export { .. } => {
                state.emit(Effect::FinishDownload("ninefold-results.csv".into()))
            }
        }
        stop(state, Status::Done);
    }
}

pub(super) fn stop(state: &mut State, status: Status) {
    if let Some(collection) =
        state.collection.as_mut().filter(|collection| collection.task.is_running())
    {
        collection.task.status = status;
        (0..MOST_WORKERS).for_each(|worker| state.dismiss_worker(Lane::Batch(worker)));
        state.ask_for_rating();
    }
}
