//! What must hold after any run of presses, however late the workers answer.

use fastrand::Rng;

use super::*;
use crate::app::{checking, collection, diagnosis, hints, walkthrough, watching};
use crate::grid::Solution;

const BUTTONS: [Command; 28] = [
    Command::Undo,
    Command::Undo,
    Command::Redo,
    Command::Clear,
    Command::Solve,
    Command::HideSolution,
    Command::ClosePanel,
    Command::ShowSheet(Sheet::Recent),
    Command::OpenRecent(1),
    Command::Check(checking::Command::Check),
    Command::Check(checking::Command::Reveal),
    Command::Check(checking::Command::RemoveWrong),
    Command::Check(checking::Command::ChooseClues),
    Command::Hint(hints::Command::Apply),
    Command::Hint(hints::Command::Walkthrough),
    Command::Hint(hints::Command::Why),
    Command::Hint(hints::Command::FillCandidates),
    Command::Tour(walkthrough::Command::Hardest),
    Command::Diagnosis(diagnosis::Command::Apply(0)),
    Command::Diagnosis(diagnosis::Command::ShowSolution(1)),
    Command::Diagnosis(diagnosis::Command::TogglePossibilities),
    Command::Watch(watching::Command::Open),
    Command::Watch(watching::Command::Tick),
    Command::Collection(collection::Command::Step { forward: true }),
    Command::Collection(collection::Command::Open(0)),
    Command::Collection(collection::Command::Cancel),
    Command::Collection(collection::Command::Solve),
    Command::Collection(collection::Command::Download),
];
const KEYS: [&str; 12] =
    ["1", "4", "6", " ", "Backspace", "Enter", "Escape", "ArrowRight", "h", "c", "a", "p"];

fn do_anything(tab: &mut Tab, random: &mut Rng) {
    match random.u8(..20) {
        0 => tab.follow(PUZZLE),
        1 => tab.act(Action::Pasted(format!("{PUZZLE}\n{}\n", padded(&ANSWER[..54])))),
        2 | 3 => tab.run(Command::Tap(Cell::from_index(random.usize(..81)))),
        4..9 => _ = tab.work_once(),
        9..14 => tab.press(random.choice(KEYS).unwrap()),
        _ => tab.run(random.choice(BUTTONS).unwrap()),
    }
}

#[test]
fn the_verdict_is_true_our_digits_are_right_and_a_reload_loses_nothing() {
    let mut solved_boards = 0;
    for seed in 0..40 {
        let (mut tab, random) = (Tab::with(PUZZLE), &mut Rng::with_seed(seed));
        for step in 0..150 {
            do_anything(&mut tab, random);
            let (state, board) = (&tab.state, tab.state.board());
            let context = format!("seed {seed}, step {step}");
            assert_eq!(state.verdict, crate::solve::verdict(state.clues()), "{context}");
            assert!(!board.solved.filled().intersects(state.clues().filled()), "{context}");
            if board.solved != Grid::EMPTY {
                assert_eq!(
                    crate::solve::count(&state.clues().or(&board.solved), 1),
                    1,
                    "{context}"
                );
            }
            let shown = tab.shown();
            if state.status().starts_with("Solved") && !state.is_playing_back() {
                assert!(Solution::new(shown.parse().unwrap()).is_some(), "{context}");
                solved_boards += 1;
            }
        }
        tab.work();
        assert!(
            tab.state.reading.is_none() && !tab.state.is_working_on_collection(),
            "seed {seed}"
        );
        assert_eq!(tab.reloaded().state.board(), tab.state.board(), "seed {seed}");
    }
    assert!(solved_boards > 20);
}
