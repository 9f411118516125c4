//! The pool of workers. One takes far longer to start than most jobs take, so a job goes to the
//! first that is free, and a spare is kept.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Event;

use super::worker::{News, Program, Status, Worker};
use crate::app::{Action, Lane};
use crate::web::clock::now;
use crate::web::dom::{Sender, later};

/// The first spare starts once the grid is on screen.
const FIRST_TICK_MS: u32 = 200;
/// A worker can die with no event. Those that work on files answer many times a second, or every
/// few seconds when rating, so this much silence means death. It is counted in ticks, which stop
/// while the device sleeps.
const MOST_SILENT_SECONDS: u32 = 20;
/// A download can stall with no event, and keys pressed after a paste wait for it.
const MOST_STARTING_SECONDS: u32 = 30;
/// Every spare but one is ended after this long, to free its memory.
const MOST_SPARE_SECONDS: u32 = 3;

#[derive(Clone)]
pub struct Workers {
    /// Yew queues what is sent, so the pool may stay borrowed meanwhile.
    send: Sender,
    pool: Rc<RefCell<Pool>>,
}

#[derive(Default)]
struct Pool {
    workers: Vec<Worker>,
    /// The requests that no worker is free for, oldest first.
    waiting: Vec<(Lane, Vec<u8>)>,
    /// Whether the last start failed. The next is then left until a job needs it.
    cannot_start: bool,
}

impl Workers {
    pub fn new(send: &Sender) -> Self {
        let workers = Self { send: send.clone(), pool: Rc::default() };
        workers.clone().tick_after(FIRST_TICK_MS);
        workers
    }

    pub fn run(&self, lane: Lane, request: Vec<u8>) {
        let mut pool = self.pool.borrow_mut();
        pool.waiting.push((lane, request));
        pool.hand_out();
        let program = Program::of(lane);
        let waiting = pool.waiting.iter().filter(|(lane, _)| Program::of(*lane) == program);
        if waiting.count() > pool.spares(program) {
            self.start(&mut pool, program);
        }
    }

    /// Makes the lane's worker a spare.
    pub fn release(&self, lane: Lane) {
        let mut pool = self.pool.borrow_mut();
        if let Some(worker) = pool.workers.iter_mut().find(|worker| worker.lane == Some(lane)) {
            worker.lane = None;
        }
        pool.hand_out();
    }

    pub fn terminate(&self, lane: Lane) {
        let mut pool = self.pool.borrow_mut();
        pool.workers.retain(|worker| worker.lane != Some(lane));
        pool.waiting.retain(|(waiting, _)| *waiting != lane);
    }

    fn start(&self, pool: &mut Pool, program: Program) {
        let workers = self.clone();
        match Worker::start(program, move |event| workers.hear(event)) {
            Some(worker) => pool.workers.push(worker),
            None => self.report_failed_start(pool, program),
        }
    }

    fn report_failure(&self, pool: &mut Pool, index: usize) {
        match pool.workers.remove(index) {
            Worker { lane: Some(lane), .. } => self.send.emit(Action::Crashed(lane)),
            Worker { program, .. } => self.report_failed_start(pool, program),
        }
    }

    fn report_failed_start(&self, pool: &mut Pool, program: Program) {
        pool.cannot_start = true;
        for &(lane, _) in pool.waiting.iter().filter(|(lane, _)| Program::of(*lane) == program) {
            self.send.emit(Action::Crashed(lane));
        }
    }

    fn hear(&self, event: &Event) {
        let mut pool = self.pool.borrow_mut();
        let source = pool.workers.iter().position(|worker| worker.is_source_of(event));
        let Some(index) = source else { return };
        match pool.workers[index].hear(event) {
            News::Started => {
                pool.cannot_start = false;
                pool.hand_out();
            }
            News::Replied(id, response) => {
                self.send.emit(Action::Replied { id, response, now_ms: now() as u64 })
            }
            News::Failed => self.report_failure(&mut pool, index),
        }
    }

    fn tick_after(self, milliseconds: u32) {
        let tick = move || {
            self.tend();
            self.tick_after(1000);
        };
        later(milliseconds, Box::new(tick)).forget();
    }

    /// Gives up on a worker that has gone silent, and leaves one spare.
    fn tend(&self) {
        let mut pool = self.pool.borrow_mut();
        pool.workers.iter_mut().for_each(|worker| worker.seconds += 1);
        if let Some(index) = pool.workers.iter().position(is_overdue) {
            self.report_failure(&mut pool, index);
        }
        let is_stale = |worker: &Worker| {
            (worker.lane, worker.status) == (None, Status::Idle)
                && worker.seconds >= MOST_SPARE_SECONDS
        };
        while pool.spares(Program::Jobs) > 1
            && let Some(index) = pool.workers.iter().rposition(is_stale)
        {
            pool.workers.remove(index);
        }
        if pool.spares(Program::Jobs) == 0 && !pool.cannot_start {
            self.start(&mut pool, Program::Jobs);
        }
    }
}

fn is_overdue(worker: &Worker) -> bool {
    match (worker.status, worker.lane) {
        (Status::Starting, _) => worker.seconds > MOST_STARTING_SECONDS,
        (Status::Busy, Some(Lane::Reader | Lane::Batch(_))) => worker.seconds > MOST_SILENT_SECONDS,
        _ => false,
    }
}

impl Pool {
    /// How many workers belong to no lane, whether they have started or not.
    fn spares(&self, program: Program) -> usize {
        self.workers
            .iter()
            .filter(|worker| worker.lane.is_none() && worker.program == program)
            .count()
    }

    /// Gives each waiting request to its lane's own worker, or else to a spare that has started.
    fn hand_out(&mut self) {
        let workers = &mut self.workers;
        self.waiting.retain(|&(lane, ref request)| {
            let is_free = |worker: &Worker| {
                (worker.lane, worker.status, worker.program)
                    == (None, Status::Idle, Program::of(lane))
            };
            let own = workers.iter().position(|worker| worker.lane == Some(lane));
            let chosen = own.or_else(|| workers.iter().position(is_free));
            chosen.map(|index| workers[index].give(lane, request)).is_none()
        });
    }
}
