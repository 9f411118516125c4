//! Why the clues will not come out.

use super::{Board, Effect, Lane, Mode, Panel, Scene, State, solving};
use crate::grid::{Cell, CellSet, Grid, Position, Solution};
use crate::job::{Counted, Findings, Request};
use crate::solve;

#[derive(Default)]
pub struct Diagnosis {
    /// Nothing until the worker has answered.
    pub findings: Option<Box<Findings>>,
    pub counted: Counted,
    /// The solution last stepped to, and its place in the order, from 0.
    stepped_to: Option<(usize, Solution)>,
    pub shows_possibilities: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Apply(usize),
    ShowSolution(usize),
    TogglePossibilities,
    CountOn,
    StopCounting,
}

/// Opens the panel, unless nothing is the matter.
pub(super) fn open(state: &mut State) {
    let is_open = matches!(state.panel, Some(Panel::Diagnosis(_)));
    if !is_open && state.has_clues() && !state.has_one_solution() {
        let stepped_to = state.verdict.solution().map(|&first| (0, first));
        state.open_panel(Panel::Diagnosis(Diagnosis { stepped_to, ..Diagnosis::default() }));
        state.start(Lane::Panel, Request::Diagnose(*state.clues()));
    }
}

pub(super) fn found(state: &mut State, findings: Box<Findings>) {
    if let Some(Panel::Diagnosis(diagnosis)) = &mut state.panel {
        diagnosis.counted = findings.ambiguity.map(|found| found.count.into()).unwrap_or_default();
        diagnosis.findings = Some(findings);
    }
}

pub(super) fn counted(state: &mut State, counted: Counted) {
    if let Some(Panel::Diagnosis(diagnosis)) = &mut state.panel {
        // A count starts from nothing, and the number shown must not go back.
        diagnosis.counted =
            Counted { number: counted.number.max(diagnosis.counted.number), ..counted };
        if !counted.is_exact {
            state.start(Lane::Panel, Request::Count(None));
        }
    }
}

pub(super) fn obey(state: &mut State, command: Command) {
    let clues = *state.clues();
    let Some(Panel::Diagnosis(diagnosis)) = &mut state.panel else { return };
    match command {
        Command::Apply(index) => {
            if let Some(fix) =
                diagnosis.findings.as_ref().and_then(|findings| findings.suggestions.get(index))
            {
                let (cells, repaired) = (fix.cells, fix.repaired);
                apply(state, cells, repaired);
            }
        }
        Command::ShowSolution(index) => {
            if let Some(solution) = solve::solutions(&clues).nth(index) {
                diagnosis.stepped_to = Some((index, solution));
                solving::fill(state, &solution);
            }
        }
        Command::TogglePossibilities => diagnosis.shows_possibilities ^= true,
        Command::CountOn => state.start(Lane::Panel, Request::Count(Some(clues))),
        Command::StopCounting => state.cancel(Lane::Panel),
    }
}

/// They are drawn in place of the board, and would hide a change to it.
pub(super) fn hide_possibilities(state: &mut State) {
    if let Some(Panel::Diagnosis(diagnosis)) = &mut state.panel {
        diagnosis.shows_possibilities = false;
    }
}

/// Makes a repair or, where a clue is missing, goes to its cell for the person to type it.
fn apply(state: &mut State, cells: CellSet, repaired: Option<Grid>) {
    state.cursor = cells.first().unwrap_or(Cell::FIRST);
    state.emit(Effect::FocusGrid);
    match repaired {
        Some(clues) => {
            let Position { entries, marks, .. } = state.board().position;
            state.commit(Position { clues, entries: entries.only(!clues.filled()), marks }.into());
        }
        None => {
            state.mode = Mode::Clue;
            state.notify("Type the clue that the paper has here.");
        }
    }
}

impl Diagnosis {
    /// Which solution the board shows, from 0, if it was stepped to.
    pub fn solution_on(&self, board: &Board) -> Option<usize> {
        let (index, solution) = self.stepped_to?;
        (board.seen().digits() == *solution.grid()).then_some(index)
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        let Some(findings) = &self.findings else { return };
        if let Some((cells, _)) = findings.contradiction {
            scene.wrong |= cells;
        }
        if let Some(ambiguity) = &findings.ambiguity {
            scene.area = ambiguity.undecided();
            if self.shows_possibilities {
                let clues = scene.board.position.clues;
                let position = Position { marks: ambiguity.possible, ..clues.into() };
                scene.board = Board { position, solved: ambiguity.settled() };
            }
        }
        for (letter, fix) in (b'A'..).zip(&findings.suggestions) {
            scene
                .lettered
                .extend((fix.cells - scene.focus).iter().map(|cell| (cell, char::from(letter))));
            scene.focus |= fix.cells;
        }
    }
}
