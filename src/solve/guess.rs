//! Where to guess. Any open cell gives the right answer, but a good one gives it far sooner.
//!
//! Every cell gets a *rank* that fits in its field, and the highest wins:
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

use bytemuck::cast;
use wide::u16x8;

use super::board::{Board, Candidate};
use super::fields::{
    DIGITS, Fields, GUARD_BIT, NOTHING, WIDTH, from_next_band, from_next_stack, from_previous_band,
    from_previous_stack, guards_of_empty, guards_of_filled, in_every_field, in_every_lane,
    is_nothing, three, without_lowest,
};
use super::triads::{Cells, Triads, cells};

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
        self.lowest_at(usize::from(rank as u8 % 9), box_index, DIGITS)
    }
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
    use crate::grid::Cell;
    use crate::solve::tests::{loose_digits, open_boards};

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
}
