use super::*;
use crate::app::watching::Command as Do;
use crate::job::Method;
use crate::job::watch::Frame;

fn watching(clues: &str, method: Method) -> Tab {
    let mut tab = Tab::with(clues);
    tab.act(Action::PrefersCalm(true));
    tab.ask(Command::Watch(Do::Open));
    tab.ask(Command::Watch(Do::Choose(method)));
    tab
}

fn frame(tab: &Tab) -> &Frame {
    let Some(Panel::Watching(watching)) = &tab.state.panel else { panic!("not watching") };
    watching.frame.as_ref().unwrap()
}

#[test]
fn each_step_says_what_it_tried_and_what_ruled_it_out() {
    let mut tab = watching(PUZZLE, Method::Pruned);
    tab.run(Command::Watch(Do::Forward));
    tab.ask(Command::Watch(Do::Forward));
    assert_eq!(frame(&tab).words, "Tries 1 in row 1, column 4, but row 1 has one.");
    assert_eq!(tab.state.scene().supports.single(), Some(Cell::at(0, 2)));
    tab.ask(Command::Watch(Do::Back));
    assert_eq!(frame(&tab).words, "Places 1 in row 1, column 3.");
}

#[test]
fn skipping_to_the_end_and_leaving_restores_the_board() {
    let mut tab = watching(INKALA, Method::Pruned);
    let before = tab.state.history.clone();
    tab.ask(Command::Watch(Do::SkipToEnd));
    assert_eq!(frame(&tab).tally.placements, 49_558);
    tab.ask(Command::Watch(Do::Back));
    assert!(frame(&tab).progress.is_some());
    tab.keys("7");
    tab.run(Command::ClosePanel);
    assert_eq!((tab.shown().as_str(), &tab.state.history), (INKALA, &before));
}

#[test]
fn every_method_finishes_the_smallest_example() {
    for method in Method::ALL {
        let mut tab = watching(&examples::board(4).position.clues.to_string(), method);
        tab.ask(Command::Watch(Do::SkipToEnd));
        assert_eq!(tab.shown(), ANSWER);
    }
}

#[test]
fn a_run_that_cannot_finish_is_never_called_unsolvable() {
    let mut tab = watching(PUZZLE, Method::Naive);
    tab.run(Command::Race(racing::Command::Start));
    (0..3).for_each(|_| _ = tab.work_once());
    tab.ask(Command::Race(racing::Command::Stop));
    let outcomes: Vec<_> =
        tab.state.standings.iter().map(|standing| standing.outcome.as_str()).collect();
    // The puzzle has 51 blanks.
    assert_eq!(
        outcomes,
        ["Not finished. Under 0.01% of 4.6 × 10⁴⁸ fillings ruled out.", "Solved.", "Solved."]
    );
}

#[test]
fn a_paste_that_holds_no_puzzle_does_not_stop_the_playing() {
    let mut tab = watching(PUZZLE, Method::Pruned);
    tab.ask(Command::Watch(Do::PlayOrPause));
    tab.act(Action::Pasted("no puzzle".into()));
    tab.ask(Command::Watch(Do::Tick));
    assert_eq!(frame(&tab).tally.steps, 2);
}
