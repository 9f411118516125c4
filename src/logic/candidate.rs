//! Candidates, sets of them, and the choices that they are options of.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use super::cells::union;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Marks, Unit};

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where it would go.
    pub cell: Cell,
    /// What would go there.
    pub digit: Digit,
}

impl Candidate {
    pub(super) const COUNT: usize = 81 * 9;

    pub(super) const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    /// The four choices that it would settle: that of its cell, then those of its digit.
    pub(super) const fn choices(self) -> [Choice; 4] {
        let [row, column, its_box] = self.cell.units();
        [
            Choice::DigitFor(self.cell),
            Choice::PlaceFor(self.digit, its_box),
            Choice::PlaceFor(self.digit, row),
            Choice::PlaceFor(self.digit, column),
        ]
    }

    /// It and all that cannot be true with it: everything that placing it takes off the board.
    pub(super) fn reach(self) -> CandidateSet {
        let mut reach = CandidateSet::of(CellSet::of(self.cell), DigitSet::ALL);
        reach[self.digit] |= self.cell.peers();
        reach
    }
}

/// One of the 324 questions that a solution answers, each with exactly one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Which digit goes in this cell?
    DigitFor(Cell),
    /// Where does this digit go in this unit?
    PlaceFor(Digit, Unit),
}

impl Choice {
    pub fn all() -> impl Iterator<Item = Self> {
        let places = |digit| Unit::all().map(move |unit| Self::PlaceFor(digit, unit));
        Cell::all().map(Self::DigitFor).chain(Digit::all().flat_map(places))
    }

    pub fn cells(self) -> CellSet {
        match self {
            Self::DigitFor(cell) => CellSet::of(cell),
            Self::PlaceFor(_, unit) => unit.cells(),
        }
    }

    /// Its nine options on an empty grid.
    pub fn scope(self) -> CandidateSet {
        match self {
            Self::DigitFor(_) => CandidateSet::of(self.cells(), DigitSet::ALL),
            Self::PlaceFor(digit, _) => CandidateSet::of_digit(self.cells(), digit),
        }
    }
}

/// A set of candidates. Indexing by a digit gives that digit's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of the digits in each of the cells.
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        Self::from_fn(|digit| if digits.contains(digit) { cells } else { CellSet::EMPTY })
    }

    pub fn of_digit(cells: CellSet, digit: Digit) -> Self {
        Self::of(cells, DigitSet::of(digit))
    }

    pub fn from_fn(mut cells_of: impl FnMut(Digit) -> CellSet) -> Self {
        Self(array::from_fn(|index| cells_of(Digit::from_index(index))))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    pub fn cells(&self) -> CellSet {
        union(self.0)
    }

    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| in_cells(self[digit], digit))
    }
}

/// One digit in each of some cells.
pub fn in_cells(cells: CellSet, digit: Digit) -> impl Iterator<Item = Candidate> {
    cells.iter().map(move |cell| Candidate { cell, digit })
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] | other[digit])
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] & other[digit])
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] - other[digit])
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl From<CandidateSet> for Marks {
    fn from(set: CandidateSet) -> Self {
        let mut marks = Self::NONE;
        set.iter().for_each(|Candidate { cell, digit }| marks[cell].insert(digit));
        marks
    }
}
