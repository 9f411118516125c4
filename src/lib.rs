//! A very fast Sudoku solver that says why a puzzle will not come out.
//!
//! ```
//! use ninefold::grid::Grid;
//! use ninefold::solve::{self, Verdict};
//!
//! let puzzle: Grid =
//!     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
//! let Verdict::Unique(solution) = solve::verdict(&puzzle) else { panic!("it has one solution") };
//! assert!(solution.to_string().starts_with("812753649"));
//! # Ok::<(), ninefold::grid::ParseGridError>(())
//! ```
//!
//! Start with [`grid`] for the vocabulary and [`solve`] for the search. Nothing here needs a
//! browser. For wasm32, build with `-C target-feature=+simd128`, or the search is not vectorised.

pub mod diagnose;
pub mod generate;
pub mod grid;
pub mod logic;
pub mod photo;
pub mod report;
pub mod solve;
pub mod text;
pub mod textbook;
mod words;

// The page's own workings: public for the binaries alone, and free to change.
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod job;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod web;
