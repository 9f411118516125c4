//! The fast search against the textbook one, which shares no code with it.

use std::collections::HashSet;
use std::iter;

use fastrand::Rng;

use super::deduce::Outcome;
use super::*;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Symmetry};
use crate::textbook::tests::{FULL, INKALA_2012, grid};
use crate::textbook::{Naive, Pruned, Search as _};

const NORVIG_IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn random_cell(random: &mut Rng) -> Cell {
    Cell::from_index(random.u8(..81).into())
}

/// Part of a random solution. Every other one has a slip in it, which may or may not clash.
fn random_puzzle(seed: u64, clues: usize) -> Grid {
    let random = &mut Rng::with_seed(seed);
    let mut kept = CellSet::EMPTY;
    while kept.len() < clues {
        kept.insert(random_cell(random));
    }
    let puzzle = Symmetry::from_seed(seed).apply(&grid(FULL)).only(kept);
    let slip = random_cell(random);
    match seed % 4 {
        0 => puzzle.with(slip, Digit::new(random.u8(1..=9))),
        1 => puzzle.with(slip, puzzle.candidates(slip).first()),
        _ => puzzle,
    }
}

/// Boards on which deduction has stuck, from wide open to nearly full.
pub fn open_boards() -> Vec<Board> {
    let puzzles = (0..400).map(|seed| random_puzzle(seed, 5 + seed as usize % 40));
    let boards = puzzles.chain([Grid::EMPTY]).map(|clues| Board::new(&clues));
    let open: Vec<_> =
        boards.filter_map(|mut board| (board.deduce() == Outcome::Open).then_some(board)).collect();
    assert!(open.len() > 200);
    open
}

/// The candidates of a cell that its box also has in another row and in another column.
pub fn loose_digits(board: &Board, cell: Cell) -> DigitSet {
    let [row, column, its_box] = cell.units().map(|unit| unit.cells());
    [row, column].iter().fold(board.candidates(cell), |digits, &line| {
        digits & (its_box - line).iter().flat_map(|peer| board.candidates(peer)).collect()
    })
}

fn by_the_textbook(clues: &Grid) -> HashSet<Solution> {
    let mut search = Pruned::new(clues);
    iter::from_fn(|| search.next_solution()).collect()
}

fn assert_lists(found: impl Iterator<Item = Solution>, expected: &HashSet<Solution>) {
    let found: Vec<_> = found.collect();
    assert_eq!(found.len(), expected.len());
    assert_eq!(&found.into_iter().collect::<HashSet<_>>(), expected);
}

#[test]
fn the_verdict_the_count_and_the_list_agree_with_the_pruned_search() {
    let mut verdicts_seen = HashSet::new();
    for seed in 0..600 {
        let clues = random_puzzle(seed, 28 + seed as usize % 23);
        let expected = by_the_textbook(&clues);
        assert_lists(solutions(&clues), &expected);
        assert_eq!(count(&clues, u64::MAX), expected.len() as u64);

        let verdict = verdict(&clues);
        verdicts_seen.insert(verdict.name());
        match verdict {
            Verdict::Conflict(conflict) => assert_eq!(clues.conflicts().next(), Some(conflict)),
            Verdict::NoSolution => {
                assert!(expected.is_empty() && clues.clashing_cells().is_empty())
            }
            Verdict::Unique(only) => assert_eq!(expected, [only].into()),
            Verdict::Many([a, b]) => assert!(a != b && expected.is_superset(&[a, b].into())),
        }
    }
    assert_eq!(verdicts_seen.len(), 4);
}

#[test]
fn nearly_full_grids_agree_with_the_naive_search() {
    for seed in 0..40 {
        let clues = random_puzzle(seed, 78 + seed as usize / 10);
        assert_eq!(solutions(&clues).next(), Naive::new(&clues).next_solution());
    }
}

#[test]
fn looking_ahead_neither_loses_nor_repeats_a_solution() {
    for seed in 0..150 {
        let clues = random_puzzle(seed, 28);
        let mut search = Search::new(&clues);
        search.patience = seed as u32 % 3;
        assert_lists(Solutions(search), &by_the_textbook(&clues));
    }
}

#[test]
fn two_equal_clues_conflict_exactly_when_they_are_peers() {
    for a in Cell::all() {
        for b in Cell::all().filter(|&b| b > a) {
            let digit = Some(Digit::from_index((a.index() + b.index()) % 9));
            let clues = Grid::EMPTY.with(a, digit).with(b, digit);
            assert_eq!(count(&clues, 1), u64::from(!a.peers().contains(b)));
        }
    }
}

#[test]
fn a_hard_puzzle_has_the_same_solution_under_every_symmetry() {
    let solution = Pruned::new(&grid(INKALA_2012)).next_solution().unwrap();
    for symmetry in (0..50).map(Symmetry::from_seed) {
        let expected = Solution::new(symmetry.apply(solution.grid())).unwrap();
        assert_eq!(verdict(&symmetry.apply(&grid(INKALA_2012))), Verdict::Unique(expected));
    }
}

#[test]
fn a_sparse_trap_is_refuted_in_a_few_thousand_guesses() {
    for symmetry in (0..20).map(Symmetry::from_seed) {
        let mut steps = steps(&symmetry.apply(&grid(NORVIG_IMPOSSIBLE)));
        while let Some(step) = steps.next() {
            assert!(step != Step::Solved && steps.counts().guesses < 3000);
        }
    }
}

#[test]
fn counting_stops_at_its_limit_and_can_be_resumed() {
    assert_eq!([0, 1, 5000].map(|limit| count(&Grid::EMPTY, limit)), [0, 1, 5000]);

    let clues = grid(&FULL[..54]);
    let all: Vec<_> = solutions(&clues).collect();
    let mut resumed = solutions(&clues);
    assert_eq!(resumed.count_up_to(7), 7);
    assert_eq!(resumed.nth(2), Some(all[9]));
    assert_eq!(resumed.clone().count(), all.len() - 10);
    assert_eq!(resumed.count_up_to(u64::MAX), all.len() as u64 - 10);
    assert_eq!((resumed.next(), resumed.count_up_to(1)), (None, 0));
}

#[test]
fn the_steps_tell_a_true_story_of_the_same_search() {
    let puzzles = (0..60).map(|seed| random_puzzle(seed, 30));
    for clues in puzzles.chain([INKALA_2012, NORVIG_IMPOSSIBLE, FULL, "11"].map(grid)) {
        let mut steps = steps(&clues);
        let (mut guesses, mut found, mut before) = (Vec::new(), Vec::new(), clues);
        let mut is_at_an_end = false;
        while let Some(step) = steps.next() {
            let now = *steps.grid();
            assert_eq!(matches!(step, Step::Retreat(..)), is_at_an_end);
            is_at_an_end = matches!(step, Step::DeadEnd(_) | Step::Solved);
            match step {
                Step::Force(cells) | Step::LookAhead(cells) => {
                    assert!(cells.is_subset(now.filled()) && now.only(!cells) == before);
                }
                Step::Guess(cell, digit) => {
                    assert_eq!((before.get(cell), before.with(cell, Some(digit))), (None, now));
                    guesses.push((cell, digit, before));
                }
                Step::Retreat(cell, digit) => assert_eq!(guesses.pop(), Some((cell, digit, now))),
                // The grid does not show what has been ruled out, which may be a solution found before.
                Step::DeadEnd(_) => assert!(solutions(&now).all(|other| found.contains(&other))),
                Step::Solved => found.push(Solution::new(now).unwrap()),
            }
            assert_eq!(steps.depth(), guesses.len());
            before = now;
        }
        assert!(is_at_an_end && guesses.is_empty());
        assert!(solutions(&clues).eq(found));
    }
}
