//! Rating a puzzle, by taking the simplest step each time.

use super::board::Board;
use super::techniques::singles;
use super::{Difficulty, Level, Rating, Technique, ladder};
use crate::grid::Grid;

/// Rates a puzzle that has exactly one solution.
///
/// Any other grid gets `None` or a rating that means nothing, and may take seconds over it.
pub fn rate(puzzle: &Grid) -> Option<Rating> {
    rate_up_to(puzzle, Level::MAX)
}

/// Whether a puzzle with one solution earns this word. It is quicker than [`rate`], as it stops as
/// soon as the answer is known.
pub(crate) fn has_difficulty(puzzle: &Grid, difficulty: Difficulty) -> bool {
    let rating_up_to = |word: Difficulty| rate_up_to(puzzle, word.ceiling());
    match difficulty {
        Difficulty::Extreme => rating_up_to(Difficulty::Diabolical).is_none(),
        _ => rating_up_to(difficulty).is_some_and(|rating| rating.difficulty() == difficulty),
    }
}

/// Gives up at the first step that is above the ceiling.
fn rate_up_to(puzzle: &Grid, ceiling: Level) -> Option<Rating> {
    let mut board = Board::new(puzzle);
    let mut rating = Rating { value: Technique::Nothing.level(), hardest: Technique::Nothing };
    while !board.open().is_empty() {
        let step = ladder::simplest(&board, ceiling)?;
        if step.level > rating.value {
            rating = Rating { value: step.level, hardest: step.technique };
        }
        step.apply(&mut board);
        singles::place_all(&mut board, rating.value);
    }
    Some(rating)
}
