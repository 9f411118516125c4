//! Finding the grids along one axis of a table. The rule is the same for rows and for columns.

use itertools::Itertools;

/// Which rows, or columns, make up whole grids, given which of them are `used`.
///
/// An unused one may be a margin, a spacer or part of a grid. If that is open, there is no answer.
pub(super) fn pick(used: &[bool]) -> Option<Vec<usize>> {
    let picked: Vec<_> = used.iter().positions(|&is_used| is_used).collect();
    let (Some(&first), Some(&last)) = (picked.first(), picked.last()) else {
        return (used.len() == 9).then(|| (0..9).collect());
    };
    let is_unbroken = |band: &[usize]| band[2] - band[0] == 2;
    if is_evenly_spread(&picked) || picked.len() % 9 == 0 && picked.chunks(3).all(is_unbroken) {
        return Some(picked);
    }
    SPACINGS.iter().find_map(|spacing| spacing.fit(used, first, last))
}

/// Whether these are nine places with the same step within each band, and the same between bands.
///
/// An odd gap is an empty row of the puzzle instead, and then there is a row too many.
fn is_evenly_spread(picked: &[usize]) -> bool {
    let steps: Vec<_> = picked.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let [cell, _, band, ..] = steps[..] else { return false };
    steps == [cell, cell, band, cell, cell, band, cell, cell]
}

/// A way to lay grids out: so many `spacers` after each `group` of their rows or columns.
struct Spacing {
    group: usize,
    spacers: usize,
}

/// A spacer after every grid, after none, or after every band.
const SPACINGS: [Spacing; 3] = [
    Spacing { group: 9, spacers: 1 },
    Spacing { group: 9, spacers: 0 },
    Spacing { group: 3, spacers: 1 },
];

impl Spacing {
    /// The places of grids laid out so, if just one start takes in all from `first` to `last`.
    fn fit(&self, used: &[bool], first: usize, last: usize) -> Option<Vec<usize>> {
        let Self { group, spacers } = *self;
        let span = last + 1 - first;
        let period = 9 + 9 / group * spacers;
        let length = (span + spacers).div_ceil(period) * period - spacers;
        let earliest = (last + 1).saturating_sub(length);
        let latest = first.min(used.len().checked_sub(length)?);
        // A second grid that is mostly margin is a stray row or column instead.
        let is_stray = length > period && length - span > 2;
        if earliest != latest || is_stray {
            return None;
        }
        let (picked, between): (Vec<_>, Vec<_>) = (earliest..earliest + length)
            .partition(|index| (index - earliest) % (group + spacers) < group);
        between.iter().all(|&index| !used[index]).then_some(picked)
    }
}
