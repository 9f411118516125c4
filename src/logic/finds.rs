//! Where finders put their steps.

use super::Level;
use super::step::{Outcome, Step};

pub struct Finds {
    ceiling: Level,
    /// Whether each find lowers the ceiling, so that only a simpler one can follow it.
    seeks_simplest: bool,
    steps: Vec<Step>,
}

impl Finds {
    /// Keeps every step.
    pub fn all() -> Self {
        Self { ceiling: Level::MAX, seeks_simplest: false, steps: Vec::new() }
    }

    /// Keeps a step only if it is simpler than those before it, and not above the ceiling.
    pub fn ever_simpler(ceiling: Level) -> Self {
        Self { ceiling, seeks_simplest: true, steps: Vec::new() }
    }

    /// Whether a step of this level is still worth looking for.
    pub fn wants(&self, level: Level) -> bool {
        level <= self.ceiling
    }

    /// Keeps a step, unless it is too hard or changes nothing.
    pub fn offer(&mut self, step: Step) {
        let is_idle = matches!(step.outcome, Outcome::Remove(removed) if removed.is_empty());
        if is_idle || !self.wants(step.level) {
            return;
        }
        if self.seeks_simplest {
            self.ceiling = Level::from_tenths(step.level.tenths() - 1);
        }
        self.steps.push(step);
    }

    /// The steps kept, in the order that they were offered.
    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
