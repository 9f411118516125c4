use std::iter;

use super::*;
use crate::grid::{Grid, Unit};

pub const INKALA_2012: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const FULL: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Four blanks whose two digits can be swapped.
const RECTANGLE: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

/// The grid that starts so, and is blank from there on.
pub fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

fn all_solutions(search: &mut impl Search) -> Vec<Solution> {
    iter::from_fn(|| search.next_solution()).collect()
}

#[test]
fn pruned_makes_the_known_number_of_placements_on_the_anti_brute_force_puzzle() {
    let clues = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    let mut search = Pruned::new(&grid(clues));
    assert!(search.next_solution().unwrap().completes(&grid(clues)));
    assert_eq!(search.trail().counts().placements, 69_175_316);
}

#[test]
fn naive_checks_every_board_and_finds_what_pruned_finds() {
    let mut naive = Naive::new(&grid(RECTANGLE));
    let solutions = all_solutions(&mut naive);
    assert_eq!(solutions.len(), 2);
    assert_eq!(solutions, all_solutions(&mut Pruned::new(&grid(RECTANGLE))));

    let counts = naive.trail().counts();
    assert_eq!((counts.boards, naive.trail().search_space()), (6561, 6561.0));
    assert_eq!((counts.placements, counts.retreats), (9 + 81 + 729 + 6561, counts.placements));
}

#[test]
fn clashing_clues_are_never_solved() {
    for clues in [grid("11"), grid(&FULL.replacen('5', "3", 1)), grid(&"1".repeat(81))] {
        assert_eq!(Naive::new(&clues).next(), None);
        assert_eq!(Pruned::new(&clues).next(), None);
        assert_eq!(Pruned::new(&clues).next_solution(), None);
    }
}

#[test]
fn a_full_grid_is_solved_in_one_step() {
    assert!(Naive::new(&grid(FULL)).eq([Step::Solved]));
    assert!(Pruned::new(&grid(FULL)).eq([Step::Solved]));
}

#[test]
fn the_steps_alone_rebuild_the_grid_and_each_rejection_has_an_obstacle() {
    let mut board = grid(INKALA_2012);
    let mut search = Pruned::new(&board);
    for taken in 1..5000 {
        match search.next().unwrap() {
            Step::Place(cell, digit) => {
                assert!(board.candidates(cell).contains(digit));
                board.set(cell, Some(digit));
            }
            Step::Reject(cell, digit) => {
                let obstacle = search.trail().obstacle(cell, digit).unwrap();
                assert_eq!(board.get(obstacle.cell), Some(digit));
                assert!([cell, obstacle.cell].iter().all(|c| c.units().contains(&obstacle.unit)));
            }
            Step::Retreat(cell, digit) => {
                assert_eq!(board.get(cell), Some(digit));
                board.set(cell, None);
            }
            step => panic!("{step:?} comes too soon"),
        }
        assert_eq!(search.trail().grid(), &board);
        assert_eq!(search.trail().depth(), board.filled().len() - 21);
        assert_eq!(search.trail().counts().steps(), taken);
    }
}

#[test]
fn an_obstacle_in_the_row_is_named_before_one_in_the_box() {
    let search = Pruned::new(&grid(".5"));
    let five = Digit::new(5).unwrap();
    let unit = |cell| search.trail().obstacle(cell, five).map(|obstacle| obstacle.unit);
    assert_eq!(unit(Cell::at(0, 0)), Some(Unit::row(0)));
    assert_eq!(unit(Cell::at(1, 1)), Some(Unit::column(1)));
    assert_eq!(unit(Cell::at(1, 0)), Some(Unit::box_at(0)));
    assert_eq!(unit(Cell::at(4, 4)), None);
}

#[test]
fn advancing_is_the_same_as_taking_single_steps() {
    let mut random = fastrand::Rng::with_seed(1);
    for clues in [INKALA_2012, RECTANGLE, &FULL[..60], ".123456789"] {
        let mut fast = Pruned::new(&grid(clues));
        let mut slow = fast.clone();
        for _ in 0..2000 {
            let limit = random.u64(..60);
            assert_eq!(fast.advance(limit), step_by_step(&mut slow, limit));
            assert_eq!(fast, slow);
        }
    }
}

#[test]
fn the_explored_share_rises_from_nothing_to_everything() {
    let clues = grid(RECTANGLE);
    for search in [&mut Naive::new(&clues) as &mut dyn Search, &mut Pruned::new(&clues)] {
        let mut before = search.trail().explored();
        assert_eq!(before, 0.0);
        while search.next().is_some() {
            let now = search.trail().explored();
            assert!(now >= before - 1e-12);
            before = now;
        }
        assert_eq!(before, 1.0);
        assert!(search.trail().is_finished());
    }
}
