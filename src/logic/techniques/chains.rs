//! Chains in which strong and weak links alternate: if the first candidate is false then the
//! second is true, so the third is false, and so on. One of the two ends must be true.

use std::iter::successors;

use arrayvec::ArrayVec;

use crate::grid::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet, Choice};
use crate::logic::cells::{seeing_all, union};
use crate::logic::evidence::{Chain, Evidence, Node, StrongLink};
use crate::logic::finds::Finds;
use crate::logic::step::{Outcome, Step};
use crate::logic::{Level, Technique};

/// Chains whose strong links are all a digit's two places in a unit.
pub fn single_digit(board: &Board, finds: &mut Finds) {
    let is_strong = |choice| matches!(choice, Choice::PlaceFor(..));
    Search::new(board, Technique::SingleDigitChain, is_strong).run(finds);
}

/// Chains whose strong links are all a cell's two candidates.
pub fn xy(board: &Board, finds: &mut Finds) {
    let is_strong = |choice| matches!(choice, Choice::DigitFor(_));
    Search::new(board, Technique::XyChain, is_strong).run(finds);
}

/// Chains with strong links of both kinds.
pub fn mixed(board: &Board, finds: &mut Finds) {
    Search::new(board, Technique::MixedChain, |_| true).run(finds);
}

/// The candidates that are true if a certain one is false, and why.
type Partners = ArrayVec<(Choice, Candidate), 4>;

struct Search<'a> {
    board: &'a Board,
    technique: Technique,
    /// Indexed by candidate.
    partners: Vec<Partners>,
    /// The candidates that have any.
    linked: CandidateSet,
}

/// A strong link that the search has reached, as the last of a chain.
#[derive(Clone, Copy)]
struct Reached {
    choice: Choice,
    from: Candidate,
    to: Candidate,
    previous: Option<usize>,
    links: usize,
}

/// The chains from one start, shortest first. No two have the same end.
struct Tree<'a> {
    partners: &'a [Partners],
    reached: Vec<Reached>,
    /// The candidates whose strong links have yet to be followed.
    unused: CandidateSet,
    ends: CandidateSet,
}

impl Tree<'_> {
    fn restart(&mut self, start: Candidate, linked: CandidateSet) {
        self.reached.clear();
        (self.unused, self.ends) = (linked, CandidateSet::EMPTY);
        self.follow(start, None);
    }

    /// Adds the strong links from a candidate to the chain that rules it out.
    #[inline]
    fn follow(&mut self, from: Candidate, previous: Option<usize>) {
        if !self.unused.contains(from) {
            return;
        }
        self.unused[from.digit].remove(from.cell);
        let links = previous.map_or(0, |index| self.reached[index].links) + 1;
        for &(choice, to) in &self.partners[from.index()] {
            if !self.ends.contains(to) {
                self.ends.insert(to);
                self.reached.push(Reached { choice, from, to, previous, links });
            }
        }
    }

    fn links_to(&self, last: usize) -> Vec<StrongLink> {
        let backwards = successors(Some(self.reached[last]), |it| Some(self.reached[it.previous?]));
        let mut links: Vec<_> = backwards
            .map(|it| StrongLink { choice: it.choice, from: it.from.into(), to: it.to.into() })
            .collect();
        links.reverse();
        links
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Open,
    /// The end rules out the start.
    Loop,
    /// The end is the start, which is therefore true.
    Returning(Candidate),
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, technique: Technique, is_strong: fn(Choice) -> bool) -> Self {
        let mut partners = vec![ArrayVec::new(); Candidate::COUNT];
        let mut linked = CandidateSet::EMPTY;
        for candidate in board.candidates().iter() {
            for choice in candidate.choices().into_iter().filter(|&choice| is_strong(choice)) {
                if let Some(partner) = board.alternative(choice, candidate) {
                    partners[candidate.index()].push((choice, partner));
                    linked.insert(candidate);
                }
            }
        }
        Self { board, technique, partners, linked }
    }

    fn run(&self, finds: &mut Finds) {
        let (unused, ends) = (self.linked, CandidateSet::EMPTY);
        let mut tree = Tree { partners: &self.partners, reached: Vec::new(), unused, ends };
        for start in self.linked.iter() {
            tree.restart(start, self.linked);
            self.search_from(start, &mut tree, finds);
        }
    }

    /// Breadth first, so that each end is reached by a shortest chain.
    fn search_from(&self, start: Candidate, tree: &mut Tree, finds: &mut Finds) {
        let start_rivals = rivals(self.board, start.into());
        let mut index = 0;
        while let Some(&Reached { to: end, links, .. }) = tree.reached.get(index)
            && finds.wants(self.level(links, Shape::Loop))
        {
            let mut has_common_rival = false;
            for rival in self.board.rivals_in_peers(end) {
                has_common_rival |= start_rivals.contains(rival);
                tree.follow(rival, Some(index));
            }
            for rival in self.board.rivals_in_cell(end) {
                has_common_rival |= start_rivals.contains(rival);
                if self.technique == Technique::MixedChain {
                    tree.follow(rival, Some(index));
                }
            }
            let shape = match end {
                _ if end == start => Shape::Returning(start),
                _ if start_rivals.contains(end) => Shape::Loop,
                _ => Shape::Open,
            };
            let is_useful = links > 1 && (has_common_rival || shape != Shape::Open);
            if is_useful && finds.wants(self.level(links, shape)) {
                finds.offer(self.step(tree.links_to(index), shape));
            }
            index += 1;
        }
    }

    fn level(&self, links: usize, shape: Shape) -> Level {
        let lowest = match self.technique {
            _ if shape == Shape::Loop => self.technique.level(),
            Technique::SingleDigitChain => self.technique.level().plus(1),
            _ => Technique::MixedChain.level(),
        };
        // An open chain also counts what it removes, once supposed true and once found false.
        lowest.plus_length(2 * links + if shape == Shape::Open { 2 } else { 0 })
    }

    fn step(&self, links: Vec<StrongLink>, shape: Shape) -> Step {
        let level = self.level(links.len(), shape);
        let chain = Chain { links, is_loop: shape == Shape::Loop };
        let against_both = |[a, b]: [Node; 2]| rivals(self.board, a) & rivals(self.board, b);
        let outcome = match shape {
            Shape::Open => Outcome::Remove(against_both(chain.ends())),
            Shape::Loop => Outcome::Remove(union(chain.weak_links().map(against_both))),
            Shape::Returning(start) => Outcome::Place(start),
        };
        Step::new(self.technique, outcome, Evidence::Chain(chain)).at(level)
    }
}

/// The candidates that are false if a node of one cell is true.
fn rivals(board: &Board, node: Node) -> CandidateSet {
    let mut rivals = board.among(node.cells, DigitSet::ALL);
    rivals[node.digit] = board.places(node.digit) & seeing_all(node.cells);
    rivals
}
