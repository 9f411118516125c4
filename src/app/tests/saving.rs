use super::*;
use crate::grid::Symmetry;

fn recent_clues(tab: &mut Tab) -> Vec<String> {
    tab.run(Command::ShowSheet(Sheet::Recent));
    let clues = |recent: &Recent| recent.record.history.board().position.clues.to_string();
    tab.state.saving.recent.iter().map(clues).collect()
}

#[test]
fn two_tabs_each_keep_their_own_puzzle() {
    let first = Tab::with(PUZZLE);
    let mut second = first.another();
    assert_eq!(second.clues(), PUZZLE);
    second.keys("1");
    assert_eq!(first.reloaded().clues(), PUZZLE);
    assert_eq!(second.reloaded().clues(), PUZZLE.replacen('5', "1", 1));
}

#[test]
fn a_replaced_puzzle_is_offered_again_with_its_history() {
    let mut tab = Tab::default();
    tab.keys("123");
    tab.follow(PUZZLE);
    tab.run(Command::Clear);
    assert_eq!(recent_clues(&mut tab), [PUZZLE.into(), padded("123")]);
    tab.run(Command::OpenRecent(1));
    tab.run(Command::Undo);
    assert_eq!(tab.clues(), padded("12"));
}

#[test]
fn reloading_while_typing_lists_the_puzzle_once() {
    let mut tab = Tab::with(INKALA);
    tab.run(Command::Clear);
    for (cell, key) in Cell::all().zip(PUZZLE.chars()) {
        tab.run(Command::Select(cell));
        tab.keys(&key.to_string());
        tab = tab.reloaded();
    }
    assert_eq!(recent_clues(&mut tab), [PUZZLE, INKALA]);
    assert!(tab.stored().len() <= 12);
}

#[test]
fn a_run_of_links_does_not_push_out_a_puzzle_in_progress() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).keys("a4");
    for blanks in 0..50 {
        tab = tab.another();
        tab.follow(&format!("{}1", ".".repeat(blanks)));
    }
    let recent = recent_clues(&mut tab);
    assert_eq!((recent.len(), recent[10].as_str()), (11, PUZZLE));
}

#[test]
fn unreadable_records_are_left_untouched() {
    let tab = Tab::default();
    let foreign = BTreeMap::from([(1, "ninefold 2\nnew".to_owned()), (2, "nine".to_owned())]);
    tab.storage.borrow_mut().records = foreign.clone();
    let mut tab = tab.load(Some(1));
    assert!(tab.state.alert.as_ref().unwrap().contains("newer version"));
    for blanks in 0..30 {
        tab.follow(&format!("{}1", ".".repeat(blanks)));
        tab = tab.reloaded();
    }
    assert!(foreign.iter().all(|(id, text)| tab.storage.borrow().records[id] == *text));
}

#[test]
fn a_board_that_cannot_be_saved_crosses_an_update_in_the_address() {
    let mut tab = Tab::default();
    tab.storage.borrow_mut().full = true;
    tab.keys("12");
    tab.run(Command::AcceptUpdate);
    assert_eq!(tab.unhandled, [Effect::Update(Some(format!("p={:0<81}", "12")))]);
}

#[test]
fn a_damaged_link_is_explained_and_leaves_the_board() {
    let mut tab = Tab::with(PUZZLE);
    tab.act(Action::Fragment(format!("p={}", &INKALA[1..])));
    assert_eq!(tab.clues(), PUZZLE);
    assert!(tab.state.alert.unwrap().contains("80 cells"));
}

#[test]
fn storage_stays_bounded_however_many_puzzles_are_solved_in_a_sitting() {
    let mut tab = Tab::default();
    for seed in 0..200 {
        tab.follow(&Symmetry::from_seed(seed).apply(&PUZZLE.parse().unwrap()).to_string());
        tab.run(Command::Solve);
    }
    assert!(tab.stored().iter().map(|stored| stored.text.len()).sum::<usize>() < 2_000_000);
}

#[test]
fn following_a_link_again_keeps_the_working() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).keys("a4");
    tab.follow(PUZZLE);
    assert_eq!(tab.contents(0, 2).entry, Digit::new(4));
}

#[test]
fn starting_a_puzzle_afresh_leaves_the_earlier_attempt_in_the_list() {
    for working in ["a4.6", "p4.6"] {
        let mut tab = Tab::with(PUZZLE);
        tab.at(0, 2).keys(working);
        let attempt = *tab.state.board();
        tab.act(Action::Pasted(PUZZLE.into()));
        tab.at(0, 5).keys("a8");
        assert_eq!(recent_clues(&mut tab), [PUZZLE, PUZZLE]);
        assert_eq!(*tab.state.saving.recent[1].record.history.board(), attempt);
    }
}
