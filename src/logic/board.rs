//! The state that techniques read.

use std::iter;

use itertools::Either;

use super::candidate::{Candidate, CandidateSet, Choice, in_cells};
use super::cells::union;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Marks, Position};

/// The digits placed and the candidates left. A filled cell has no candidates.
#[derive(Clone)]
pub struct Board {
    digits: Grid,
    open: CellSet,
    // The same candidates twice over, since techniques ask both ways.
    by_cell: Marks,
    by_digit: CandidateSet,
}

impl Board {
    /// The grid with every candidate that its digits allow.
    pub fn new(digits: &Grid) -> Self {
        let (mut open, mut seen) = (CellSet::ALL, CandidateSet::EMPTY);
        for (cell, digit) in digits.digits() {
            open.remove(cell);
            seen[digit] |= cell.peers();
        }
        let by_digit = CandidateSet::from_fn(|digit| open - seen[digit]);
        Self { digits: *digits, open, by_cell: by_digit.into(), by_digit }
    }

    /// A person's position, in which a cell's marks, if it has any, narrow its candidates.
    pub fn from_position(position: &Position) -> Self {
        let mut board = Self::new(&position.digits());
        for cell in board.open.iter().filter(|&cell| !position.marks[cell].is_empty()) {
            for digit in !position.marks[cell] {
                board.remove(Candidate { cell, digit });
            }
        }
        board
    }

    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The cells still to fill.
    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn candidates(&self) -> CandidateSet {
        self.by_digit
    }

    /// The candidates of a cell.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The digits that are candidates in any of these cells.
    pub fn marks_in(&self, cells: CellSet) -> DigitSet {
        union(cells.iter().map(|cell| self.marks(cell)))
    }

    /// The cells in which a digit is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    /// Those of these digits that are candidates in these cells.
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        self.by_digit & CandidateSet::of(cells, digits)
    }

    /// The cells that have exactly two candidates.
    pub fn two_way_cells(&self) -> CellSet {
        self.open.iter().filter(|&cell| self.marks(cell).len() == 2).collect()
    }

    /// The candidates that could still settle a choice.
    pub fn options(&self, choice: Choice) -> impl Iterator<Item = Candidate> + use<> {
        match choice {
            Choice::DigitFor(cell) => {
                Either::Left(self.marks(cell).iter().map(move |digit| Candidate { cell, digit }))
            }
            Choice::PlaceFor(digit, unit) => {
                Either::Right(in_cells(self.places(digit) & unit.cells(), digit))
            }
        }
    }

    /// The option of a choice, if it has exactly one.
    #[inline]
    pub fn only_option(&self, choice: Choice) -> Option<Candidate> {
        let mut options = self.options(choice);
        options.next().filter(|_| options.next().is_none())
    }

    /// The other option of a choice, if it has just that and `option`.
    #[inline]
    pub fn alternative(&self, choice: Choice, option: Candidate) -> Option<Candidate> {
        let mut others = self.options(choice).filter(|&other| other != option);
        others.next().filter(|_| others.next().is_none())
    }

    /// The other candidates of the same cell.
    pub fn rivals_in_cell(&self, of: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let others = self.marks(of.cell) - DigitSet::of(of.digit);
        others.iter().map(move |digit| Candidate { digit, ..of })
    }

    /// The same digit in the cell's peers.
    pub fn rivals_in_peers(&self, of: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        in_cells(self.places(of.digit) & of.cell.peers(), of.digit)
    }

    /// A few filled cells that keep a digit out of the open cells of an area, each with the cells
    /// that it accounts for.
    pub fn blockers(&self, digit: Digit, area: CellSet) -> impl Iterator<Item = (Cell, CellSet)> {
        let placed = self.digits.cells_with(digit);
        let mut unexplained = area & self.open;
        iter::from_fn(move || {
            let blocker = placed.iter().max_by_key(|cell| (cell.peers() & unexplained).len())?;
            let blocked = blocker.peers() & unexplained;
            unexplained -= blocked;
            (!blocked.is_empty()).then_some((blocker, blocked))
        })
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.rivals_in_cell(candidate).for_each(|rival| self.remove(rival));
        self.rivals_in_peers(candidate).for_each(|rival| self.remove(rival));
        self.remove(candidate);
        self.digits.set(candidate.cell, Some(candidate.digit));
        self.open.remove(candidate.cell);
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].remove(digit);
        self.by_digit[digit].remove(cell);
    }
}
