//! What a worker can do.
//!
//! A long job is a series of requests, each answered after a slice of work. So the page hears of
//! progress, and pauses simply by not asking.

mod advice;
mod count;
pub mod import;
pub mod picture;
pub mod print;
pub mod race;
mod replay;
pub mod rows;
mod search;
pub mod watch;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use advice::{Findings, Question, Suggestion};
pub use count::Counted;
pub use search::Method;

use crate::generate;
use crate::grid::{Grid, Position};
use crate::logic::{Difficulty, Hint, Walkthrough};

/// Numbers a request, so that a late reply can be told from the one awaited.
pub type JobId = u32;

/// Gives the time in milliseconds.
pub type Clock = fn() -> f64;

/// How long a slice of a long job lasts.
const SLICE_MS: f64 = 30.0;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Diagnose(Grid),
    /// Count solutions for a slice, starting afresh if there are clues.
    Count(Option<Grid>),
    Rate(Grid),
    Advise(Box<Position>, Question),
    /// Move a search toward this step, for a slice.
    Watch {
        clues: Grid,
        method: Method,
        step: u64,
    },
    /// Run all the methods for a slice, starting afresh if there are clues.
    Race(Option<Grid>),
    Read {
        bytes: ByteBuf,
        is_first: bool,
        is_last: bool,
    },
    Process(rows::Pass, ByteBuf),
    Generate(Difficulty, u32),
    Print(print::Order),
}

#[derive(Serialize, Deserialize)]
pub enum Response {
    Diagnosed(Box<Findings>),
    Counted(Counted),
    Rated(String),
    Hint(Hint),
    Steps(Walkthrough),
    Frame(Box<watch::Frame>),
    Raced(Vec<race::Standing>),
    Read(import::Batch),
    Processed {
        bytes: ByteBuf,
        took_ms: u32,
    },
    Generated(Grid, u32),
    /// Pages of HTML.
    Printed(String),
    /// From the picture worker: what it saw, or why the file is no picture.
    Picture(Result<Box<picture::Seen>, String>),
}

/// What a worker remembers from one slice to the next.
pub struct Session {
    clock: Clock,
    counter: Option<count::Counter>,
    replay: Option<replay::Replay>,
    race: race::Race,
    import: import::Import,
}

impl Session {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            counter: None,
            replay: None,
            race: Default::default(),
            import: Default::default(),
        }
    }

    pub fn run(&mut self, request: Request) -> Response {
        let clock = self.clock;
        let started = clock();
        let has_time = move || clock() - started < SLICE_MS;
        match request {
            Request::Diagnose(clues) => Response::Diagnosed(Box::new(Findings::of(&clues))),
            Request::Count(clues) => {
                if let Some(clues) = clues {
                    self.counter = Some(count::Counter::new(&clues));
                }
                let counted = self.counter.as_mut().map(|counter| counter.count_on(has_time));
                Response::Counted(counted.unwrap_or_default())
            }
            Request::Rate(clues) => Response::Rated(advice::rating(&clues)),
            Request::Advise(position, question) => advice::answer(&position, question),
            Request::Watch { clues, method, step } => {
                let replay = self.replay.take().filter(|replay| replay.is_of(&clues, method));
                let replay = self
                    .replay
                    .insert(replay.unwrap_or_else(|| replay::Replay::new(clues, method)));
                replay.seek(step, has_time);
                Response::Frame(Box::new(watch::Frame::of(replay)))
            }
            Request::Race(clues) => {
                if let Some(clues) = clues {
                    self.race = race::Race::new(clues);
                }
                Response::Raced(self.race.run_slice(clock))
            }
            Request::Read { bytes, is_first, is_last } => {
                if is_first {
                    self.import = import::Import::default();
                }
                Response::Read(self.import.read(&bytes, is_last))
            }
            Request::Process(pass, rows) => {
                let bytes = rows::process(pass, rows.into_vec(), has_time).into();
                Response::Processed { bytes, took_ms: (clock() - started) as u32 }
            }
            Request::Generate(difficulty, seed) => {
                Response::Generated(generate::puzzle(difficulty, seed.into()), seed)
            }
            Request::Print(order) => Response::Printed(print::pages(&order)),
        }
    }
}
