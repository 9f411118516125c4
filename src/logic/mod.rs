//! Solving by reasoning, as a person does.
//!
//! Each technique looks for a pattern among the candidates and returns its evidence. The simplest
//! find is the next step: [`hint`] explains that step, [`walkthrough`] all of them, [`why`] those
//! that one cell depends on, and [`rate`] only notes the hardest.
//!
//! Some techniques rely on there being exactly one solution, so check that first.
//!
//! ```
//! use ninefold::grid::Grid;
//! use ninefold::logic::{Difficulty, rate};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
//!         .parse()?;
//! let rating = rate(&puzzle).expect("it has one solution");
//! assert_eq!(rating.value.to_string(), "1.2");
//! assert_eq!(rating.hardest.name(), "Hidden single");
//! assert_eq!(rating.difficulty(), Difficulty::Easy);
//! # Ok::<(), ninefold::grid::ParseGridError>(())
//! ```

mod board;
mod candidate;
mod cells;
mod evidence;
mod explain;
mod finds;
mod hint;
mod ladder;
mod rate;
mod rating;
mod step;
mod technique;
mod techniques;
mod walkthrough;

pub use candidate::Candidate;
pub use explain::{Drawing, Effect, Explanation, Link};
// Public for the tests and benchmarks alone, and free to change.
#[doc(hidden)]
pub use hint::instances;
pub use hint::{Hint, Mistake, hint};
pub(crate) use rate::has_difficulty;
pub use rate::rate;
pub use rating::{Difficulty, Level, Rating};
pub use technique::Technique;
pub use walkthrough::{Walkthrough, walkthrough, why};
