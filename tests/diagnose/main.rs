//! The diagnosis and the check, on seeded puzzles with known slips.

mod check;
mod fixes;
mod solutions;

use fastrand::Rng;
use ninefold::grid::{Cell, CellSet, Digit, Grid, Solution, Symmetry};
use ninefold::solve;

/// As misprinted in the Boston Globe, with 3 solutions.
const GLOBE: &str =
    "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..";
/// As misprinted in the Augusta Chronicle, with 7 solutions.
const CHRONICLE: &str =
    "..3.....4..4..6.2..7.35.9.6..65.9...............1.82..2.5.43.9..4.9..8..3.....1..";
/// Peter Norvig's puzzle with no solution.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// One of the solutions of `GLOBE`, written out so that no test hangs on the order of the search.
const FULL: &str =
    "865394712329176458174285369231758694698413275457962183746539821582641937913827546";

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

fn first_solution(clues: &Grid) -> Solution {
    solve::solutions(clues).next().unwrap()
}

fn shuffled(cells: CellSet, random: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<_> = cells.iter().collect();
    cells.sort_by_cached_key(|_| random.u64(..));
    cells
}

/// A proper puzzle with half-turn symmetry, as a newspaper would print.
fn puzzle(random: &mut Rng) -> Grid {
    let full = Symmetry::from_seed(random.u64(..)).apply(&grid(FULL));
    shuffled(CellSet::ALL, random).into_iter().fold(full, |puzzle, cell| {
        let fewer = puzzle.with(cell, None).with(Cell::new(80 - cell.index()).unwrap(), None);
        if solve::count(&fewer, 2) == 1 { fewer } else { puzzle }
    })
}

/// Runs a test on 30 seeded puzzles.
fn for_puzzles(mut test: impl FnMut(Grid, &mut Rng)) {
    let random = &mut Rng::with_seed(5);
    (0..30).for_each(|_| test(puzzle(random), random));
}

fn without(puzzle: &Grid, clues: usize, random: &mut Rng) -> Grid {
    puzzle.only(shuffled(puzzle.filled(), random).into_iter().skip(clues).collect())
}

fn mistype(grid: &Grid, cell: Cell, random: &mut Rng) -> Grid {
    let others: Vec<_> = Digit::all().filter(|&digit| Some(digit) != grid.get(cell)).collect();
    grid.with(cell, random.choice(others))
}
