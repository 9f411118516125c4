//! One moment of a search, put into words and marks.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::replay::Replay;
pub use super::search::Tally;
use super::search::{Ending, Run};
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::textbook::Trail;
use crate::words::counted;
use crate::{solve, textbook};

#[derive(Default, Serialize, Deserialize)]
pub struct Frame {
    /// The clues and the digits placed, with any digit that is just being tried or taken back.
    pub grid: Grid,
    /// What has just happened.
    pub words: String,
    /// How far the search has got, unless it has ended.
    pub progress: Option<String>,
    pub tally: Tally,
    /// The cells that the step is about.
    pub focus: CellSet,
    /// The row, column or box that rules a try out.
    pub area: CellSet,
    /// The digits that rule it out.
    pub supports: CellSet,
    /// The cells whose digits have failed, or that have none left.
    pub failed: CellSet,
    /// Depth over time, as the points of a line in a square of side 100.
    pub plot: String,
}

impl Frame {
    pub(super) fn of(replay: &Replay) -> Self {
        let run = replay.run();
        let mut frame =
            Self { grid: *run.grid(), tally: run.tally(), plot: plot(replay), ..Self::default() };
        frame.words = match (run, run.trail()) {
            (Run::Naive(_, Some(step)) | Run::Pruned(_, Some(step)), Some(trail)) => {
                frame.show_textbook(*step, trail)
            }
            (Run::Fast(_, Some(step)), _) => frame.show_fast(*step),
            (Run::Naive(..), _) => {
                "It fills the blanks in every possible way, and checks only full boards.".into()
            }
            (Run::Pruned(..), _) => {
                "It tries 1 to 9 in each blank, and goes back when nothing fits.".into()
            }
            (Run::Fast(..), _) => "It fills in all that is forced, and only then guesses.".into(),
        };
        match run.ending() {
            None => frame.progress = Some(run.progress()),
            Some(Ending::Solved) => {}
            Some(Ending::Exhausted) => {
                frame.words = match run.grid().conflicts().next() {
                    Some(conflict) if frame.tally.steps == 0 => {
                        format!("{conflict}, so there is nothing to search.")
                    }
                    _ => "Everything has been tried: there is no solution.".into(),
                };
            }
        }
        frame
    }

    fn show_textbook(&mut self, step: textbook::Step, trail: &Trail) -> String {
        match step {
            textbook::Step::Place(cell, digit) => {
                self.focus.insert(cell);
                format!("Places {digit} in {cell}.")
            }
            textbook::Step::Reject(cell, digit) => {
                self.show_failed(cell, digit);
                let Some(obstacle) = trail.obstacle(cell, digit) else { return String::new() };
                self.area = obstacle.unit.cells();
                self.supports.insert(obstacle.cell);
                format!("Tries {digit} in {cell}, but {} has one.", obstacle.unit)
            }
            textbook::Step::Retreat(cell, digit) => {
                self.show_failed(cell, digit);
                format!("Dead end: takes back the {digit} in {cell}.")
            }
            textbook::Step::Wrong => {
                let Some(conflict) = self.grid.conflicts().next() else { return String::new() };
                (self.area, self.supports) = (conflict.unit.cells(), conflict.cells);
                format!("Checks the full board. {conflict}.")
            }
            textbook::Step::Solved => SOLVED.into(),
        }
    }

    fn show_fast(&mut self, step: solve::Step) -> String {
        let digits = |cells: CellSet| counted(cells.len() as u64, "digit");
        match step {
            solve::Step::Force(cells) if cells.is_empty() => "No digit is forced.".into(),
            solve::Step::Force(cells) => {
                self.focus = cells;
                format!("Fills in {} that the rules force.", digits(cells))
            }
            solve::Step::Guess(cell, digit) => {
                self.focus.insert(cell);
                format!("Guesses {digit} in {cell}.")
            }
            solve::Step::DeadEnd(cells) => {
                self.failed = cells | self.grid.clashing_cells();
                match cells.first() {
                    Some(cell) => format!("Dead end: no digit is left for {cell}."),
                    None => "Dead end: a digit has no place left.".into(),
                }
            }
            solve::Step::Retreat(cell, digit) => {
                self.show_failed(cell, digit);
                format!("Takes back its guess of {digit} in {cell}, and rules it out.")
            }
            solve::Step::LookAhead(cells) => {
                self.focus = cells;
                format!("Tries out every candidate, which forces {}.", digits(cells))
            }
            solve::Step::Solved => SOLVED.into(),
        }
    }

    fn show_failed(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.failed.insert(cell);
    }
}

const SOLVED: &str = "Solved: the board is full and right.";

fn plot(replay: &Replay) -> String {
    // The line grows from the left until it has this many points, and then squeezes.
    const FEWEST_POINTS: usize = 40;
    let depths: Vec<usize> = replay.depths().collect();
    let deepest = depths.iter().copied().fold(4, usize::max) as f32;
    let last = (depths.len() - 1).max(FEWEST_POINTS) as f32;
    let mut points = String::new();
    for (index, &depth) in depths.iter().enumerate() {
        _ = write!(
            points,
            "{:.1},{:.0} ",
            index as f32 / last * 100.0,
            100.0 - depth as f32 / deepest * 100.0
        );
    }
    points
}
