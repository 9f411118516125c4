//! The last resort: suppose a candidate and, when its consequences run out, try each option of
//! some choice in turn, until every case has ended in a contradiction.

use std::cmp::Reverse;

use itertools::Itertools;

use super::trail::{Rules, Trail};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, Choice};
use crate::logic::evidence::{Ending, Evidence, Line};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};

/// How many suppositions are compared: more than there are cells, so that some must be false.
const SHORTLIST: usize = 82;

/// The longest argument, in consequences and cases. It bounds the work on a grid that has no
/// solution. The hardest known puzzles need under 200.
const LONGEST: usize = 2000;

/// The least that two cases are taken to need, which saves looking for them when little is left.
const SHORTEST_SPLIT: usize = 8;

/// Each case past two adds a tenth to the level, up to this many.
const MOST_TENTHS: usize = 19;

/// Offers the shortest refutation among the suppositions that go furthest by themselves.
pub fn find(board: &Board, finds: &mut Finds) {
    let blank = Trail::new(board, Rules::Dynamic);
    let mut suppositions = board.candidates().iter().collect_vec();
    suppositions.sort_by_cached_key(|&it| Reverse(progress(&blank.supposing(it))));

    let (mut best, mut allowed) = (None, LONGEST);
    for supposed in suppositions.into_iter().take(SHORTLIST) {
        let mut budget = allowed;
        if let Some(line) = refute(&blank, supposed, &mut budget) {
            best = Some(line);
            let spent = allowed - budget;
            allowed = spent - 1;
        }
    }
    if let Some(line) = best {
        let tenths = contradictions(&line).saturating_sub(2).min(MOST_TENTHS);
        let level = Technique::CaseSplit.level().plus(tenths);
        let outcome = Outcome::remove_one(line.supposed);
        finds.offer(Step::new(Technique::CaseSplit, outcome, Evidence::Refutation(line)).at(level));
    }
}

/// Shows that `supposed` fails, unless it does not or the argument is longer than the budget.
fn refute(before: &Trail, supposed: Candidate, budget: &mut usize) -> Option<Line> {
    *budget = budget.checked_sub(1)?;
    let trail = before.supposing(supposed);
    let line = match trail.contradiction {
        Some((emptied, _)) => trail.refutation(supposed, before.on, emptied),
        None if *budget < SHORTEST_SPLIT => return None,
        None => {
            let choice = best_split(&trail)?;
            let cases = trail.left.options(choice).map(|option| refute(&trail, option, budget));
            let cases: Vec<Line> = cases.collect::<Option<_>>()?;
            let narrowing = trail.narrowing(choice);
            let mut goals = narrowing.lost.iter().map(|lost| lost.by).collect_vec();
            cases.iter().for_each(|case| note_causes(case, &mut goals));
            goals.retain(|&goal| trail.on.contains(goal));
            trail.line(supposed, before.on, goals, Ending::Split(narrowing, cases))
        }
    };
    *budget = budget.checked_sub(line.forced.len())?;
    Some(line)
}

fn contradictions(line: &Line) -> usize {
    line.cases().iter().map(contradictions).sum::<usize>().max(1)
}

/// Of the choices with fewest options, the one whose options go furthest.
fn best_split(trail: &Trail) -> Option<Choice> {
    let count = |&choice: &Choice| trail.left.options(choice).count();
    let narrowest = Choice::all().filter(|choice| count(choice) > 1).min_set_by_key(count);
    let mut known = [None; Candidate::COUNT];
    let mut progress_of = |option: Candidate| {
        *known[option.index()].get_or_insert_with(|| progress(&trail.supposing(option)))
    };
    narrowest.into_iter().max_by_key(|&choice| {
        let gain = |option| (progress_of(option) - progress(trail)) as u64;
        trail.left.options(choice).map(gain).fold(1, u64::saturating_mul)
    })
}

/// How many candidates a trail rules out. A contradiction rules out all.
fn progress(trail: &Trail) -> usize {
    if trail.contradiction.is_some() { Candidate::COUNT } else { trail.off.len() }
}

/// Notes the true candidates that a line and its cases appeal to.
fn note_causes(line: &Line, causes: &mut Vec<Candidate>) {
    causes.extend(line.narrowings().flat_map(|narrowing| &narrowing.lost).map(|lost| lost.by));
    line.cases().iter().for_each(|case| note_causes(case, causes));
}
