//! The scale of how hard a step or a puzzle is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Technique;

/// A value on Sudoku Explainer's scale. It displays as, say, "4.2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    pub(super) const MAX: Self = Self(u8::MAX);

    /// The level that is a tenth of this number.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the value.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The word for this level.
    pub fn difficulty(self) -> Difficulty {
        let fits = |word: &Difficulty| self <= word.ceiling();
        Difficulty::ALL.into_iter().find(fits).unwrap_or(Difficulty::Extreme)
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }

    /// The level raised for a chain that says of so many candidates that they are true or false:
    /// by a tenth for each of 4, 6, 8, 12, 16, 24 and so on that those between its ends exceed.
    pub(super) fn plus_length(self, statements: usize) -> Self {
        let thresholds = (1..12).flat_map(|power| [2 << power, 3 << power]);
        self.plus(thresholds.take_while(|threshold| statements > threshold + 2).count())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of levels, as a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Difficulty {
    /// Up to 1.2: scanning the boxes is enough.
    Easy,
    /// Up to 2.5: every step fills a cell, so pencil marks are not needed.
    Medium,
    /// Up to 3.8: pairs, triples and the smaller fish.
    Hard,
    /// Up to 6.4: wings, uniqueness and the other named patterns.
    Fiendish,
    /// Up to 7.4: chains.
    Diabolical,
    /// From 7.5: forcing chains and case splits.
    Extreme,
}

impl Difficulty {
    /// Every word, easiest first.
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish, Self::Diabolical, Self::Extreme];

    /// The word, with a capital.
    pub const fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Fiendish", "Diabolical", "Extreme"][self as usize]
    }

    /// The highest level that earns the word.
    pub(super) const fn ceiling(self) -> Level {
        Level([12, 25, 38, 64, 74, u8::MAX][self as usize])
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// The hardest step that a puzzle needs, when the simplest is taken each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// That step's level.
    pub value: Level,
    /// That step's technique.
    pub hardest: Technique,
}

impl Rating {
    /// The word for the value.
    pub fn difficulty(self) -> Difficulty {
        self.value.difficulty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_costs_a_tenth_at_each_threshold() {
        let tenths = [6, 7, 8, 10, 11, 14, 18, 19, 26, 27].map(|n| Level(0).plus_length(n).0);
        assert_eq!(tenths, [0, 1, 1, 2, 3, 3, 4, 5, 5, 6]);
    }

    #[test]
    fn a_level_displays_with_one_decimal() {
        assert_eq!([0, 42, 100].map(|tenths| Level(tenths).to_string()), ["0.0", "4.2", "10.0"]);
    }
}
