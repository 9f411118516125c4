//! The three searches behind one face, each stopping at its first solution.

use serde::{Deserialize, Serialize};

use crate::grid::Grid;
use crate::solve;
use crate::textbook::{self, Naive, Pruned, Search, Trail};
use crate::words::magnitude;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Naive,
    Pruned,
    Fast,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Naive, Self::Pruned, Self::Fast];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Naive => "Naive",
            Self::Pruned => "Pruned",
            Self::Fast => "Fast",
        }
    }

    /// A number of steps that takes about a millisecond.
    pub(super) const fn burst(self) -> u64 {
        match self {
            Self::Naive => 10_000,
            Self::Pruned => 500_000,
            Self::Fast => 500,
        }
    }
}

/// A search, and the last step that it took.
#[derive(Clone)]
pub(super) enum Run {
    Naive(Naive, Option<textbook::Step>),
    Pruned(Pruned, Option<textbook::Step>),
    Fast(Box<solve::Steps>, Option<solve::Step>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Solved,
    /// Everything has been tried, so there is no solution.
    Exhausted,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub steps: u64,
    pub placements: u64,
    pub retreats: u64,
    pub depth: usize,
}

impl Run {
    pub fn new(clues: &Grid, method: Method) -> Self {
        match method {
            Method::Naive => Self::Naive(Naive::new(clues), None),
            Method::Pruned => Self::Pruned(Pruned::new(clues), None),
            Method::Fast => Self::Fast(Box::new(solve::steps(clues)), None),
        }
    }

    /// Takes so many steps, or fewer if the search ends.
    pub fn advance(&mut self, steps: u64) {
        if self.ending().is_some() {
            return;
        }
        match self {
            Self::Naive(search, last) => *last = search.advance(steps).or(*last),
            Self::Pruned(search, last) => *last = search.advance(steps).or(*last),
            Self::Fast(search, last) => {
                for (_, step) in (0..steps).zip(search) {
                    *last = Some(step);
                    if step == solve::Step::Solved {
                        break;
                    }
                }
            }
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let exhausted = match self {
            Self::Naive(_, Some(textbook::Step::Solved))
            | Self::Pruned(_, Some(textbook::Step::Solved))
            | Self::Fast(_, Some(solve::Step::Solved)) => return Some(Ending::Solved),
            Self::Fast(search, _) => search.clone().next().is_none(),
            _ => self.trail().is_some_and(Trail::is_finished),
        };
        exhausted.then_some(Ending::Exhausted)
    }

    pub fn grid(&self) -> &Grid {
        match self {
            Self::Naive(search, _) => search.trail().grid(),
            Self::Pruned(search, _) => search.trail().grid(),
            Self::Fast(search, _) => search.grid(),
        }
    }

    pub fn tally(&self) -> Tally {
        let of_trail = |trail: &Trail| {
            let counts = trail.counts();
            Tally {
                steps: counts.steps(),
                placements: counts.placements,
                retreats: counts.retreats,
                depth: trail.depth(),
            }
        };
        match self {
            Self::Naive(search, _) => of_trail(search.trail()),
            Self::Pruned(search, _) => of_trail(search.trail()),
            Self::Fast(search, _) => {
                let solve::Counts { steps, placements, retreats, .. } = search.counts();
                Tally { steps, placements, retreats, depth: search.depth() }
            }
        }
    }

    /// Where a textbook search has got to.
    pub fn trail(&self) -> Option<&Trail> {
        match self {
            Self::Naive(search, _) => Some(search.trail()),
            Self::Pruned(search, _) => Some(search.trail()),
            Self::Fast(..) => None,
        }
    }

    /// How far an unfinished search has got, and how much there is to search.
    pub fn progress(&self) -> String {
        let Some(trail) = self.trail() else { return String::new() };
        let share = match trail.explored() * 100.0 {
            ..0.01 => "Under 0.01".into(),
            percent => format!("{:.2}", percent.min(99.99)),
        };
        format!("{share}% of {} fillings ruled out.", magnitude(trail.search_space()))
    }
}
