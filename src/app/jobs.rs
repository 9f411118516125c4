//! Which workers are busy, and with what.

use super::{Effect, State};
use crate::job::{JobId, Request};

/// A line of work. It does one job at a time, and keeps its worker until it releases or ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// For the open panel.
    Panel,
    /// For the open sheet.
    Sheet,
    Rating,
    Reader,
    Picture,
    /// One of those that share a collection.
    Batch(usize),
}

#[derive(Default)]
pub struct Jobs {
    last_id: JobId,
    running: Vec<(Lane, JobId)>,
}

impl State {
    /// Starts a job in place of any that the lane is still doing.
    pub(super) fn start(&mut self, lane: Lane, request: Request) {
        let id = self.claim(lane);
        self.emit(Effect::Run { lane, id, request });
    }

    /// Frees the lane, and numbers its next job.
    pub(super) fn claim(&mut self, lane: Lane) -> JobId {
        self.cancel(lane);
        self.jobs.last_id += 1;
        self.jobs.running.push((lane, self.jobs.last_id));
        self.jobs.last_id
    }

    pub(super) fn cancel(&mut self, lane: Lane) {
        if self.is_busy(lane) {
            self.dismiss_worker(lane);
        }
    }

    /// Ends the lane's worker, busy or not, and frees its memory.
    pub(super) fn dismiss_worker(&mut self, lane: Lane) {
        self.jobs.running.retain(|&(busy, _)| busy != lane);
        self.emit(Effect::Terminate(lane));
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.jobs.running.iter().any(|&(busy, _)| busy == lane)
    }

    /// The lane whose job this was, unless the job has since been cancelled.
    pub(super) fn finish(&mut self, id: JobId) -> Option<Lane> {
        let index = self.jobs.running.iter().position(|&(_, running)| running == id)?;
        let (lane, _) = self.jobs.running.remove(index);
        // Their jobs do not follow on from one another.
        if matches!(lane, Lane::Rating | Lane::Batch(_)) {
            self.emit(Effect::Release(lane));
        }
        Some(lane)
    }
}
