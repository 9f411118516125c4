use super::Mode;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Position, Solution};

/// Everything written on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// The digits that we filled in. A wrong entry stays underneath, so hiding ours brings it back.
    pub solved: Grid,
}

/// Everything written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub clue: Option<Digit>,
    pub solved: Option<Digit>,
    pub entry: Option<Digit>,
    pub marks: DigitSet,
}

/// Whose a digit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Clue,
    Entry,
    Solved,
}

impl Contents {
    /// The large digit that the cell shows.
    pub fn shown(self) -> Option<(Digit, Kind)> {
        let of = |digit: Option<Digit>, kind: Kind| Some((digit?, kind));
        of(self.clue, Kind::Clue).or(of(self.solved, Kind::Solved)).or(of(self.entry, Kind::Entry))
    }

    /// The person's digit, where ours has overruled it.
    pub fn overruled(self) -> Option<Digit> {
        self.entry.filter(|_| self.solved.is_some())
    }
}

impl Board {
    pub fn get(&self, cell: Cell) -> Contents {
        let Position { clues, entries, marks } = &self.position;
        Contents {
            clue: clues.get(cell),
            solved: self.solved.get(cell),
            entry: entries.get(cell),
            marks: marks[cell],
        }
    }

    pub fn set(&mut self, cell: Cell, contents: Contents) {
        self.position.clues.set(cell, contents.clue);
        self.solved.set(cell, contents.solved);
        self.position.entries.set(cell, contents.entry);
        self.position.marks[cell] = contents.marks;
    }

    /// The position as it is seen: our digits count as entries.
    pub fn seen(&self) -> Position {
        Position { entries: self.solved.or(&self.position.entries), ..self.position }
    }

    /// The pencil marks that no answer rules out. The rest are hidden, not erased, since the answer may be wrong.
    pub(super) fn open_marks(&self, cell: Cell) -> DigitSet {
        self.seen().entries.candidates(cell)
    }

    /// Whether the person has entered digits or pencil marks of their own.
    pub fn has_working(&self) -> bool {
        self.position != self.position.clues.into()
    }

    /// Whoever has begun to solve will want to go on.
    pub(super) fn likely_mode(&self) -> Mode {
        if self.has_working() { Mode::Entry } else { Mode::Clue }
    }

    /// Whether the grid is full and right, and we had a hand in it.
    pub fn shows_solution(&self) -> bool {
        self.solved != Grid::EMPTY && Solution::new(self.seen().digits()).is_some()
    }

    /// The cells whose working a later board has replaced or wiped.
    pub(super) fn working_lost_in(&self, later: &Self) -> CellSet {
        let is_lost = |&cell: &Cell| match (self.get(cell), later.get(cell)) {
            (Contents { entry: Some(entry), .. }, later) => later.entry != Some(entry),
            (now, later) => {
                !now.marks.is_empty()
                    && later == Contents { clue: later.clue, ..Contents::default() }
            }
        };
        Cell::all().filter(is_lost).collect()
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { position, solved: Grid::EMPTY }
    }
}
