use super::*;

#[test]
fn a_puzzle_is_81_keys_with_any_of_the_three_blanks() {
    for blank in [".", "0", " "] {
        let mut tab = Tab::default();
        tab.keys(&PUZZLE.replace('.', blank));
        assert_eq!(tab.clues(), PUZZLE);
        assert_eq!(tab.state.cursor, Cell::LAST);
    }
}

#[test]
fn a_duplicate_is_named_and_does_not_stall_typing() {
    let mut tab = Tab::default();
    tab.keys("5..57");
    assert_eq!(tab.clues(), padded("5..57"));
    assert_eq!(tab.state.status(), "Two 5s in row 1.");
    assert!(tab.state.scene().clashing.iter().map(Cell::index).eq([0, 3]));
}

#[test]
fn backspace_erases_here_or_else_steps_back() {
    let mut tab = Tab::default();
    tab.keys("123");
    tab.press("Backspace");
    assert_eq!((tab.clues(), tab.state.cursor.index()), (padded("12"), 2));
    tab.at(0, 0).press("Backspace");
    tab.press("Backspace");
    assert_eq!((tab.clues(), tab.state.cursor.index()), (padded(".2"), 0));
}

#[test]
fn a_half_typed_grid_is_unfinished_until_its_last_cell() {
    let mut tab = Tab::default();
    tab.keys(&PUZZLE[..54]);
    assert!(tab.state.is_unfinished());
    tab.keys(&".".repeat(27));
    assert_eq!(tab.state.status(), "This puzzle has several solutions.");
}

#[test]
fn our_digits_never_turn_into_clues() {
    let mut tab = Tab::with(PUZZLE);
    tab.run(Command::Solve);
    assert_eq!((tab.shown(), tab.clues()), (ANSWER.into(), PUZZLE.into()));
    tab.press("Delete");
    assert_eq!(tab.shown(), PUZZLE.replacen('5', ".", 1));
}

#[test]
fn solving_a_grid_with_no_solution_changes_nothing() {
    for clues in ["11", "12345678.........9"] {
        let mut tab = Tab::with(clues);
        let before = tab.state.history.clone();
        tab.run(Command::Solve);
        assert_eq!(tab.state.history, before);
    }
}

#[test]
fn answers_and_pencil_marks_leave_the_clues_and_the_verdict_alone() {
    let mut tab = Tab::with(PUZZLE);
    tab.keys("a9");
    tab.at(0, 3).keys("p2676");
    tab.at(0, 2).keys("a2");
    assert_eq!((tab.clues(), tab.state.verdict_name()), (PUZZLE.into(), "unique"));
    assert_eq!(tab.contents(0, 2).shown(), Digit::new(2).zip(Some(Kind::Entry)));
    assert_eq!(tab.state.scene().board.position.marks[Cell::at(0, 3)].single(), Digit::new(7));
    tab.press("Delete");
    assert!(
        tab.state.scene().board.position.marks[Cell::at(0, 3)].iter().map(Digit::get).eq([2, 7])
    );
}

#[test]
fn undo_and_redo_retrace_any_run_of_edits() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut tab = Tab::default();
    let mut boards = vec![Board::default()];
    // Undo reaches a hundred steps into earlier puzzles.
    for _ in 0..100 {
        match random.u8(..20) {
            0 => tab.run(Command::Clear),
            1 => tab.run(Command::Solve),
            2 => tab.follow(PUZZLE),
            3 => tab.press("Backspace"),
            _ => tab.keys(
                &random.choice(Vec::from_iter("123456789...cap".chars())).unwrap().to_string(),
            ),
        }
        boards.push(*tab.state.board());
    }
    boards.dedup();
    for board in boards.iter().rev() {
        assert_eq!(tab.state.board(), board);
        tab.run(Command::Undo);
    }
    tab = tab.reloaded();
    for board in &boards {
        assert_eq!(tab.state.board(), board);
        tab.run(Command::Redo);
    }
}

#[test]
fn enter_solves_but_not_after_an_answer() {
    let mut tab = Tab::with(PUZZLE);
    tab.keys("a");
    tab.press("Enter");
    assert_eq!(tab.shown(), PUZZLE);
    tab.keys("c");
    tab.press("Enter");
    assert_eq!(tab.shown(), ANSWER);
}

#[test]
fn undoing_a_clear_goes_back_to_typing_answers() {
    let mut tab = Tab::with(PUZZLE);
    tab.at(0, 2).keys("a4");
    tab.run(Command::Clear);
    tab.run(Command::Undo);
    tab.at(0, 3).keys("6");
    assert_eq!((tab.clues().as_str(), tab.contents(0, 3).entry), (PUZZLE, Digit::new(6)));
}

#[test]
fn a_tap_straight_after_a_paste_waits_with_the_keys() {
    let mut tab = Tab::default();
    tab.act(Action::Pasted(format!("Today’s puzzle:\n{PUZZLE}")));
    tab.at(0, 2).keys("4");
    tab.work();
    assert_eq!(tab.clues(), PUZZLE.replacen('.', "4", 1));
}

#[test]
fn a_clue_added_to_a_whole_puzzle_is_remarked_on_until_the_next_change() {
    let mut tab = Tab::default();
    for key in PUZZLE.chars() {
        tab.keys(&key.to_string());
        assert_eq!(tab.state.notice, None);
    }
    tab.at(0, 2).keys("4");
    assert!(tab.state.notice.unwrap().contains("switch to Answers"));
    tab.run(Command::Undo);
    assert_eq!(tab.state.notice, None);
}
