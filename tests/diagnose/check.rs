//! Checking a person's entries.

use fastrand::Rng;
use ninefold::diagnose::check;
use ninefold::grid::{Cell, CellSet, Grid, Position};
use ninefold::solve::{count, solutions};

use crate::{CHRONICLE, IMPOSSIBLE, first_solution, for_puzzles, grid, mistype, shuffled, without};

/// Fills 40 blanks from one solution, and mistypes `slips` of them.
fn worked(clues: Grid, slips: usize, random: &mut Rng) -> Position {
    let solution = solutions(&clues).take(1000).last().unwrap();
    let cells = &shuffled(!clues.filled(), random)[..40];
    let right = solution.grid().only(cells.iter().copied().collect());
    let entries = cells[..slips].iter().fold(right, |grid, &cell| mistype(&grid, cell, random));
    Position { entries, ..clues.into() }
}

#[test]
fn in_a_proper_puzzle_the_wrong_entries_are_those_unlike_the_solution() {
    for_puzzles(|puzzle, random| {
        let position = worked(puzzle, usize::from(random.u8(..4)), random);
        let (checked, solution) = (check(&position).unwrap(), first_solution(&puzzle));
        let unlike = position.entries.differences(solution.grid()) & position.entries.filled();
        assert_eq!((checked.wrong, checked.solution, checked.finished), (unlike, solution, false));
    });
}

#[test]
fn any_of_several_solutions_is_right_and_finished() {
    let clues = grid(CHRONICLE);
    for solution in solutions(&clues) {
        let entries = solution.grid().only(!clues.filled());
        let checked = check(&Position { entries, ..clues.into() }).unwrap();
        assert_eq!((checked.wrong, checked.finished), (CellSet::EMPTY, true));
        let entries = entries.with(Cell::FIRST, clues.get(Cell::at(0, 2)));
        let checked = check(&Position { entries, ..clues.into() }).unwrap();
        assert_eq!((checked.wrong, checked.finished), (CellSet::of(Cell::FIRST), false));
    }
}

#[test]
fn with_several_solutions_no_more_entries_are_blamed_than_were_mistyped() {
    for (taken_out, slips) in [(1, 3), (6, 0), (6, 1), (6, 2), (12, 3), (81, 2)] {
        for_puzzles(|puzzle, random| {
            let position = worked(without(&puzzle, taken_out, random), slips, random);
            let checked = check(&position).unwrap();
            let rest = position.digits().only(!checked.wrong);
            assert!(checked.wrong.is_subset(position.entries.filled()));
            assert!(checked.solution.completes(&rest));
            assert!(checked.wrong.len() <= slips, "{} {}", position.clues, position.entries);
            for cell in checked.wrong {
                assert_eq!(count(&rest.with(cell, position.entries.get(cell)), 1), 0);
            }
        });
    }
}

#[test]
fn entries_are_not_judged_against_clues_with_no_solution() {
    for clues in [IMPOSSIBLE, "11"] {
        assert_eq!(check(&grid(clues).into()), None);
    }
}
