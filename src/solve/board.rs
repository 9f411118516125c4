//! The candidates of all 81 cells, in nine vectors.

use super::convert;
use super::fields::{
    DIGITS, Fields, GUARDS, NINE_DIGITS, NOTHING, field, in_field, narrowed_to, only_singles,
    three, where_empty, without_lowest,
};
use super::triads::{Cells, Triads, cells};
use crate::grid::{Cell, Digit, DigitSet, Grid, Solution};

/// The field of each box, as a mask.
static BOXES: [[Fields; 3]; 3] = cells!(band, stack => in_field(3 * band + stack, NINE_DIGITS));

/// All that the search knows about one branch.
#[derive(Clone, Copy)]
pub struct Board {
    /// The digits that each cell may still hold.
    pub cells: Cells,
    /// The digits that have a cell to themselves in each box, so that a sweep can tell what is new.
    pub placed: Fields,
    /// The digits that each box had in several rows and several columns when deduction last stuck.
    pub loose: Fields,
}

/// One digit in one cell.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The cell's place within its box, from 0 to 8 in reading order.
    pub position: usize,
    /// The digit, in the field of the cell's box.
    pub bit: Fields,
}

impl Candidate {
    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { position: position(cell), bit: in_field(cell.box_index(), 1 << digit.index()) }
    }

    /// The cell and the digit.
    pub fn decode(&self) -> Option<(Cell, Digit)> {
        Cell::all().filter(|&cell| position(cell) == self.position).find_map(|cell| {
            Some((cell, DigitSet::from_bits(field(self.bit, cell.box_index()) as u16).first()?))
        })
    }
}

/// A cell's place within its box.
const fn position(cell: Cell) -> usize {
    cell.row() % 3 * 3 + cell.column() % 3
}

impl Board {
    /// Gives each blank the digits that its box lacks.
    #[inline(always)]
    pub fn new(clues: &Grid) -> Self {
        let clues = convert::from_grid(clues);
        let lacking = DIGITS ^ Triads::of(&clues).in_box();
        Self {
            cells: cells!(row, column => {
                clues[row][column] | where_empty(clues[row][column], lacking)
            }),
            // No sweep finds this, so there is always a second, in which clashes in a box show.
            placed: GUARDS,
            loose: NOTHING,
        }
    }

    /// A copy made vector by vector: in wasm, to copy the whole at once takes a slow call.
    #[inline(always)]
    pub fn copy(&self) -> Self {
        Self { cells: cells!(row, column => self.cells[row][column]), ..*self }
    }

    /// The digits that a cell may still hold.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let fields = self.cells.as_flattened()[position(cell)];
        DigitSet::from_bits(field(fields, cell.box_index()) as u16)
    }

    /// How many digits deduction has placed, the clues among them.
    #[inline(always)]
    pub fn placed_count(&self) -> u32 {
        bytemuck::cast::<_, u128>(self.placed).count_ones()
    }

    /// The lowest candidate of a cell that is among the `wanted` digits of its box.
    #[inline(always)]
    pub fn lowest_at(&self, position: usize, box_index: usize, wanted: Fields) -> Candidate {
        let digits =
            self.cells.as_flattened()[position] & (wanted & BOXES.as_flattened()[box_index]);
        Candidate { position, bit: digits ^ without_lowest(digits) }
    }

    /// The digits of a solved board.
    #[inline]
    pub fn solution(&self) -> Solution {
        Solution::new_unchecked(convert::to_grid(&self.cells))
    }

    /// Makes a candidate its cell's only one.
    #[inline(always)]
    pub fn place(&mut self, Candidate { position, bit }: Candidate) {
        let narrowed = narrowed_to(bit, self.cells.as_flattened()[position]);
        self.replace(position, narrowed, bit);
    }

    /// Takes a candidate out of its cell.
    #[inline(always)]
    pub fn rule_out(&mut self, Candidate { position, bit }: Candidate) {
        let narrowed = self.cells.as_flattened()[position] & !bit;
        self.replace(position, narrowed, only_singles(narrowed));
    }

    /// Changes one vector. Its `singles` leave the rest of their boxes now, which saves a sweep.
    #[inline(always)]
    fn replace(&mut self, position: usize, fields: Fields, singles: Fields) {
        self.cells = cells!(row, column => self.cells[row][column] & !singles);
        self.cells.as_flattened_mut()[position] = fields;
        self.placed |= singles;
    }
}
