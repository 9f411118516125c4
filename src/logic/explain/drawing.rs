//! The evidence for a step, as things to draw on the grid.

use serde::{Deserialize, Serialize};

use crate::grid::{CellSet, Digit, DigitSet, Grid, Marks};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet, Choice};
use crate::logic::cells::cells_of;
use crate::logic::evidence::{Chain, Deadly, Ending, Escape, Evidence, Exclusion, Line, Node};
use crate::logic::step::Step;

/// A step's argument, drawn on the board as it stands just before the step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// The filled cells.
    pub digits: Grid,
    /// The candidates in force.
    pub candidates: Marks,
    /// The rows, columns and boxes that the argument is about, to tint lightly.
    pub area: CellSet,
    /// The cells of the pattern itself, to tint strongly.
    pub focus: CellSet,
    /// The filled cells whose digits the argument uses.
    pub supports: CellSet,
    /// The candidates that make the pattern, or that a chain makes true.
    pub on: Marks,
    /// The candidates that a chain makes false, or that set a cell apart from the pattern.
    /// None of them is also `on` or `removed`.
    pub off: Marks,
    /// The candidates shown to be false.
    pub removed: Marks,
    /// The digit shown to be true.
    pub placed: Option<Candidate>,
    /// The links of a chain, in the order of the argument.
    pub links: Vec<Link>,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The cause.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Strong: `from` is false, so `to` is true. Weak: `from` is true, so `to` is false.
    pub is_strong: bool,
}

impl Drawing {
    pub(super) fn new(step: &Step, board: &Board) -> Self {
        let mut sketch = Sketch {
            board,
            drawing: Self::default(),
            on: CandidateSet::EMPTY,
            off: CandidateSet::EMPTY,
            removed: step.outcome.removed(),
        };
        sketch.add(&step.evidence);
        let Sketch { drawing, on, off, removed, .. } = sketch;
        Self {
            digits: *board.digits(),
            candidates: board.candidates().into(),
            on: (on - removed).into(),
            off: (off - on - removed).into(),
            removed: removed.into(),
            placed: step.outcome.placed(),
            ..drawing
        }
    }
}

struct Sketch<'a> {
    board: &'a Board,
    drawing: Drawing,
    on: CandidateSet,
    off: CandidateSet,
    removed: CandidateSet,
}

impl Sketch<'_> {
    fn add(&mut self, evidence: &Evidence) {
        match evidence {
            Evidence::LastCell(unit) => {
                self.drawing.area = unit.cells();
                self.pattern(unit.cells(), DigitSet::ALL);
            }
            Evidence::Single(Choice::DigitFor(cell)) => {
                self.drawing.area = cell.peers();
                self.pattern(CellSet::of(*cell), DigitSet::ALL);
                Digit::all().for_each(|digit| self.support(digit, CellSet::of(*cell)));
            }
            Evidence::Single(Choice::PlaceFor(digit, unit)) => {
                self.confinement(unit.cells(), DigitSet::of(*digit));
            }
            Evidence::Direct(first, digit, unit) => {
                self.add(&first.evidence);
                self.removed = first.outcome.removed() & evidence.scope();
                self.confinement(unit.cells(), DigitSet::of(*digit));
            }
            Evidence::NakedSubset(subset) => {
                self.drawing.area = subset.unit.cells();
                self.pattern(subset.cells, subset.digits);
            }
            Evidence::HiddenSubset(subset) => self.confinement(subset.unit.cells(), subset.digits),
            Evidence::Fish(fish) => {
                self.confinement(cells_of(&fish.bases), DigitSet::of(fish.digit));
            }
            Evidence::Wing(wing) => {
                self.drawing.area = wing.unit.cells();
                self.pattern(wing.group | CellSet::of(wing.tip), DigitSet::ALL);
                let tip = Candidate { cell: wing.tip, digit: wing.link };
                let linked = self.board.among(wing.group, DigitSet::of(wing.link));
                linked.iter().for_each(|to| self.link(tip, to, false));
            }
            Evidence::AlignedPair(pair) => {
                self.pattern(CellSet::of(pair.partner), DigitSet::ALL);
                self.drawing.focus.insert(pair.target.cell);
                self.drawing.area = pair.emptied;
                self.off = self.board.among(pair.emptied, DigitSet::ALL);
            }
            Evidence::Deadly(deadly, escape) => self.deadly(deadly, *escape),
            Evidence::Cornered(deadly, line) => {
                self.drawing.focus = deadly.cells;
                self.line(line);
            }
            Evidence::Chain(chain) => self.chain(chain),
            Evidence::Refutation(line) => self.line(line),
            Evidence::Agreement(choice, lines) => {
                self.drawing.area = choice.cells();
                lines.iter().for_each(|line| self.line(line));
            }
        }
    }

    fn pattern(&mut self, cells: CellSet, digits: DigitSet) {
        let candidates = self.board.among(cells, digits) - self.removed;
        self.on |= candidates;
        self.drawing.focus |= candidates.cells();
    }

    /// The places of some digits in an area, and what keeps them out of the rest of it.
    fn confinement(&mut self, area: CellSet, digits: DigitSet) {
        self.drawing.area |= area;
        self.pattern(area, digits);
        digits.iter().for_each(|digit| self.support(digit, area));
    }

    fn support(&mut self, digit: Digit, area: CellSet) {
        self.drawing.supports |= self.board.blockers(digit, area).map(|(cell, _)| cell).collect();
    }

    fn deadly(&mut self, deadly: &Deadly, escape: Escape) {
        self.on = deadly.extras;
        self.drawing.focus = deadly.extras.cells();
        if let Some(digits) = deadly.digits {
            self.drawing.focus = deadly.cells;
            self.off = self.board.among(deadly.cells, digits);
        }
        match escape {
            Escape::OneCell(_) | Escape::OneDigit(_) => {}
            Escape::Subset(subset) => self.add(&Evidence::NakedSubset(subset)),
            Escape::Pinned(_, unit) => self.drawing.area = unit.cells(),
        }
    }

    fn chain(&mut self, chain: &Chain) {
        let mut weak_links = chain.weak_links();
        for link in &chain.links {
            self.off |= link.from.candidates();
            self.on |= link.to.candidates();
            self.link_nodes([link.from, link.to], true);
            weak_links.next().into_iter().for_each(|ends| self.link_nodes(ends, false));
        }
        self.drawing.focus = chain.ends()[0].cells | chain.ends()[1].cells;
    }

    /// A link to a group is drawn to its first cell.
    fn link_nodes(&mut self, ends: [Node; 2], is_strong: bool) {
        if let [Some(from), Some(to)] = ends.map(|node| node.candidates().iter().next()) {
            self.link(from, to, is_strong);
        }
    }

    /// The cases of a split contradict each other, so only their openings are drawn.
    fn line(&mut self, line: &Line) {
        self.on.insert(line.supposed);
        self.drawing.focus.insert(line.supposed.cell);
        for (forced, narrowing) in &line.forced {
            self.on.insert(*forced);
            for lost in &narrowing.lost {
                self.exclusion(lost);
                self.link(lost.candidate, *forced, true);
            }
        }
        match &line.ending {
            Ending::Placement => {}
            Ending::Exclusion(lost) => self.exclusion(lost),
            Ending::Contradiction(narrowing) | Ending::Split(narrowing, _) => {
                self.drawing.area |= narrowing.choice.cells();
                narrowing.lost.iter().for_each(|lost| self.exclusion(lost));
                self.on |= line.cases().iter().map(|case| case.supposed).collect();
            }
        }
    }

    fn exclusion(&mut self, lost: &Exclusion) {
        self.off.insert(lost.candidate);
        self.link(lost.by, lost.candidate, false);
    }

    fn link(&mut self, from: Candidate, to: Candidate, is_strong: bool) {
        let link = Link { from, to, is_strong };
        if !self.drawing.links.contains(&link) {
            self.drawing.links.push(link);
        }
    }
}
