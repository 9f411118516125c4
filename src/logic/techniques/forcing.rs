//! Forcing chains: suppose each candidate in turn. One that leads to a contradiction is false, and
//! whatever follows from every option of a choice is true.

use super::trail::{Rules, Trail};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet, Choice};
use crate::logic::evidence::{Ending, Evidence};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

pub fn single_digit(board: &Board, finds: &mut Finds) {
    find(board, finds, Technique::SingleDigitForcingChain, Rules::SingleDigit);
}

pub fn plain(board: &Board, finds: &mut Finds) {
    find(board, finds, Technique::ForcingChain, Rules::Plain);
}

pub fn dynamic(board: &Board, finds: &mut Finds) {
    find(board, finds, Technique::DynamicForcingChain, Rules::Dynamic);
}

#[derive(Clone, Copy)]
enum Argument {
    /// Supposing the candidate empties the choice.
    Refutation(Candidate, Choice),
    /// Every option of the choice makes the candidate true, or every one makes it false.
    Agreement(Choice, Candidate),
}

/// The trail of every candidate on a board.
struct Trails<'a> {
    board: &'a Board,
    trails: Vec<Trail<'a>>,
    /// Each candidate's place in `trails`.
    places: [u16; Candidate::COUNT],
}

/// Offers the shortest argument.
fn find(board: &Board, finds: &mut Finds, technique: Technique, rules: Rules) {
    let trails = Trails::new(board, rules);
    let refutations = board.candidates().iter().filter_map(|it| trails.refutation(it));
    let choices = Choice::all().filter(|_| rules != Rules::SingleDigit);
    let agreements = choices.flat_map(|choice| trails.agreements(choice));
    if let Some((length, argument)) = refutations.chain(agreements).min_by_key(|it| it.0) {
        let (outcome, evidence) = trails.spell_out(argument);
        let level = technique.level().plus_length(length);
        finds.offer(Step::new(technique, outcome, evidence).at(level));
    }
}

impl<'a> Trails<'a> {
    fn new(board: &'a Board, rules: Rules) -> Self {
        let blank = Trail::new(board, rules);
        let mut trails = Vec::with_capacity(board.candidates().len());
        let mut places = [0; Candidate::COUNT];
        for candidate in board.candidates().iter() {
            places[candidate.index()] = trails.len() as u16;
            trails.push(blank.supposing(candidate));
        }
        Self { board, trails, places }
    }

    fn of(&self, supposed: Candidate) -> &Trail<'a> {
        &self.trails[usize::from(self.places[supposed.index()])]
    }

    /// Its length is that of two chains, which make the last option true and false.
    fn refutation(&self, supposed: Candidate) -> Option<(usize, Argument)> {
        let trail = self.of(supposed);
        let (choice, last) = trail.contradiction?;
        let others = self.board.options(choice).filter(|&option| option != last);
        let length = trail.length(others) + 1 + trail.length([last]);
        Some((length, Argument::Refutation(supposed, choice)))
    }

    fn agreements(&self, choice: Choice) -> impl Iterator<Item = (usize, Argument)> {
        let trails = move || self.board.options(choice).map(|option| self.of(option));
        let common = trails().map(|it| (it.on, it.off)).reduce(|a, b| (a.0 & b.0, a.1 & b.1));
        common.into_iter().flat_map(|(on, off)| (on | off).iter()).map(move |goal| {
            (trails().map(|trail| trail.length([goal])).sum(), Argument::Agreement(choice, goal))
        })
    }

    fn spell_out(&self, argument: Argument) -> (Outcome, Evidence) {
        match argument {
            Argument::Refutation(supposed, emptied) => {
                let line = self.of(supposed).refutation(supposed, CandidateSet::EMPTY, emptied);
                (Outcome::remove_one(supposed), Evidence::Refutation(line))
            }
            Argument::Agreement(choice, goal) => {
                let line = |option| {
                    let trail = self.of(option);
                    let ending = trail.exclusion(goal).map_or(Ending::Placement, Ending::Exclusion);
                    trail.line(option, CandidateSet::EMPTY, [goal], ending)
                };
                let is_true = self.board.options(choice).all(|it| self.of(it).on.contains(goal));
                let lines = self.board.options(choice).map(line).collect();
                let outcome =
                    if is_true { Outcome::Place(goal) } else { Outcome::remove_one(goal) };
                (outcome, Evidence::Agreement(choice, lines))
            }
        }
    }
}
