//! Hints, given a stage at a time.

use super::walkthrough::Tour;
use super::{Board, Lane, Panel, Scene, State, checking, diagnosis};
use crate::grid::{Marks, Position};
use crate::job::{Question, Request};
use crate::logic::{Hint, Walkthrough};

pub struct Hinting {
    pub question: Question,
    /// Nothing until the worker has answered.
    pub hint: Option<Hint>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Look,
    Name,
    Reasoning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Asks for a hint, or for more of the one shown.
    Hint,
    Apply,
    Walkthrough,
    Why,
    FillCandidates,
}

pub(super) fn obey(state: &mut State, command: Command) {
    match (command, &mut state.panel) {
        (Command::Hint, Some(Panel::Hinting(hinting)))
            if hinting.question == Question::NextStep =>
        {
            if hinting.hint.is_some() {
                hinting.stage =
                    if hinting.stage == Stage::Look { Stage::Name } else { Stage::Reasoning };
            }
        }
        (Command::Hint, _) => ask(state, Question::NextStep),
        (Command::Walkthrough, _) => ask(state, Question::EveryStep),
        (Command::Why, _) => ask_why(state),
        (Command::Apply, _) => apply(state),
        (Command::FillCandidates, _) => fill_candidates(state),
    }
}

/// With the whole solution showing, the question is how it follows from the puzzle.
fn to_reason_from(board: &Board) -> Position {
    if board.shows_solution() { board.position.clues.into() } else { board.seen() }
}

fn ask_why(state: &mut State) {
    if to_reason_from(state.board()).digits().get(state.cursor).is_none() {
        return ask(state, Question::Why(state.cursor));
    }
    state.close_sheet();
    state.notify("Select an empty cell first.");
}

fn ask(state: &mut State, question: Question) {
    // Some techniques are sound only where there is exactly one solution.
    if !state.has_one_solution() {
        state.close_sheet();
        state.notify("Hints need a puzzle with exactly one solution.");
        return diagnosis::open(state);
    }
    state.open_panel(Panel::Hinting(Hinting { question, hint: None, stage: Stage::Look }));
    let board = state.board();
    let position =
        if question == Question::NextStep { board.seen() } else { to_reason_from(board) };
    state.start(Lane::Panel, Request::Advise(Box::new(position), question));
    state.begin_answering();
}

pub(super) fn answered(state: &mut State, hint: Hint) {
    if let Some(Panel::Hinting(hinting)) = &mut state.panel {
        hinting.hint = Some(hint);
    }
}

pub(super) fn answered_with_steps(state: &mut State, walkthrough: Walkthrough) {
    if let Some(Panel::Hinting(Hinting { question, .. })) = state.panel {
        state.open_panel(Panel::Walkthrough(Tour::new(walkthrough, question)));
    }
}

fn apply(state: &mut State) {
    let Some(Panel::Hinting(Hinting { hint: Some(hint), .. })) = &state.panel else { return };
    let board = *state.board();
    let mut seen = board.seen();
    match hint {
        Hint::Step(explanation) => {
            explanation.effect.apply(&mut seen);
            state.cursor = explanation.effect.placement.map_or(state.cursor, |placed| placed.cell);
        }
        Hint::Mistake(mistake) => mistake.erase(&mut seen),
        Hint::Finished | Hint::Stuck => {}
    }
    // Digits that we revealed count as entries in the reasoning, but stay ours on the board.
    let ours = board.solved.filled();
    let entries = seen.entries.only(!ours).or(&board.position.entries.only(ours));
    state.commit(Board { position: Position { entries, ..seen }, ..board });
    checking::acknowledge_finish(state);
}

fn fill_candidates(state: &mut State) {
    let mut board = *state.board();
    let digits = board.seen().digits();
    let filled = digits.filled();
    board.position.marks = Marks::from_fn(|cell| {
        if filled.contains(cell) { board.position.marks[cell] } else { digits.candidates(cell) }
    });
    state.close_sheet();
    state.commit(board);
    state.begin_answering();
}

impl Hinting {
    /// What the panel's own button does.
    pub fn next_command(&self) -> Command {
        match self.hint {
            Some(Hint::Mistake(_)) => Command::Apply,
            Some(Hint::Step(_)) if self.stage == Stage::Reasoning => Command::Apply,
            _ => Command::Hint,
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        match &self.hint {
            Some(Hint::Mistake(mistake)) => scene.wrong |= mistake.entries | mistake.marks,
            Some(Hint::Step(step)) if self.stage == Stage::Reasoning => scene.explain(step),
            Some(Hint::Step(step)) => scene.area = step.look_at,
            _ => {}
        }
    }
}
