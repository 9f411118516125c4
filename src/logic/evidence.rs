//! What techniques find. The wording, the drawing and a step's premises are all made from this.

use super::candidate::{Candidate, CandidateSet, Choice};
use super::cells::{cells_of, union};
use super::step::Step;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};

#[derive(Clone)]
pub enum Evidence {
    /// The unit has one open cell.
    LastCell(Unit),
    /// The choice has one option.
    Single(Choice),
    /// The first step leaves a digit one place in the unit.
    Direct(Box<Step>, Digit, Unit),
    /// The cells have no other candidates than the digits.
    NakedSubset(Subset),
    /// The digits have no other places in the unit than the cells.
    HiddenSubset(Subset),
    Fish(Fish),
    Wing(Wing),
    AlignedPair(AlignedPair),
    Deadly(Deadly, Escape),
    /// A supposition that fills a rectangle with two digits.
    Cornered(Deadly, Line),
    Chain(Chain),
    /// A supposition that ends in a contradiction.
    Refutation(Line),
    /// A line for each option of the choice, all with the same end.
    Agreement(Choice, Vec<Line>),
}

/// As many cells of one unit as digits.
#[derive(Clone, Copy)]
pub struct Subset {
    pub unit: Unit,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// A digit's places in the bases all lie in as many covers. With one of each, it is pointing or
/// claiming.
#[derive(Clone)]
pub struct Fish {
    pub digit: Digit,
    pub bases: Vec<Unit>,
    pub covers: Vec<Unit>,
}

/// A group of cells in one unit with one digit too many, and a two-way cell, the tip.
#[derive(Clone)]
pub struct Wing {
    pub unit: Unit,
    pub group: CellSet,
    pub tip: Cell,
    /// A digit of the tip that it would take from the whole group.
    pub link: Digit,
    /// The tip's other digit, which the tip or the group must hold.
    pub shared: Digit,
    /// Whether `shared` is a link too.
    pub is_doubly_linked: bool,
}

/// With `target` true, each digit of `partner` would repeat it or empty a two-way cell.
#[derive(Clone)]
pub struct AlignedPair {
    pub target: Candidate,
    pub partner: Cell,
    pub emptied: CellSet,
}

/// Cells that would give the puzzle a second solution if none of the `extras` were true.
#[derive(Clone, Copy)]
pub struct Deadly {
    pub cells: CellSet,
    pub extras: CandidateSet,
    /// The two digits that could be swapped, or `None` when the cells are all that are open.
    pub digits: Option<DigitSet>,
}

/// Why it matters that one of the extras is true.
#[derive(Clone, Copy)]
pub enum Escape {
    /// They are all in this cell.
    OneCell(Cell),
    /// They are all this digit.
    OneDigit(Digit),
    /// Taken as one more cell, they complete a naked subset with these cells.
    Subset(Subset),
    /// They are in two cells, which are the digit's only places in the unit.
    Pinned(Digit, Unit),
}

/// A digit somewhere among a few cells: nearly always one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of_digit(self.cells, self.digit)
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

/// A choice between two nodes: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub struct StrongLink {
    pub choice: Choice,
    pub from: Node,
    pub to: Node,
}

/// Strong links, the end of each ruling out the start of the next. It is never empty.
#[derive(Clone)]
pub struct Chain {
    pub links: Vec<StrongLink>,
    /// Whether the last rules out the first in the same way.
    pub is_loop: bool,
}

impl Chain {
    /// The two nodes of which at least one is true.
    pub fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// The pairs of nodes that join one strong link to the next.
    pub fn weak_links(&self) -> impl Iterator<Item = [Node; 2]> {
        let next = self.links.iter().skip(1).chain(self.links.first().filter(|_| self.is_loop));
        self.links.iter().zip(next).map(|(link, next)| [link.to, next.from])
    }
}

/// What follows from supposing a candidate true.
#[derive(Clone)]
pub struct Line {
    pub supposed: Candidate,
    /// The candidates that then become true, each after its causes.
    pub forced: Vec<(Candidate, Narrowing)>,
    pub ending: Ending,
}

/// A choice, and the options that it has lost along a line.
#[derive(Clone)]
pub struct Narrowing {
    pub choice: Choice,
    pub lost: Vec<Exclusion>,
}

/// A candidate that is false because another is true.
#[derive(Clone, Copy)]
pub struct Exclusion {
    pub candidate: Candidate,
    pub by: Candidate,
}

#[derive(Clone)]
pub enum Ending {
    /// The last candidate to become true is the point.
    Placement,
    Exclusion(Exclusion),
    /// A choice has lost every option.
    Contradiction(Narrowing),
    /// Each option that a choice has left is refuted in turn.
    Split(Narrowing, Vec<Line>),
}

impl Line {
    /// The choices that it narrows, not counting those within the cases of a split.
    pub fn narrowings(&self) -> impl Iterator<Item = &Narrowing> {
        let last = match &self.ending {
            Ending::Contradiction(narrowing) | Ending::Split(narrowing, _) => Some(narrowing),
            Ending::Placement | Ending::Exclusion(_) => None,
        };
        self.forced.iter().map(|(_, narrowing)| narrowing).chain(last)
    }

    pub fn cases(&self) -> &[Self] {
        if let Ending::Split(_, cases) = &self.ending { cases } else { &[] }
    }

    fn scope(&self) -> CandidateSet {
        let own = self.narrowings().map(|narrowing| narrowing.choice.scope());
        union(own.chain(self.cases().iter().map(Self::scope)))
    }
}

impl Evidence {
    /// The candidates that the argument looks at. It holds on any board that lacks those of them
    /// that were missing when it was found.
    pub fn scope(&self) -> CandidateSet {
        let whole = |cells| CandidateSet::of(cells, DigitSet::ALL);
        match self {
            Self::LastCell(unit) => whole(unit.cells()),
            Self::Single(choice) => choice.scope(),
            Self::Direct(first, digit, unit) => {
                first.evidence.scope() | Choice::PlaceFor(*digit, *unit).scope()
            }
            Self::NakedSubset(subset) => whole(subset.cells),
            Self::HiddenSubset(subset) => CandidateSet::of(subset.unit.cells(), subset.digits),
            Self::Fish(fish) => CandidateSet::of_digit(cells_of(&fish.bases), fish.digit),
            Self::Wing(wing) => whole(wing.group | CellSet::of(wing.tip)),
            Self::AlignedPair(pair) => whole(pair.emptied | CellSet::of(pair.partner)),
            Self::Deadly(Deadly { digits: None, .. }, _) => whole(CellSet::ALL),
            Self::Deadly(deadly, escape) => match *escape {
                Escape::OneCell(_) | Escape::OneDigit(_) => whole(deadly.cells),
                Escape::Subset(subset) => whole(deadly.cells | subset.cells),
                Escape::Pinned(digit, unit) => {
                    whole(deadly.cells) | Choice::PlaceFor(digit, unit).scope()
                }
            },
            Self::Chain(chain) => union(chain.links.iter().map(|link| link.choice.scope())),
            Self::Cornered(_, line) | Self::Refutation(line) => line.scope(),
            Self::Agreement(choice, lines) => choice.scope() | union(lines.iter().map(Line::scope)),
        }
    }
}
