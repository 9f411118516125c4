//! What the grid shows: the board, and whatever a panel draws on it.

use super::{Board, Panel, State, checking};
use crate::grid::{Cell, CellSet, Grid, Marks, Position};
use crate::logic::{Explanation, Link};

/// One picture of the grid.
#[derive(Default)]
pub struct Scene {
    pub board: Board,
    /// Clues that repeat a digit.
    pub clashing: CellSet,
    /// Cells that are at fault in another way.
    pub wrong: CellSet,
    /// Cells where our digit has put a wrong answer right.
    pub corrected: CellSet,
    /// Digits that a search has tried in vain.
    pub struck: CellSet,
    /// The part of the grid that is being talked about.
    pub area: CellSet,
    /// The very cells that are being talked about.
    pub focus: CellSet,
    /// Digits that an argument rests on.
    pub supports: CellSet,
    /// Cells that may have been misread from a picture.
    pub doubtful: CellSet,
    /// Cells that a list beside the grid names by letter.
    pub lettered: Vec<(Cell, char)>,
    /// Pencil marks that an argument makes true, makes false, and crosses off.
    pub on: Marks,
    pub off: Marks,
    pub removed: Marks,
    pub links: Vec<Link>,
    /// The cell whose row, column, box and digit are softly highlighted.
    pub centre: Option<Cell>,
}

impl State {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene {
            board: *self.board(),
            clashing: self.clues().clashing_cells(),
            ..Scene::default()
        };
        for cell in Cell::all().filter(|&cell| !self.board().position.marks[cell].is_empty()) {
            scene.board.position.marks[cell] &= self.board().open_marks(cell);
        }
        match &self.panel {
            Some(Panel::Diagnosis(diagnosis)) => diagnosis.draw(&mut scene),
            Some(Panel::Checking(found)) if found.stage == checking::Stage::Where => {
                scene.wrong = found.wrong
            }
            Some(Panel::Converting { chosen, suspects }) => {
                (scene.focus, scene.wrong) = (*chosen, *suspects - *chosen)
            }
            Some(Panel::Hinting(hinting)) => hinting.draw(&mut scene),
            Some(Panel::Walkthrough(tour)) => tour.draw(&mut scene),
            Some(Panel::Watching(watching)) => watching.draw(&mut scene, self.prefers_calm),
            Some(Panel::Checking(_)) | None => {}
        }
        // Where there are several solutions, the answer may belong to another.
        if self.has_one_solution() {
            scene.corrected = scene.board.solved.filled() & scene.board.position.entries.filled();
        }
        self.draw_doubts(&mut scene);
        let is_plain = (scene.area | scene.focus).is_empty() && !self.is_playing_back();
        Scene { centre: is_plain.then_some(self.cursor), ..scene }
    }
}

impl Scene {
    /// Shows just these digits: as the person's where they agree, and otherwise as ours.
    pub(super) fn show_digits(&mut self, digits: &Grid) {
        let Position { clues, entries, .. } = self.board.position;
        let entries = Grid::from_fn(|cell| {
            entries.get(cell).filter(|_| entries.get(cell) == digits.get(cell))
        });
        let position = Position { clues, entries, marks: Marks::NONE };
        self.board = Board { position, solved: digits.only(!position.digits().filled()) };
    }

    /// Draws the reasoning of a step.
    pub(super) fn explain(&mut self, step: &Explanation) {
        let drawing = &step.drawing;
        (self.area, self.focus, self.supports) = (drawing.area, drawing.focus, drawing.supports);
        (self.on, self.off, self.removed) = (drawing.on, drawing.off, drawing.removed);
        self.links.clone_from(&drawing.links);
        // A single is seen from the large digits alone, and candidates everywhere would bury it.
        if !step.technique.is_single() {
            self.board.position.marks = drawing.candidates;
        }
        if let Some(placed) = drawing.placed {
            self.board.position.marks[placed.cell].insert(placed.digit);
            self.on[placed.cell].insert(placed.digit);
            self.focus.insert(placed.cell);
        }
    }
}
