//! New puzzles.
//!
//! ```
//! use ninefold::logic::{Difficulty, rate};
//!
//! let puzzle = ninefold::generate::puzzle(Difficulty::Hard, 2027);
//! assert_eq!(rate(&puzzle).map(|rating| rating.difficulty()), Some(Difficulty::Hard));
//! ```

use fastrand::Rng;

use crate::grid::{Cell, Grid};
use crate::logic::{Difficulty, has_difficulty};
use crate::solve;

/// A puzzle of this difficulty, with exactly one solution and a pattern of clues that looks the
/// same upside down. The same arguments give the same puzzle on every platform.
pub fn puzzle(difficulty: Difficulty, seed: u64) -> Grid {
    // A stream for each difficulty, or one seed's puzzles could give away each other's answers.
    let mut random = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ difficulty as u64);
    loop {
        let puzzle = thinned(full_grid(&mut random), fewest_clues(difficulty), &mut random);
        if has_difficulty(&puzzle, difficulty) {
            return puzzle;
        }
    }
}

/// A sparse grid is slow going even when every step is simple, so the easier words keep more clues.
fn fewest_clues(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy => 36,
        Difficulty::Medium => 28,
        _ => 0,
    }
}

/// Fills each cell with a random digit that leaves a solution. The search is asked only whether
/// there is one, so a seed's puzzle does not depend on the order in which it tries things.
fn full_grid(random: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    for cell in Cell::all() {
        let mut digits: Vec<_> = grid.candidates(cell).iter().map(Some).collect();
        digits.sort_by_cached_key(|_| random.u64(..));
        let fits = |&digit: &_| solve::count(&grid.with(cell, digit), 1) == 1;
        grid.set(cell, digits.into_iter().find(fits).flatten());
    }
    grid
}

/// Blanks opposite pairs of cells in random order, wherever one solution is left.
fn thinned(mut puzzle: Grid, fewest_clues: usize, random: &mut Rng) -> Grid {
    let mut pairs: Vec<_> = Cell::all().zip(Cell::all().rev()).filter(|(a, b)| a <= b).collect();
    pairs.sort_by_cached_key(|_| random.u64(..));
    for (cell, opposite) in pairs {
        let thinner = puzzle.with(cell, None).with(opposite, None);
        if thinner.filled().len() >= fewest_clues && solve::count(&thinner, 2) == 1 {
            puzzle = thinner;
        }
    }
    puzzle
}
