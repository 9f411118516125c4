//! Following a supposition, and remembering the reason for each consequence.

use std::collections::VecDeque;

use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet, Choice};
use crate::logic::evidence::{Ending, Exclusion, Line, Narrowing};

/// Room for the false candidates that wait to be followed, so that the queue seldom grows.
const USUAL_PENDING: usize = 64;

/// Which consequences are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// All that concern the supposed digit.
    SingleDigit,
    /// Those that have one cause, since their choice had only two options to begin with.
    Plain,
    /// All that singles can find.
    Dynamic,
}

#[derive(Clone, Copy)]
enum Cause {
    Supposed,
    OnlyOption(Choice),
    Rival(Candidate),
}

/// What is true and false under some suppositions.
#[derive(Clone)]
pub struct Trail<'a> {
    /// The board before any supposition.
    start: &'a Board,
    /// What is left of it. True candidates stay in it, as the only options of their choices.
    pub left: Board,
    rules: Rules,
    pub on: CandidateSet,
    pub off: CandidateSet,
    causes: [Cause; Candidate::COUNT],
    /// A choice that has lost every option, and the one it lost last.
    pub contradiction: Option<(Choice, Candidate)>,
}

impl<'a> Trail<'a> {
    pub fn new(start: &'a Board, rules: Rules) -> Self {
        Self {
            start,
            left: start.clone(),
            rules,
            on: CandidateSet::EMPTY,
            off: CandidateSet::EMPTY,
            causes: [Cause::Supposed; Candidate::COUNT],
            contradiction: None,
        }
    }

    /// The trail with one more supposition, followed breadth first until it ends or fails.
    pub fn supposing(&self, supposed: Candidate) -> Self {
        let mut trail = self.clone();
        let mut pending = VecDeque::with_capacity(USUAL_PENDING);
        trail.make_true(supposed, Cause::Supposed, &mut pending);
        while trail.contradiction.is_none()
            && let Some(excluded) = pending.pop_front()
        {
            trail.follow(excluded, &mut pending);
        }
        trail
    }

    fn make_true(&mut self, candidate: Candidate, cause: Cause, pending: &mut VecDeque<Candidate>) {
        self.on.insert(candidate);
        self.causes[candidate.index()] = cause;
        let mut exclude = |rival: Candidate| {
            if !self.off.contains(rival) {
                self.off.insert(rival);
                self.causes[rival.index()] = Cause::Rival(candidate);
                pending.push_back(rival);
            }
        };
        if self.rules != Rules::SingleDigit {
            self.left.rivals_in_cell(candidate).for_each(&mut exclude);
        }
        self.left.rivals_in_peers(candidate).for_each(exclude);
    }

    fn follow(&mut self, excluded: Candidate, pending: &mut VecDeque<Candidate>) {
        self.left.remove(excluded);
        // The first choice is the cell's own, which is about other digits.
        let skipped = usize::from(self.rules == Rules::SingleDigit);
        for &choice in &excluded.choices()[skipped..] {
            let only = match self.rules {
                Rules::Plain => self.start.alternative(choice, excluded),
                Rules::SingleDigit | Rules::Dynamic => self.left.only_option(choice),
            };
            match only {
                Some(only) if self.off.contains(only) => {
                    self.contradiction = Some((choice, only));
                    return;
                }
                Some(only) if !self.on.contains(only) => {
                    self.make_true(only, Cause::OnlyOption(choice), pending);
                }
                _ => {}
            }
        }
    }

    /// The true or false candidates that the state of `candidate` directly rests on.
    fn grounds(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let (rival, options) = match self.causes[candidate.index()] {
            Cause::Supposed => (None, None),
            Cause::Rival(rival) => (Some(rival), None),
            Cause::OnlyOption(choice) => (None, Some(self.start.options(choice))),
        };
        options.into_iter().flatten().filter(move |&option| option != candidate).chain(rival)
    }

    /// Visits the goal and all that it rests on, once each and causes first.
    fn trace(&self, goal: Candidate, seen: &mut CandidateSet, visit: &mut impl FnMut(Candidate)) {
        if !seen.contains(goal) {
            seen.insert(goal);
            self.grounds(goal).for_each(|ground| self.trace(ground, seen, visit));
            visit(goal);
        }
    }

    /// How many statements it takes to establish the state of these candidates.
    pub fn length(&self, goals: impl IntoIterator<Item = Candidate>) -> usize {
        let (mut seen, mut length) = (CandidateSet::EMPTY, 0);
        goals.into_iter().for_each(|goal| self.trace(goal, &mut seen, &mut |_| length += 1));
        length
    }

    pub fn exclusion(&self, candidate: Candidate) -> Option<Exclusion> {
        match self.causes[candidate.index()] {
            Cause::Rival(by) => Some(Exclusion { candidate, by }),
            Cause::Supposed | Cause::OnlyOption(_) => None,
        }
    }

    pub fn narrowing(&self, choice: Choice) -> Narrowing {
        let lost = self.start.options(choice).filter_map(|option| self.exclusion(option));
        Narrowing { choice, lost: lost.collect() }
    }

    /// The line from `supposed` to an ending, with just the consequences that `goals` rest on.
    /// Those that were `known` to be true before the supposition are left out.
    pub fn line(
        &self,
        supposed: Candidate,
        known: CandidateSet,
        goals: impl IntoIterator<Item = Candidate>,
        ending: Ending,
    ) -> Line {
        let (mut seen, mut forced) = (known, Vec::new());
        for goal in goals {
            self.trace(goal, &mut seen, &mut |candidate| {
                if let Cause::OnlyOption(choice) = self.causes[candidate.index()] {
                    forced.push((candidate, self.narrowing(choice)));
                }
            });
        }
        Line { supposed, forced, ending }
    }

    /// The line from `supposed` to the choice that has lost every option.
    pub fn refutation(&self, supposed: Candidate, known: CandidateSet, emptied: Choice) -> Line {
        let ending = Ending::Contradiction(self.narrowing(emptied));
        self.line(supposed, known, self.start.options(emptied), ending)
    }
}
