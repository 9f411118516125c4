//! Counting solutions, a slice at a time.

use serde::{Deserialize, Serialize};

use crate::diagnose::{COUNT_LIMIT, Count};
use crate::grid::Grid;
use crate::solve::{self, Solutions};

const BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 10_000;

/// How many solutions there are: exactly this number, or else more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    pub number: u64,
    pub is_exact: bool,
}

impl From<Count> for Counted {
    fn from(count: Count) -> Self {
        match count {
            Count::Exactly(number) => Self { number: number.into(), is_exact: true },
            Count::OverLimit => Self { number: COUNT_LIMIT.into(), is_exact: false },
        }
    }
}

pub(super) struct Counter {
    solutions: Solutions,
    seen: u64,
}

impl Counter {
    pub fn new(clues: &Grid) -> Self {
        Self { solutions: solve::solutions(clues), seen: 0 }
    }

    pub fn count_on(&mut self, has_time: impl Fn() -> bool) -> Counted {
        loop {
            let found = self.solutions.count_up_to(BETWEEN_LOOKS_AT_THE_CLOCK);
            self.seen += found;
            if found < BETWEEN_LOOKS_AT_THE_CLOCK {
                return Counted { number: self.seen, is_exact: true };
            }
            if !has_time() {
                // The last one seen may be the last there is.
                return Counted { number: self.seen - 1, is_exact: false };
            }
        }
    }
}
