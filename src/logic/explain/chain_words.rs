//! Chains and suppositions, spelled out link by link.

use itertools::Itertools;

use super::phrases::{
    Joint, all_of, any_cell, cells, is, one_of, seen_by_all, sentence, shared_kind, within,
};
use crate::logic::Candidate;
use crate::logic::candidate::{CandidateSet, Choice};
use crate::logic::cells::seeing_all;
use crate::logic::evidence::{Chain, Deadly, Ending, Exclusion, Line, Narrowing, Node, StrongLink};
use crate::logic::step::Outcome;

pub fn chain(chain: &Chain, outcome: Outcome) -> Vec<String> {
    let [start, end] = chain.ends();
    let mut words = vec![sentence!("suppose that {}", is_false(start))];
    let strong = chain.links.iter().map(strong_link);
    words.extend(strong.interleave(chain.weak_links().map(weak_link)));
    let removed = outcome.removed();
    if chain.is_loop {
        words.push(sentence!("that closes a loop, which works just as well the other way round"));
        words.extend(chain.weak_links().flat_map(|pair| either(pair, removed)));
    } else if start == end {
        words.push(sentence!("that contradicts the supposition, which must be wrong"));
    } else {
        words.extend(either([start, end], removed));
    }
    words
}

/// That one of two nodes is true, and why that removes what it does. Nothing, if it does not.
fn either([a, b]: [Node; 2], removed: CandidateSet) -> Vec<String> {
    let both = a.cells | b.cells;
    if a.cells == b.cells {
        let two_digits = sentence!("so {} can only be {} or {}", cells(both), a.digit, b.digit);
        return Vec::from_iter(removed.cells().intersects(both).then_some(two_digits));
    }
    let consequences = if a.digit == b.digit {
        let is_used = removed[a.digit].intersects(seeing_all(both));
        Vec::from_iter(is_used.then(|| seen_by_all(a.digit, both.len())))
    } else {
        let losers = [(a, b), (b, a)].into_iter();
        let losers = losers.filter(|(own, other)| removed[other.digit].intersects(own.cells));
        let kind = shared_kind(both);
        let loses = |(own, Node { digit, .. }): (Node, Node)| {
            let cell = cells(own.cells);
            sentence!("{cell} is then either {} or in a {kind} that has its {digit}", own.digit)
        };
        losers.map(loses).collect()
    };
    let one_is_true = sentence!("so either {}, or {}", is_true(a), is_true(b));
    if consequences.is_empty() { consequences } else { [vec![one_is_true], consequences].concat() }
}

fn strong_link(link: &StrongLink) -> String {
    let result = is_true(link.to);
    match link.choice {
        Choice::DigitFor(_) => sentence!("then it is {}, its only other digit", link.to.digit),
        Choice::PlaceFor(digit, unit) => {
            sentence!("then {result}, as {unit} has no other place for its {digit}")
        }
    }
}

fn weak_link([from, to]: [Node; 2]) -> String {
    if from.cells == to.cells {
        sentence!("so that cell is not {}", to.digit)
    } else {
        sentence!("so, in the same {}, {}", shared_kind(from.cells | to.cells), is_false(to))
    }
}

fn is_true(Node { digit, cells: group }: Node) -> String {
    format!("{} is {digit}", any_cell(group))
}

fn is_false(Node { digit, cells: group }: Node) -> String {
    let verb = if group.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {digit}", cells(group))
}

pub fn cornered(rectangle: &Deadly, line: &Line) -> Vec<String> {
    let digits = all_of(rectangle.digits.unwrap_or_default());
    let mut words = vec![sentence!("suppose that {}", is(line.supposed))];
    follow(line, "", &mut words);
    words.extend([
        sentence!("those four cells would make a rectangle of just {digits}"),
        sentence!("the two could be swapped in it, giving a second solution"),
        sentence!("the puzzle has only one, so the supposition is wrong"),
    ]);
    words
}

pub fn refutation(line: &Line) -> Vec<String> {
    let mut words = vec![sentence!("suppose that {}", is(line.supposed))];
    follow(line, "", &mut words);
    words.push(match line.cases() {
        [] => sentence!("that cannot be, so the supposition is wrong"),
        _ => sentence!("every case fails, so the supposition is wrong"),
    });
    words
}

pub fn agreement(choice: Choice, lines: &[Line]) -> Vec<String> {
    let mut words = Vec::new();
    split(&Narrowing { choice, lost: Vec::new() }, lines, "", &mut words);
    words.push(sentence!("every case comes to the same thing"));
    words
}

/// The cases of case "2" are numbered from "2.1", so its `prefix` is "2.".
fn split(narrowing: &Narrowing, cases: &[Line], prefix: &str, words: &mut Vec<String>) {
    words.push(narrowed(narrowing, cases.iter().map(|case| case.supposed)));
    for (case, number) in cases.iter().zip(1..) {
        words.push(sentence!("case {prefix}{number}: {}", is(case.supposed)));
        follow(case, &format!("{prefix}{number}."), words);
        if matches!(case.ending, Ending::Contradiction(_) | Ending::Split(..)) {
            words.push(sentence!("so case {prefix}{number} fails"));
        }
    }
}

fn follow(line: &Line, prefix: &str, words: &mut Vec<String>) {
    words.extend(line.forced.iter().map(|(forced, narrowing)| narrowed(narrowing, [*forced])));
    match &line.ending {
        Ending::Placement => {}
        Ending::Exclusion(Exclusion { candidate, .. }) => {
            words.push(sentence!("so {}", is_false((*candidate).into())));
        }
        Ending::Contradiction(narrowing) => words.push(narrowed(narrowing, [])),
        Ending::Split(narrowing, cases) => split(narrowing, cases, prefix, words),
    }
}

/// What a choice has lost and to what, and what it has `left`.
fn narrowed(narrowing: &Narrowing, left: impl IntoIterator<Item = Candidate>) -> String {
    let Narrowing { choice, lost } = narrowing;
    let name = |options: CandidateSet| match *choice {
        Choice::DigitFor(_) => one_of(options.digits()),
        Choice::PlaceFor(_, unit) => within(unit, options.cells(), Joint::Or),
    };
    let (subject, verb, verb_it, nothing_left) = match choice {
        Choice::DigitFor(cell) => (cell.to_string(), "be", "is", "nothing is left for it"),
        Choice::PlaceFor(digit, unit) => {
            (format!("the {digit} of {unit}"), "go in", "goes in", "it has no place left")
        }
    };
    let left = CandidateSet::from_iter(left);
    if lost.is_empty() {
        return sentence!("{subject} {verb_it} {}", name(left));
    }
    let losses = one_of(lost.iter().map(|it| it.by).unique().map(|by| {
        let victims = lost.iter().filter(|it| it.by == by).map(|it| it.candidate);
        let victims = CandidateSet::from_iter(victims);
        match victims.cells().contains(by.cell) {
            true => format!("{} (now {})", name(victims), by.digit),
            false => format!("{} (because {})", name(victims), is(by)),
        }
    }));
    match left.is_empty() {
        true => sentence!("{subject} cannot {verb} {losses}, so {nothing_left}"),
        false => sentence!("{subject} cannot {verb} {losses}, so it {verb_it} {}", name(left)),
    }
}
