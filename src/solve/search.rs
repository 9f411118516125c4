//! The backtracking itself, as a machine that makes one move at a time.

use arrayvec::ArrayVec;

use super::board::{Board, Candidate};
use super::deduce::Outcome;
use crate::grid::Grid;

/// How many guesses the search makes without finding a solution before it starts to look ahead.
/// It changes only where the search guesses, and never what it finds.
const PATIENCE: u32 = 1000;
/// With fewer digits placed than this, a careless guess can open a large subtree.
const FEWEST_FOR_HASTE: u32 = 33;

/// What the search has just done.
pub enum Move {
    /// It worked out what is forced.
    Deduced(Outcome),
    /// It tried out every candidate.
    LookedAhead,
    /// It placed a digit that is not forced.
    Guessed(Candidate),
    /// It went back to before its last guess, and ruled that out.
    Retreated,
}

/// What the search does next.
#[derive(Clone, Copy)]
// A tag of its own is quicker to read than one hidden in the candidate.
#[repr(u8)]
enum Next {
    Deduce,
    LookAhead,
    Choose,
    Guess(Candidate),
    Retreat,
}

/// A guess in force, and the board as it was before.
#[derive(Clone)]
struct Fork {
    board: Board,
    guess: Candidate,
}

#[derive(Clone)]
pub struct Search {
    board: Board,
    /// A guess fills a cell, so there are never more than 81.
    forks: ArrayVec<Fork, 81>,
    next: Next,
    /// The guesses left before it starts to look ahead.
    pub patience: u32,
}

impl Search {
    // As a call of its own, this builds the stack where it will live, and does not copy it there.
    #[inline(never)]
    pub fn new(clues: &Grid) -> Self {
        Self {
            board: Board::new(clues),
            forks: ArrayVec::new(),
            next: Next::Deduce,
            patience: PATIENCE,
        }
    }

    /// The board in hand.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Moves on to the next solved board.
    #[inline(never)]
    pub fn next_solved(&mut self) -> Option<&Board> {
        while !matches!(self.step()?, Move::Deduced(Outcome::Solved)) {}
        Some(&self.board)
    }

    /// Makes the next move, unless the search is over.
    #[inline(always)]
    pub fn step(&mut self) -> Option<Move> {
        Some(match self.next {
            Next::Deduce => {
                let outcome = self.board.deduce();
                if outcome == Outcome::Solved {
                    self.patience = PATIENCE;
                }
                self.next = match outcome {
                    Outcome::Open if self.patience == 0 => Next::LookAhead,
                    Outcome::Open => Next::Choose,
                    Outcome::Dead | Outcome::Solved => Next::Retreat,
                };
                Move::Deduced(outcome)
            }
            Next::LookAhead => {
                self.next = self.board.look_ahead().map_or(Next::Deduce, Next::Guess);
                Move::LookedAhead
            }
            Next::Choose => {
                let (first, second) = if self.can_be_hasty() {
                    self.board.quick_guesses()
                } else {
                    (self.board.best_guess(), None)
                };
                self.next = second.map_or(Next::Deduce, Next::Guess);
                self.guess(first)
            }
            Next::Guess(candidate) => {
                self.next = Next::Deduce;
                self.guess(candidate)
            }
            Next::Retreat => {
                let fork = self.forks.last()?;
                self.board = fork.board.copy();
                self.board.rule_out(fork.guess);
                self.forks.pop();
                self.next = Next::Deduce;
                Move::Retreated
            }
        })
    }

    #[inline(always)]
    fn guess(&mut self, guess: Candidate) -> Move {
        self.forks.push(Fork { board: self.board.copy(), guess });
        self.board.place(guess);
        self.patience = self.patience.saturating_sub(1);
        Move::Guessed(guess)
    }

    /// Whether it does not pay to choose with care: the board is filling up, and at least three
    /// quarters of the guesses since the last solution are still in force.
    #[inline(always)]
    fn can_be_hasty(&self) -> bool {
        4 * self.forks.len() as u32 >= 3 * (PATIENCE - self.patience)
            && self.board.placed_count() >= FEWEST_FOR_HASTE
    }
}
