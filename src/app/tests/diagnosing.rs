use super::*;
use crate::app::checking::{Command as Check, Stage};
use crate::app::diagnosis::{Command as Do, Diagnosis};
use crate::grid::CellSet;
use crate::job::Counted;

fn mistyped() -> String {
    PUZZLE.replace("8..79", "3..79")
}

fn diagnosis(tab: &Tab) -> Option<&Diagnosis> {
    if let Some(Panel::Diagnosis(diagnosis)) = &tab.state.panel { Some(diagnosis) } else { None }
}

fn stage(tab: &Tab) -> Option<Stage> {
    if let Some(Panel::Checking(checking)) = &tab.state.panel { Some(checking.stage) } else { None }
}

#[test]
fn fixes_wait_for_the_last_cell_and_apply_as_one_step() {
    let mut tab = Tab::default();
    for key in mistyped().chars() {
        assert!(diagnosis(&tab).is_none());
        tab.keys(&key.to_string());
    }
    tab.work();
    assert_eq!(tab.clues(), mistyped());
    tab.run(Command::Diagnosis(Do::Apply(0)));
    assert_eq!(tab.state.verdict_name(), "unique");
    tab.run(Command::Undo);
    assert_eq!(tab.clues(), mistyped());
}

#[test]
fn a_diagnosis_of_clues_that_have_since_changed_is_dropped() {
    let mut tab = Tab::with(&mistyped());
    tab.follow(&format!("{:.<81}", "11"));
    tab.work_once();
    assert!(diagnosis(&tab).unwrap().findings.is_none());
}

#[test]
fn every_one_of_several_solutions_can_be_stepped_to() {
    // As misprinted in the Boston Globe.
    let mut tab = Tab::with(
        "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..",
    );
    tab.ask(Command::Solve);
    assert_eq!(diagnosis(&tab).unwrap().counted, Counted { number: 3, is_exact: true });
    let mut seen = std::collections::BTreeSet::new();
    for index in 0..4 {
        tab.run(Command::Diagnosis(Do::ShowSolution(index)));
        seen.insert(tab.shown());
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn counting_goes_on_past_the_limit_until_it_is_cancelled() {
    let mut tab = Tab::with("123");
    tab.ask(Command::Solve);
    assert_eq!(diagnosis(&tab).unwrap().counted, Counted { number: 10_000, is_exact: false });
    tab.run(Command::Diagnosis(Do::CountOn));
    tab.work_once();
    tab.ask(Command::Diagnosis(Do::StopCounting));
    assert!(matches!(
        diagnosis(&tab).unwrap().counted,
        Counted { number: 10_001.., is_exact: false }
    ));
}

#[test]
fn check_tells_whether_then_how_many_then_where() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).keys("a4.2");
    tab.at(0, 3).keys("2");
    for expected in [Stage::SomethingWrong, Stage::HowMany, Stage::Where] {
        assert!(tab.state.scene().wrong.is_empty());
        tab.run(Command::Check(Check::Check));
        assert_eq!(stage(&tab), Some(expected));
    }
    assert_eq!(tab.state.scene().wrong, CellSet::of(Cell::at(0, 3)));
    tab.run(Command::Check(Check::RemoveWrong));
    assert_eq!(tab.shown(), PUZZLE.replacen('.', "4", 1));
}

#[test]
fn solve_overrules_wrong_answers_and_undo_brings_them_back() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).keys("a1");
    tab.run(Command::Solve);
    assert_eq!((tab.shown().as_str(), tab.contents(0, 2).overruled()), (ANSWER, Digit::new(1)));
    tab.run(Command::Undo);
    assert_eq!(tab.contents(0, 2).shown(), Digit::new(1).zip(Some(Kind::Entry)));
}

#[test]
fn only_a_correct_last_digit_is_acknowledged() {
    let mut tab = Tab::with(&ANSWER.replacen('5', ".", 1));
    tab.keys("a1");
    assert_eq!(stage(&tab), None);
    tab.keys("5");
    assert_eq!(stage(&tab), Some(Stage::Finished));
}

#[test]
fn chosen_clues_become_answers() {
    let mut tab = Tab::with(&PUZZLE.replacen('.', "1", 1));
    tab.run(Command::Check(Check::ChooseClues));
    tab.run(Command::Tap(Cell::at(0, 2)));
    tab.run(Command::Tap(Cell::at(0, 3)));
    tab.run(Command::Check(Check::ConvertClues));
    assert_eq!((tab.clues().as_str(), tab.contents(0, 2).entry), (PUZZLE, Digit::new(1)));
}

#[test]
fn hiding_the_solution_keeps_a_cell_that_was_revealed() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).run(Command::Check(Check::Reveal));
    tab.run(Command::Solve);
    tab.run(Command::HideSolution);
    assert_eq!(tab.shown(), PUZZLE.replacen('.', "4", 1));
}

#[test]
fn a_full_grid_is_called_solved_only_if_it_is_right() {
    let mut tab = Tab::with(PUZZLE);
    tab.run(Command::Solve);
    assert_eq!(tab.state.status(), "Solved. This is the only solution.");
    tab.at(0, 2).keys("a1");
    assert_eq!(tab.state.status(), "This puzzle has one solution.");
}

#[test]
fn an_answer_that_a_reveal_has_put_right_is_no_longer_a_mistake() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).keys("a1");
    tab.run(Command::Check(Check::Reveal));
    tab.run(Command::Check(Check::Check));
    assert_eq!(stage(&tab), Some(Stage::AllRight));
}

#[test]
fn converting_no_clues_changes_nothing() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).run(Command::Check(Check::Reveal));
    let before = *tab.state.board();
    tab.run(Command::Check(Check::ChooseClues));
    tab.press("Enter");
    assert_eq!(*tab.state.board(), before);
}

/// `ANSWER` without four cells whose 1s and 3s can be swapped. The first is in row 4, column 6.
fn two_ways() -> Tab {
    let blanks: CellSet = [32, 35, 41, 44].into_iter().filter_map(Cell::new).collect();
    let mut tab = Tab::with(&ANSWER.parse::<Grid>().unwrap().only(!blanks).to_string());
    tab.work();
    tab
}

#[test]
fn the_possibilities_give_way_to_any_change_of_the_board() {
    let three = Command::Edit(Edit::Digit(Digit::new(3).unwrap()));
    for command in [Command::Solve, three, Command::Undo] {
        let mut tab = two_ways();
        tab.at(3, 5).keys("a1");
        tab.run(Command::Diagnosis(Do::TogglePossibilities));
        tab.run(command);
        assert_eq!(tab.state.scene().board, *tab.state.board(), "{command:?}");
    }
}

#[test]
fn an_answer_that_fits_another_solution_is_not_marked_as_wrong() {
    let mut tab = two_ways();
    tab.at(3, 5).keys("a1");
    let mut covered = 0;
    for index in 0..2 {
        tab.run(Command::Diagnosis(Do::ShowSolution(index)));
        covered += usize::from(tab.contents(3, 5).overruled().is_some());
        assert_eq!(tab.state.scene().corrected, CellSet::EMPTY);
    }
    assert_eq!(covered, 1);

    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).keys("a1");
    tab.run(Command::Solve);
    assert_eq!(tab.state.scene().corrected, CellSet::of(Cell::at(0, 2)));
}
