//! The three methods timed on one puzzle.

use std::hint::black_box;

use serde::{Deserialize, Serialize};

use super::search::{Ending, Run, Tally};
use super::{Clock, Method, SLICE_MS};
use crate::grid::Grid;
use crate::solve;
use crate::words::duration;

/// Browsers blur their clocks, so anything shorter than this is repeated and averaged.
const SHORTEST_MEASURABLE_MS: f64 = 10.0;
/// A run that has not finished by now is given up, to spare the battery.
const LONGEST_MS: f64 = 20_000.0;

/// One line of the table.
#[derive(Serialize, Deserialize)]
pub struct Standing {
    pub method: Method,
    pub tally: Tally,
    pub time: String,
    /// How it ended, or how far it has got.
    pub outcome: String,
    pub is_running: bool,
}

#[derive(Default)]
pub(super) struct Race {
    clues: Grid,
    runners: Vec<Runner>,
}

struct Runner {
    method: Method,
    run: Run,
    spent_ms: f64,
}

impl Race {
    pub fn new(clues: Grid) -> Self {
        let runner =
            |method: Method| Runner { method, run: Run::new(&clues, method), spent_ms: 0.0 };
        Self { clues, runners: Method::ALL.map(runner).into() }
    }

    pub fn run_slice(&mut self, clock: Clock) -> Vec<Standing> {
        for runner in self.runners.iter_mut().filter(|runner| runner.is_running()) {
            let started = clock();
            while runner.run.ending().is_none() && clock() - started < SLICE_MS {
                runner.run.advance(runner.method.burst());
            }
            runner.spent_ms += clock() - started;
            if runner.run.ending().is_some()
                && (runner.spent_ms < SHORTEST_MEASURABLE_MS || runner.method == Method::Fast)
            {
                runner.spent_ms = average_time(&self.clues, runner.method, clock);
            }
        }
        self.runners.iter().map(Runner::standing).collect()
    }
}

impl Runner {
    fn is_running(&self) -> bool {
        self.run.ending().is_none() && self.spent_ms < LONGEST_MS
    }

    fn standing(&self) -> Standing {
        let outcome = match self.run.ending() {
            Some(Ending::Solved) => "Solved.".into(),
            Some(Ending::Exhausted) => "No solution.".into(),
            None => format!("Not finished. {}", self.run.progress()),
        };
        let (method, tally) = (self.method, self.run.tally());
        Standing {
            method,
            tally,
            time: duration(self.spent_ms),
            outcome,
            is_running: self.is_running(),
        }
    }
}

/// The fast search is timed as Solve runs it, with nobody watching.
fn average_time(clues: &Grid, method: Method, clock: Clock) -> f64 {
    let mut repeats = 1;
    loop {
        let started = clock();
        for _ in 0..repeats {
            match method {
                Method::Fast => _ = black_box(solve::solutions(black_box(clues)).next()),
                _ => black_box(&mut Run::new(black_box(clues), method)).advance(u64::MAX),
            }
        }
        let spent = clock() - started;
        if spent >= SHORTEST_MEASURABLE_MS {
            return spent / f64::from(repeats);
        }
        repeats *= 2;
    }
}
