//! The browser's side of the app: `views` draws the state, and `browser` turns events into actions
//! and carries out effects. No decision about Sudoku is made here.

#[cfg(feature = "web")]
mod browser;
pub mod clock;
#[cfg(feature = "web")]
mod dom;
mod message;
#[cfg(feature = "web")]
pub mod page;
pub mod picture_worker;
#[cfg(feature = "web")]
mod views;
pub mod worker;
