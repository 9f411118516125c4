//! Guessing without ranking the cells, which takes longer than a sweep.

use std::hint::select_unpredictable;

use bytemuck::cast;

use super::board::{Board, Candidate};
use super::fields::{
    DIGITS, Fields, GUARD_BIT, NINE_DIGITS, WIDTH, guards_of_empty, guards_of_filled, is_nothing,
    three, without_lowest,
};
use super::triads::{Cells, Triads, cells};

/// A bit for each cell: the bit for its position, in the field of its box.
type CellBits = u128;

/// For each box, the fields that share neither its band nor its stack.
static APART: [[Fields; 3]; 3] = cells!(band, stack => {
    let mut lanes = [!(NINE_DIGITS << (band as u32 * WIDTH)); 4];
    lanes[stack] = 0;
    Fields::from_array(lanes)
});

impl Board {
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
        let pairs = holders
            & one_bit_each(&cells!(row, column => {
                guards_of_empty(without_lowest(without_lowest(self.cells[row][column])))
            }));
        let (position, box_index) = first_of(pairs, holders);
        let first = self.lowest_at(position, box_index, wanted);

        let apart: CellBits = cast(APART.as_flattened()[box_index]);
        if holders & apart == 0 {
            return (first, None);
        }
        let (position, box_index) = first_of(pairs & apart, holders & apart);
        (first, Some(self.lowest_at(position, box_index, wanted)))
    }
}

/// The cells whose guards are set.
#[inline(always)]
fn one_bit_each(guards: &Cells) -> CellBits {
    let moved =
        cells!(row, column => guards[row][column] >> (GUARD_BIT - (3 * row + column) as u32));
    cast(Triads::of(&moved).in_box())
}

/// The position and the box of the first `preferred` cell or, with none, of the first of the `rest`.
#[inline(always)]
fn first_of(preferred: CellBits, rest: CellBits) -> (usize, usize) {
    let first = select_unpredictable(preferred == 0, rest, preferred).trailing_zeros();
    let (stack, bit) = (first / u32::BITS, first % u32::BITS);
    ((bit % WIDTH) as usize, (bit / WIDTH * 3 + stack) as usize)
}

#[cfg(test)]
mod tests {
    use crate::grid::{Cell, CellSet};
    use crate::solve::tests::{loose_digits, open_boards};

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
