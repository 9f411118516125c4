//! Where to guess. Any open cell gives the right answer, but a good one gives it far sooner.
//!
//! For the best guess, every cell gets a *rank* that fits in its field, and the highest wins:
//!
//! ```text
//!      9       8      7 .. 0
//! +--------+-------+----------------------+
//! | fewest | loose | 9 × reach + position |
//! +--------+-------+----------------------+
//! ```
//!
//! - *Fewest*: no open cell has fewer candidates, so the search splits as few ways as it can.
//! - *Loose*: none of its digits is confined to a triad. Such a digit has already left the rest of
//!   that line, so placing it tells less.
//! - *Reach*: how many open peers a digit placed here would act on.
//! - *Position*: the cell's place within its box, so that the winner can be found again.
//!
//! That takes longer than a sweep, so there are also quick guesses, which rank nothing.

use std::hint::select_unpredictable;

use bytemuck::cast;
use wide::u16x8;

use super::board::{Board, Candidate};
use super::fields::{
    DIGITS, Fields, GUARD_BIT, NINE_DIGITS, NOTHING, WIDTH, from_next_band, from_next_stack,
    from_previous_band, from_previous_stack, guards_of_empty, guards_of_filled, in_every_field,
    in_every_lane, in_field, is_nothing, three, without_lowest,
};
use super::triads::{Cells, Triads, cells};

/// The field of each box, as a mask.
static BOXES: [[Fields; 3]; 3] = cells!(band, stack => in_field(3 * band + stack, NINE_DIGITS));

impl Board {
    /// The lowest candidate of the cell that ranks highest. Deduction must have left the board open.
    #[inline(always)]
    pub fn best_guess(&self) -> Candidate {
        let spare = cells!(row, column => without_lowest(self.cells[row][column]));
        let open = cells!(row, column => guards_of_filled(spare[row][column]));
        let fewest = fewest(spare, &open);
        let reach = reach_and_position(&open);

        let (rank, box_index) = highest(&cells!(row, column => {
            let loose = guards_of_empty(self.cells[row][column] & !self.loose);
            fewest[row][column] + (loose >> 1) + (reach.across[row] + reach.down[column])
        }));
        self.lowest_at(usize::from(rank as u8 % 9), BOXES.as_flattened()[box_index])
    }

    /// A loose digit if there is one, in a cell of two candidates if it can be, and perhaps a second
    /// like it in another band and stack. Deduction must have left the board open.
    ///
    /// Two guesses so far apart seldom interfere, and the same sweeps follow up both.
    #[inline(always)]
    pub fn quick_guesses(&self) -> (Candidate, Option<Candidate>) {
        let wanted = if is_nothing(self.loose) { DIGITS ^ self.placed } else { self.loose };
        let holders = one_bit_each(
            &cells!(row, column => guards_of_filled(self.cells[row][column] & wanted)),
        );
        let pairs = one_bit_each(&cells!(row, column => {
            guards_of_empty(without_lowest(without_lowest(self.cells[row][column])))
        }));
        let (position, its_box) = first_of(holders, pairs);
        let first = self.lowest_at(position, wanted & its_box);

        let holders = holders & cast::<_, u128>(apart_from(its_box));
        if holders == 0 {
            return (first, None);
        }
        let (position, its_box) = first_of(holders, pairs);
        (first, Some(self.lowest_at(position, wanted & its_box)))
    }

    /// The lowest candidate at a position, among some digits of one box.
    #[inline(always)]
    fn lowest_at(&self, position: usize, among: Fields) -> Candidate {
        let digits = self.cells.as_flattened()[position] & among;
        Candidate { position, bit: digits ^ without_lowest(digits) }
    }
}

/// The guards of all 81 cells in one number: each moves down to the bit for its cell's position.
#[inline(always)]
fn one_bit_each(guards: &Cells) -> u128 {
    let moved =
        cells!(row, column => guards[row][column] >> (GUARD_BIT - (3 * row + column) as u32));
    cast(Triads::of(&moved).in_box())
}

/// The position and box of the first of some cells, or of the first that is also `preferred`.
#[inline(always)]
fn first_of(cells: u128, preferred: u128) -> (usize, Fields) {
    let first = select_unpredictable(cells & preferred == 0, cells, cells & preferred);
    let (stack, bit) = (first.trailing_zeros() / u32::BITS, first.trailing_zeros() % u32::BITS);
    ((bit % WIDTH) as usize, BOXES[(bit / WIDTH) as usize][stack as usize])
}

/// The four boxes that share neither a band nor a stack with one.
#[inline(always)]
fn apart_from(a_box: Fields) -> Fields {
    let beside = from_next_stack(a_box) | from_previous_stack(a_box);
    from_next_band(beside) | from_previous_band(beside)
}

/// The guards of the open cells that run out first as each gives up one spare digit after another.
#[inline(always)]
fn fewest(mut spare: Cells, open: &Cells) -> Cells {
    loop {
        spare = cells!(row, column => without_lowest(spare[row][column]));
        let spent = cells!(row, column => open[row][column] & guards_of_empty(spare[row][column]));
        if !is_nothing(Triads::of(&spent).in_box()) {
            return spent;
        }
    }
}

/// A number for each triad, such that a cell's two add up to `9 × reach + position`.
///
/// The reach leaves out the peers in the cell's own triads, which makes for fewer guesses than
/// counting them. It is raised by 3 so that no step goes below zero, and is never above 19.
#[inline(always)]
fn reach_and_position(open: &Cells) -> Triads {
    let across = three!(row => nine_for_each(&open[row]));
    let down = three!(column => nine_for_each(&three!(row => open[row][column])));
    Triads {
        across: three!(row => {
            let in_row = from_next_stack(across[row]) + from_previous_stack(across[row]);
            let in_box = across[(row + 1) % 3] + across[(row + 2) % 3];
            in_row + (in_box + in_every_field(3 * row as u32))
        }),
        down: three!(column => {
            let in_column = from_next_band(down[column]) + from_previous_band(down[column]);
            in_column + (in_every_field(9 * 3 + column as u32) - down[column])
        }),
    }
}

/// Nine times the number of guards that are set, field by field.
#[inline(always)]
fn nine_for_each(guards: &[Fields; 3]) -> Fields {
    let sum = guards[0] + guards[1] + guards[2];
    (sum >> (GUARD_BIT - 3)) + (sum >> GUARD_BIT)
}

/// The highest of 81 ten-bit ranks, and the box that it is in.
#[inline(always)]
fn highest(ranks: &Cells) -> (u32, usize) {
    const RANK: u32 = (1 << WIDTH) - 1;
    const TOP: u32 = 2 * WIDTH;

    // The outer fields lie in different halves of a lane, so one 16-bit maximum serves both.
    let (mut outer, mut middle) = (cast::<_, u16x8>(NOTHING), NOTHING);
    cells!(row, column => {
        outer = outer.max(cast(ranks[row][column] & in_every_lane(RANK | RANK << TOP)));
        middle = middle.max(ranks[row][column] & in_every_lane(RANK << WIDTH));
    });

    // Each box's best moves to the top field, with the box's number below it.
    let outer: Fields = cast(outer);
    let top_band = outer << TOP | Fields::from_array([0, 1, 2, 0]);
    let middle_band = middle << WIDTH | Fields::from_array([3, 4, 5, 0]);
    let bottom_band = outer & in_every_lane(RANK << TOP) | Fields::from_array([6, 7, 8, 0]);
    let stacks: Fields = bottom_band.max(middle_band).max(top_band);
    let best = stacks.max(from_next_stack(stacks)).max(from_previous_stack(stacks)).to_array()[0];
    (best >> TOP, (best & RANK) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, CellSet, DigitSet, Grid};
    use crate::solve::deduce::Outcome;
    use crate::solve::tests::random_puzzle;

    /// Boards on which deduction has stuck, from wide open to nearly full.
    fn open_boards() -> Vec<Board> {
        let puzzles = (0..400).map(|seed| random_puzzle(seed, 5 + seed as usize % 40));
        let boards = puzzles.chain([Grid::EMPTY]).map(|clues| Board::new(&clues));
        let open: Vec<_> = boards
            .filter_map(|mut board| (board.deduce() == Outcome::Open).then_some(board))
            .collect();
        assert!(open.len() > 200);
        open
    }

    /// The candidates of a cell that its box also has in another row and in another column.
    fn loose_digits(board: &Board, cell: Cell) -> DigitSet {
        let [row, column, its_box] = cell.units().map(|unit| unit.cells());
        [row, column].iter().fold(board.candidates(cell), |digits, &line| {
            digits & (its_box - line).iter().flat_map(|peer| board.candidates(peer)).collect()
        })
    }

    /// The rank as the top of this file describes it, worked out cell by cell.
    fn plain_rank(board: &Board, cell: Cell) -> impl Ord + use<> {
        let [row, column, its_box] = cell.units().map(|unit| unit.cells());
        let digits = board.candidates(cell);
        let reached = (row | column) ^ its_box;
        let reach = reached.iter().filter(|&peer| board.candidates(peer).len() > 1).count();
        (digits.len() > 1, 9 - digits.len(), loose_digits(board, cell) == digits, reach)
    }

    #[test]
    fn the_best_guess_is_in_a_cell_of_the_highest_rank() {
        for board in open_boards() {
            let (cell, digit) = board.best_guess().decode().unwrap();
            assert_eq!(board.candidates(cell).first(), Some(digit));
            assert!(Cell::all().all(|other| plain_rank(&board, other) <= plain_rank(&board, cell)));
        }
    }

    #[test]
    fn a_quick_guess_prefers_a_loose_digit_and_then_a_cell_of_two() {
        let mut seconds = 0;
        for board in open_boards() {
            let merit = |(cell, digit)| {
                let digits = board.candidates(cell);
                assert!(digits.contains(digit));
                (digits.len() > 1, loose_digits(&board, cell).contains(digit), digits.len() == 2)
            };
            let best_in = |cells: CellSet| {
                let in_cell = |cell| board.candidates(cell).iter().map(move |digit| (cell, digit));
                cells.iter().flat_map(in_cell).map(merit).max().unwrap()
            };
            let (first, second) = board.quick_guesses();
            let first = first.decode().unwrap();
            assert_eq!(merit(first), best_in(CellSet::ALL));

            let is_apart = |cell: &Cell| {
                cell.row() / 3 != first.0.row() / 3 && cell.column() / 3 != first.0.column() / 3
            };
            if let Some(second) = second.and_then(|second| second.decode()) {
                assert!(is_apart(&second.0) && merit(second).0);
                assert_eq!(merit(second), best_in(Cell::all().filter(is_apart).collect()));
                seconds += 1;
            }
        }
        assert!(seconds > 100);
    }
}
