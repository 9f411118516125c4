//! One deduction.

use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use super::evidence::Evidence;
use super::{Level, Technique};

/// What a technique found, and what follows from it.
#[derive(Clone)]
pub struct Step {
    pub technique: Technique,
    pub level: Level,
    pub outcome: Outcome,
    pub evidence: Evidence,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Place(Candidate),
    Remove(CandidateSet),
}

impl Outcome {
    pub fn remove_one(candidate: Candidate) -> Self {
        Self::Remove(CandidateSet::from_iter([candidate]))
    }

    pub fn placed(self) -> Option<Candidate> {
        match self {
            Self::Place(candidate) => Some(candidate),
            Self::Remove(_) => None,
        }
    }

    pub fn removed(self) -> CandidateSet {
        match self {
            Self::Place(_) => CandidateSet::EMPTY,
            Self::Remove(candidates) => candidates,
        }
    }

    /// Every candidate that is off the board afterwards for this reason.
    pub fn clears(self) -> CandidateSet {
        self.placed().map_or(self.removed(), Candidate::reach)
    }
}

impl Step {
    /// A step at its technique's lowest level.
    pub fn new(technique: Technique, outcome: Outcome, evidence: Evidence) -> Self {
        Self { technique, level: technique.level(), outcome, evidence }
    }

    pub fn at(self, level: Level) -> Self {
        Self { level, ..self }
    }

    pub fn apply(&self, board: &mut Board) {
        match self.outcome {
            Outcome::Place(candidate) => board.place(candidate),
            Outcome::Remove(candidates) => candidates.iter().for_each(|gone| board.remove(gone)),
        }
    }
}
