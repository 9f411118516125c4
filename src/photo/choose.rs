//! From the chances for each cell to one puzzle, with the solver as a check.

use std::array::from_fn;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use itertools::Itertools;

use super::network::Chances;
use crate::grid::{Cell, CellSet, Digit, Grid, Solution};
use crate::solve::{Verdict, verdict};

/// A cell that is less likely than this to be right is doubtful.
const SURE: f32 = 0.9;
/// How unlikely a change to one cell, and all the changes together, may be: the logarithm of the
/// odds against. A misprint that is plain to see must be read as it stands.
const DEAREST_CHANGE: f32 = 7.0;
const DEAREST_READING: f32 = 14.0;
/// How many readings the solver is asked about.
const MOST_READINGS: usize = 2000;
/// How many times more often people write the right digit than any one wrong digit.
const TRUST_IN_ENTRIES: f32 = 30.0;
/// A puzzle needs 17 clues, so a grid with fewer printed digits than this was copied out by hand.
const FEWEST_PRINTED: f32 = 15.0;
/// Handwriting weighs the same as print in a grid with this many other handwritten digits. With
/// fewer or more it weighs in proportion, within these bounds.
const EVEN_HANDWRITING: f32 = 2.0;
const LEAST_HAND_WEIGHT: f32 = 0.1;
const MOST_HAND_WEIGHT: f32 = 4.0;
/// How many cells are marked when the puzzle does not come out and no cell stands out as the cause.
const SUSPECTS: usize = 3;

/// The digits of a [`Reading`](super::Reading).
pub struct Choice {
    pub clues: Grid,
    pub entries: Grid,
    pub doubtful: CellSet,
    pub corrected: CellSet,
    /// Whether the likeliest clues had exactly one solution, with no help from the solver.
    pub comes_out_as_seen: bool,
}

/// The chance of each value of a cell, where 0 is no digit.
#[derive(Clone, Copy)]
struct Odds([f32; 10]);

impl Odds {
    fn new(none: f32, digits: [f32; 9]) -> Self {
        let total = (none + digits.iter().sum::<f32>()).max(f32::MIN_POSITIVE);
        Self(from_fn(|value| if value == 0 { none } else { digits[value - 1] } / total))
    }

    fn of(&self, digit: Option<Digit>) -> f32 {
        self.0[usize::from(digit.map_or(0, Digit::get))]
    }

    fn likeliest(&self) -> Option<Digit> {
        values().max_by(|&a, &b| self.of(a).total_cmp(&self.of(b))).flatten()
    }

    /// The logarithm of the odds against a value, beside the likeliest.
    fn cost(&self, digit: Option<Digit>) -> f32 {
        (self.of(self.likeliest()) / self.of(digit)).ln()
    }
}

fn values() -> impl Iterator<Item = Option<Digit>> {
    (0..=9).map(Digit::new)
}

fn total(chances: [f32; 9]) -> f32 {
    chances.iter().sum()
}

pub fn choose(cells: &[Chances; 81]) -> Choice {
    let cells = in_context(cells);
    let odds = cells.map(|cell| Odds::new(cell.blank + total(cell.handwritten), cell.printed));
    let seen = Grid::from_fn(|cell| odds[cell.index()].likeliest());
    let (clues, solution) = nearest_puzzle(seen, &odds).unzip();
    let clues = clues.unwrap_or(seen);
    let sureness = |cell: Cell| odds[cell.index()].of(clues.get(cell));

    let mut choice = Choice {
        clues,
        entries: Grid::EMPTY,
        doubtful: Cell::all().filter(|&cell| sureness(cell) < SURE).collect(),
        corrected: seen.differences(&clues),
        comes_out_as_seen: solution.is_some() && clues == seen,
    };
    for cell in !clues.filled() {
        choice.read_entry(cell, &cells[cell.index()], solution.map(|known| known.digit(cell)));
    }
    if solution.is_none() {
        let least_sure = Cell::all().sorted_by(|&a, &b| sureness(a).total_cmp(&sureness(b)));
        choice.doubtful |= clues.clashing_cells() | least_sure.take(SUSPECTS).collect();
    }
    choice.doubtful -= choice.corrected;
    choice
}

impl Choice {
    /// Reads the handwriting in a cell without a clue, leaning towards the right answer.
    fn read_entry(&mut self, cell: Cell, chances: &Chances, answer: Option<Digit>) {
        let mut digits = from_fn(|digit| chances.handwritten[digit] + chances.printed[digit]);
        let seen = Odds::new(chances.blank, digits).likeliest();
        if let Some(answer) = answer.filter(|_| seen.is_some()) {
            digits[answer.index()] *= TRUST_IN_ENTRIES;
        }
        let odds = Odds::new(chances.blank, digits);
        let entry = odds.likeliest();
        self.entries.set(cell, entry);
        if entry != seen {
            self.corrected.insert(cell);
        }
        if odds.of(entry) < SURE || entry.zip(answer).is_some_and(|(entry, right)| entry != right) {
            self.doubtful.insert(cell);
        }
    }
}

/// Weighs handwriting against print by how much of each the whole grid has, so that one odd digit
/// in a clean grid is still a clue. Among much handwriting the doubt goes the other way, because
/// the solver notices a missing clue but not an extra one that fits.
fn in_context(cells: &[Chances; 81]) -> [Chances; 81] {
    let count = |kind: fn(&Chances) -> [f32; 9]| cells.iter().map(|cell| total(kind(cell))).sum();
    let (printed, handwritten): (f32, f32) = (count(|c| c.printed), count(|c| c.handwritten));
    cells.map(|cell| {
        // The cell's own handwriting is no evidence for itself.
        let elsewhere = handwritten - total(cell.handwritten);
        let weight = (elsewhere / EVEN_HANDWRITING).clamp(LEAST_HAND_WEIGHT, MOST_HAND_WEIGHT);
        let prior = if printed < FEWEST_PRINTED { 0.0 } else { weight };
        let print = total(cell.printed).max(f32::MIN_POSITIVE);
        let hand = prior * total(cell.handwritten);
        let share = |part: f32| {
            from_fn(|digit| part / (print + hand) * (cell.printed[digit] + cell.handwritten[digit]))
        };
        Chances { printed: share(print), handwritten: share(hand), ..cell }
    })
}

/// The likeliest clues with exactly one solution: a uniform-cost search outwards from those seen.
fn nearest_puzzle(seen: Grid, odds: &[Odds; 81]) -> Option<(Grid, Solution)> {
    let changes: Vec<(Cell, Option<Digit>, f32)> = Cell::all()
        .cartesian_product(values().collect_vec())
        .map(|(cell, digit)| (cell, digit, odds[cell.index()].cost(digit)))
        .filter(|&(cell, digit, cost)| digit != seen.get(cell) && cost < DEAREST_CHANGE)
        .collect();
    // Costs are never negative, so their bits sort as they do.
    let mut queue = BinaryHeap::from([Reverse((0, *seen.values()))]);
    let mut queued = BTreeSet::new();
    for _ in 0..MOST_READINGS {
        let Reverse((spent, values)) = queue.pop()?;
        let clues = Grid::from_values(values)?;
        let suspects = match verdict(&clues) {
            Verdict::Unique(solution) => return Some((clues, solution)),
            Verdict::Conflict(conflict) => conflict.cells,
            Verdict::NoSolution => clues.filled(),
            Verdict::Many(_) => CellSet::ALL,
        } - seen.differences(&clues);
        for &(cell, digit, cost) in changes.iter().filter(|change| suspects.contains(change.0)) {
            let (cost, next) = (f32::from_bits(spent) + cost, *clues.with(cell, digit).values());
            if cost < DEAREST_READING && queued.insert(next) {
                queue.push(Reverse((cost.to_bits(), next)));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 17-clue puzzle from Gordon Royle's list: it cannot spare a clue.
    const PUZZLE: &str =
        ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";
    /// The cell of its first clue, a 1.
    const CLUE: Cell = Cell::at(0, 7);
    /// A blank cell, where the answer is 6.
    const BLANK: Cell = Cell::at(0, 0);

    fn puzzle() -> Grid {
        PUZZLE.parse().unwrap()
    }

    fn digits(chances: &[(usize, f32)]) -> [f32; 9] {
        let mut digits = [0.0; 9];
        chances.iter().for_each(|&(digit, chance)| digits[digit - 1] = chance);
        digits
    }

    /// The choice when the whole puzzle is plain to see but for one cell.
    fn choose_with(cell: Cell, chances: Chances) -> Choice {
        let mut cells = puzzle().values().map(|value| match value {
            0 => Chances { blank: 1.0, ..Chances::default() },
            _ => Chances { printed: digits(&[(value.into(), 1.0)]), ..Chances::default() },
        });
        cells[cell.index()] = chances;
        choose(&cells)
    }

    #[test]
    fn the_solver_corrects_a_misread_a_missed_and_an_imagined_clue() {
        let printed =
            |blank, chances| Chances { blank, printed: digits(chances), ..Chances::default() };
        let misread = (CLUE, printed(0.0, &[(7, 0.02), (1, 0.03), (4, 0.95)]));
        let missed = (CLUE, printed(0.95, &[(1, 0.05)]));
        let imagined = (BLANK, printed(0.05, &[(4, 0.95)]));
        for (cell, chances) in [misread, missed, imagined] {
            let choice = choose_with(cell, chances);
            assert_eq!((choice.clues, choice.corrected), (puzzle(), CellSet::of(cell)));
        }
    }

    #[test]
    fn a_faint_clue_that_the_solver_cannot_check_is_doubtful() {
        let faint = Chances { blank: 0.7, printed: digits(&[(6, 0.3)]), ..Chances::default() };
        let choice = choose_with(BLANK, faint);
        assert_eq!((choice.clues, choice.doubtful), (puzzle(), CellSet::of(BLANK)));
    }

    #[test]
    fn a_puzzle_that_does_not_come_out_never_looks_certain() {
        let choice = choose_with(CLUE, Chances { blank: 1.0, ..Chances::default() });
        assert_eq!(choice.clues, puzzle().with(CLUE, None));
        assert!(!choice.doubtful.is_empty());
    }

    #[test]
    fn unclear_handwriting_leans_to_the_answer_and_a_clear_mistake_stands() {
        let written = |chances| Chances { handwritten: digits(chances), ..Chances::default() };
        let unclear = choose_with(BLANK, written(&[(5, 0.6), (6, 0.4)]));
        assert_eq!(unclear.entries.get(BLANK), Digit::new(6));
        assert_eq!(unclear.corrected, CellSet::of(BLANK));

        let mistake = choose_with(BLANK, written(&[(5, 1.0)]));
        assert_eq!(mistake.entries.get(BLANK), Digit::new(5));
        assert_eq!((mistake.clues, mistake.doubtful), (puzzle(), CellSet::of(BLANK)));
    }
}
