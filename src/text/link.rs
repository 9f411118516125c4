//! Ninefold's own links.
//!
//! The part after `#` is `p=` and the 81 clues. A link with progress goes on with `&e=` and the 81
//! entries, and `&m=` and the pencil marks: two base-32 characters a cell, the digit 1 the lowest
//! bit.

use crate::grid::{Cell, DigitSet, Grid, Marks, ParseGridError, Position};

const MARK_RADIX: u32 = 32;

/// Why the part of a link after `#` is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It does not begin with `p=`.
    #[error("This link holds no puzzle.")]
    NoPuzzle,
    /// The clues cannot be read.
    #[error("The puzzle in this link is damaged: {0}.")]
    Clues(ParseGridError),
    /// The entries cannot be read.
    #[error("The progress in this link is damaged: {0}.")]
    Entries(ParseGridError),
    /// The pencil marks cannot be read.
    #[error("The pencil marks in this link are damaged or cut short.")]
    Marks,
}

/// The part of a link after `#`.
///
/// ```
/// # use ninefold::{grid::Grid, text::link};
/// assert_eq!(link::to_fragment(&Grid::EMPTY.into()), format!("p={}", "0".repeat(81)));
/// ```
pub fn to_fragment(position: &Position) -> String {
    let mut fragment = String::new();
    push_grid(&mut fragment, "p=", &position.clues);
    if position.entries != Grid::EMPTY {
        push_grid(&mut fragment, "&e=", &position.entries);
    }
    if position.marks != Marks::NONE {
        fragment.push_str("&m=");
        for cell in Cell::all() {
            let bits = u32::from(position.marks[cell].bits());
            for place in [bits / MARK_RADIX, bits % MARK_RADIX] {
                fragment.extend(char::from_digit(place, MARK_RADIX));
            }
        }
    }
    fragment
}

/// Blanks are zeros, since mail and chat programs cut full stops off the end of a link.
fn push_grid(fragment: &mut String, key: &str, grid: &Grid) {
    fragment.push_str(key);
    fragment.extend(grid.values().iter().map(|value| char::from(b'0' + value)));
}

/// The position in the part of a link after `#`. Keys that it does not know are passed over.
pub fn from_fragment(fragment: &str) -> Result<Position, LinkError> {
    let value = |key: &str| fragment.split('&').find_map(|pair| pair.strip_prefix(key));
    let clues: Grid = value("p=").ok_or(LinkError::NoPuzzle)?.parse().map_err(LinkError::Clues)?;
    let entries = value("e=").map_or(Ok(Grid::EMPTY), str::parse).map_err(LinkError::Entries)?;
    let marks = value("m=").map_or(Some(Marks::NONE), read_marks).ok_or(LinkError::Marks)?;
    Ok(Position { clues, entries: entries.only(!clues.filled()), marks })
}

fn read_marks(text: &str) -> Option<Marks> {
    let mut places = text.chars().map(|place| place.to_digit(MARK_RADIX));
    let mut marks = Marks::NONE;
    for cell in Cell::all() {
        let bits = (places.next()?? * MARK_RADIX + places.next()??) as u16;
        marks[cell] = (bits <= DigitSet::ALL.bits()).then_some(DigitSet::from_bits(bits))?;
    }
    places.next().is_none().then_some(marks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Digit;

    fn position_with_progress() -> Position {
        Position {
            clues: Grid::EMPTY.with(Cell::FIRST, Digit::new(5)),
            entries: Grid::EMPTY.with(Cell::LAST, Digit::new(9)),
            marks: Marks::from_fn(|cell| DigitSet::from_bits(cell.index() as u16 * 19 % 512)),
        }
    }

    #[test]
    fn a_link_gives_back_clues_entries_and_marks() {
        let position = position_with_progress();
        assert_eq!(from_fragment(&to_fragment(&position)), Ok(position));
    }

    #[test]
    fn a_link_cut_inside_any_part_is_refused() {
        let fragment = to_fragment(&position_with_progress());
        assert_eq!(
            from_fragment(&fragment[..50]),
            Err(LinkError::Clues(ParseGridError::Length(48)))
        );
        assert_eq!(
            from_fragment(&fragment[..90]),
            Err(LinkError::Entries(ParseGridError::Length(4)))
        );
        assert_eq!(from_fragment(&fragment[..200]), Err(LinkError::Marks));
    }
}
