//! Likely fixes.

use std::collections::HashSet;

use fastrand::Rng;
use ninefold::diagnose::{Diagnosis, Fix, MOST_FIXES, Slip, diagnose};
use ninefold::grid::{Cell, CellSet, Digit, Grid};
use ninefold::solve::count;

use crate::{CHRONICLE, GLOBE, for_puzzles, grid, mistype, shuffled};

/// The fixes, once they are seen to keep every promise that is made of them.
fn sound_fixes(typed: &Grid) -> Vec<Fix> {
    let fixes = diagnose(typed).fixes;
    assert!(fixes.len() <= MOST_FIXES);
    let mut seen = HashSet::new();
    for fix in &fixes {
        assert_eq!(fix.repaired.is_none(), fix.slip.missing().is_some());
        if let Some(repaired) = fix.repaired {
            assert_eq!(count(&repaired, 2), 1, "{typed}: {fix}");
            assert_eq!(fix.cells, typed.differences(&repaired));
            assert!(seen.insert(repaired), "{typed}: {fix}");
        }
    }
    fixes
}

/// Asserts that at least `percent` of the slips that spoil a puzzle can be undone by a listed fix.
fn assert_undone(percent: usize, slip: impl Fn(&Grid, &mut Rng) -> Option<Grid>) {
    let (mut slips, mut undone) = (0, 0);
    for_puzzles(|puzzle, random| {
        let spoilt = (0..50).find_map(|_| slip(&puzzle, random).filter(|g| count(g, 2) != 1));
        if let Some(typed) = spoilt {
            slips += 1;
            undone += usize::from(sound_fixes(&typed).iter().any(|f| f.repaired == Some(puzzle)));
        }
    });
    assert!(slips >= 20 && undone * 100 >= slips * percent, "{undone} of {slips}");
}

/// Exchanges a clue with the cell to its right or below, if that is a clue or a blank as asked.
fn exchange(puzzle: &Grid, with_a_clue: bool, random: &mut Rng) -> Option<Grid> {
    let from = shuffled(puzzle.filled(), random)[0];
    let to = if random.bool() { from.offset(0, 1) } else { from.offset(1, 0) };
    let to = to.filter(|&to| puzzle.get(to).is_some() == with_a_clue)?;
    Some(puzzle.with(from, puzzle.get(to)).with(to, puzzle.get(from)))
}

/// Types the puzzle with a blank key taken out at one place and put in at another.
fn move_blank(puzzle: &Grid, from: usize, to: usize) -> Option<Grid> {
    let mut keys = puzzle.to_string();
    (keys.remove(from) == '.').then(|| {
        keys.insert(to, '.');
        grid(&keys)
    })
}

#[test]
fn a_proper_puzzle_has_nothing_the_matter() {
    for_puzzles(|puzzle, _| assert_eq!(diagnose(&puzzle), Diagnosis::default()));
}

#[test]
fn a_wrong_digit_is_put_right() {
    assert_undone(85, |puzzle, random| {
        Some(mistype(puzzle, shuffled(puzzle.filled(), random)[0], random))
    });
}

#[test]
fn an_extra_clue_is_taken_out() {
    assert_undone(90, |puzzle, random| {
        Some(mistype(puzzle, shuffled(!puzzle.filled(), random)[0], random))
    });
}

#[test]
fn a_clue_one_cell_off_is_moved_back() {
    assert_undone(90, |puzzle, random| exchange(puzzle, false, random));
}

#[test]
fn swapped_neighbours_are_swapped_back() {
    assert_undone(80, |puzzle, random| exchange(puzzle, true, random));
}

#[test]
fn a_missed_or_extra_key_is_undone_to_the_end_of_the_row_or_of_the_grid() {
    let ends: [fn(usize) -> usize; 2] = [|key| key / 9 * 9 + 8, |_| 80];
    for end_after in ends {
        assert_undone(95, |puzzle, random| {
            let key = usize::from(random.u8(..81));
            let end = end_after(key);
            if random.bool() { move_blank(puzzle, key, end) } else { move_blank(puzzle, end, key) }
        });
    }
}

#[test]
fn a_missed_clue_key_is_pointed_at_and_its_digit_never_guessed() {
    for_puzzles(|puzzle, random| {
        let upper_half = puzzle.filled().iter().filter(|cell| cell.row() < 4).collect();
        let missed = shuffled(upper_half, random)[0];
        let mut keys = puzzle.to_string();
        keys.remove(missed.index());
        let (fixes, rest) = (sound_fixes(&grid(&keys)), puzzle.with(missed, None));
        let spare = count(&rest, 2) == 1;
        let expected = if spare { (Some(rest), None) } else { (None, Some(missed)) };
        assert!(fixes.iter().any(|fix| (fix.repaired, fix.slip.missing()) == expected), "{keys}");
    });
}

#[test]
fn symmetry_shows_where_one_or_two_clues_are_missing() {
    for_puzzles(|puzzle, random| {
        let needed = |&cell: &Cell| cell.row() < 4 && count(&puzzle.with(cell, None), 2) == 2;
        let needed = shuffled(puzzle.filled().iter().filter(needed).collect(), random);
        let one_short = puzzle.with(needed[0], None);
        assert_eq!(sound_fixes(&one_short)[0].slip, Slip::MissingClue { cell: needed[0] });
        let two_short = sound_fixes(&one_short.with(needed[1], None));
        let pointed: CellSet = two_short.iter().filter_map(|fix| fix.slip.missing()).collect();
        assert!(pointed.contains(needed[0]) && pointed.contains(needed[1]), "{one_short}");
    });
}

#[test]
fn only_the_misprint_that_breaks_symmetry_is_said_to_lack_a_clue() {
    assert_eq!(sound_fixes(&grid(GLOBE))[0].slip, Slip::MissingClue { cell: Cell::at(7, 8) });
    assert!(sound_fixes(&grid(CHRONICLE)).iter().all(|fix| fix.slip.missing().is_none()));
}

#[test]
fn a_grid_that_is_still_being_typed_gets_no_fixes() {
    for_puzzles(|puzzle, random| {
        let typed = grid(&puzzle.to_string()[..usize::from(random.u8(..=72))]);
        let two_short = (puzzle.filled() - typed.filled()).len() > 1;
        assert!(!two_short || diagnose(&typed).fixes.is_empty(), "{typed}");
    });
}

#[test]
fn the_sparsest_puzzles_can_be_repaired() {
    // The first in Gordon Royle's list of 17-clue puzzles.
    let puzzle =
        grid(".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...");
    let typed = puzzle.with(Cell::at(0, 7), Digit::new(4));
    assert!(sound_fixes(&typed).iter().any(|fix| fix.repaired == Some(puzzle)));
}

#[test]
fn each_slip_is_worded_as_a_question_about_the_paper() {
    let [cell, beside, below] = [(2, 6), (2, 7), (3, 6)].map(|(row, column)| Cell::at(row, column));
    let [digit, meant] = [5, 8].map(|value| Digit::new(value).unwrap());
    let shifted = |last, belongs_later, missing| Slip::Shifted {
        first: cell,
        last,
        belongs_later,
        extra: None,
        missing,
    };
    let words = |slip, other| {
        Fix { slip, cells: [cell, other].into_iter().collect(), repaired: None }.to_string()
    };
    let cases = [
        (Slip::WrongDigit { cell, typed: digit, meant }, "column 7: is that 5 an 8"),
        (Slip::Misplaced { cell, digit, meant: below }, "column 7: should that 5 be one cell down"),
        (Slip::Swapped { first: cell, second: beside }, "columns 7 and 8: are those two swapped"),
        (Slip::ExtraClue { cell, digit }, "column 7: should that 5 be a blank"),
        (
            shifted(beside, false, None),
            "columns 7 to 8: should those clues be one cell to the left",
        ),
    ];
    for (slip, question) in cases {
        assert_eq!(words(slip, beside), format!("Row 3, {question}?"));
    }
    assert_eq!(
        words(shifted(below, true, Some(cell)), below),
        "Row 3, column 7 to row 4, column 7: should those clues be one cell later, \
         and is one missing in row 3, column 7?"
    );
}
