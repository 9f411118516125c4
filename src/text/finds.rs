//! Collecting puzzles and problems, and telling a puzzle from the solution that comes with it.

use super::sdk::{self, Section};
use super::{Cause, Problem, Puzzle, Reading};
use crate::grid::Grid;

#[derive(Default)]
pub(super) struct Finds {
    /// Whether the input is more than white space.
    pub seen_text: bool,
    /// The section of a saved game whose grid is the next to come.
    pub section: Option<Section>,
    /// The puzzle of a saved game, held back while its state may still follow.
    game: Option<Puzzle>,
    reading: Reading,
    seen_puzzle: bool,
    seen_problem: bool,
    /// The best explanation so far, should the input turn out to hold nothing.
    doubt: Option<Problem>,
    /// The last thing found, while its solution may still follow.
    last: Last,
    /// A full grid that may be the solution of the next puzzle, and whether it began its line.
    held: Option<(Puzzle, bool)>,
}

#[derive(Default)]
enum Last {
    #[default]
    Settled,
    Puzzle(u32, Grid),
    Damaged(u32),
}

impl Finds {
    /// Adds what came of reading rows.
    pub fn add(&mut self, result: Result<Puzzle, Problem>) {
        match result {
            Ok(puzzle) => self.puzzle(puzzle, false),
            Err(problem) => self.problem(problem),
        }
    }

    /// Adds a grid. `begins_line` marks an item in a plain list.
    #[inline]
    pub fn puzzle(&mut self, puzzle: Puzzle, begins_line: bool) {
        if self.section.is_none() && self.game.is_none() {
            self.keep_unless_solution(puzzle, begins_line);
        } else {
            self.puzzle_near_game(puzzle, begins_line);
        }
        self.seen_puzzle = true;
    }

    /// Adds a grid that is part of a saved game, or the first after one.
    #[cold]
    fn puzzle_near_game(&mut self, puzzle: Puzzle, begins_line: bool) {
        match self.section.take() {
            Some(Section::Puzzle) => {
                self.end_game();
                self.game = Some(puzzle);
            }
            // A state with nothing before it is all the puzzle there is.
            Some(Section::State) if self.seen_puzzle || self.seen_problem => self.state(&puzzle),
            _ => {
                self.end_game();
                self.keep_unless_solution(puzzle, begins_line);
            }
        }
    }

    fn state(&mut self, state: &Puzzle) {
        match self.game.as_ref().and_then(|game| sdk::with_state(game, state)) {
            Some(played) => self.game = Some(played),
            None => self.problem(Cause::StrayState.at(state.line)),
        }
    }

    fn end_game(&mut self) {
        if let Some(game) = self.game.take() {
            self.keep_unless_solution(game, false);
        }
    }

    fn keep_unless_solution(&mut self, puzzle: Puzzle, begins_line: bool) {
        let is_full = is_full(&puzzle.clues);
        let is_solution = match std::mem::take(&mut self.last) {
            Last::Puzzle(line, clues) => is_full && solves(&puzzle, line, &clues),
            Last::Damaged(line) => is_full && line == puzzle.line,
            Last::Settled => false,
        };
        if is_solution {
            return;
        }
        if let Some((held, listed)) = self.held.take()
            && (is_full || (listed && begins_line) || !solves(&held, puzzle.line, &puzzle.clues))
        {
            self.reading.puzzles.push(held);
        }
        self.last = Last::Puzzle(puzzle.line, puzzle.clues);
        if is_full {
            self.held = Some((puzzle, begins_line));
        } else {
            self.reading.puzzles.push(puzzle);
        }
    }

    pub fn problem(&mut self, problem: Problem) {
        self.section = None;
        self.end_game();
        self.seen_problem = true;
        self.last = Last::Damaged(problem.line);
        self.reading.problems.push(problem);
    }

    /// Notes something that is only a problem if nothing else is found.
    pub fn doubt(&mut self, problem: Problem) {
        self.doubt.get_or_insert(problem);
    }

    pub fn has_puzzle(&self) -> bool {
        self.seen_puzzle
    }

    pub fn take(&mut self) -> Reading {
        std::mem::take(&mut self.reading)
    }

    pub fn finish(mut self) -> Reading {
        self.end_game();
        if let Some((held, _)) = self.held.take() {
            self.reading.puzzles.push(held);
        }
        if !self.seen_puzzle && !self.seen_problem {
            let cause = if self.seen_text { Cause::NoPuzzle } else { Cause::Empty };
            self.problem(self.doubt.unwrap_or(cause.at(1)));
        }
        self.reading
    }
}

/// With no early exit, so that it vectorises.
fn is_full(grid: &Grid) -> bool {
    grid.values().iter().fold(true, |full, &value| full & (value != 0))
}

/// Whether a full grid is the solution of the `clues` on `line`.
///
/// Beside them it is meant as that even if a few clues differ: a misprint is not a second puzzle.
fn solves(grid: &Puzzle, line: u32, clues: &Grid) -> bool {
    let (mut given, mut kept) = (0_u8, 0_u8);
    for (&clue, &digit) in clues.values().iter().zip(grid.clues.values()) {
        given += u8::from(clue != 0);
        kept += u8::from((clue != 0) & (clue == digit));
    }
    match (grid.line == line, given) {
        (true, 81) => kept == given,
        (true, _) => kept > given / 2,
        (false, 0 | 81) => false,
        (false, _) => kept == given,
    }
}
