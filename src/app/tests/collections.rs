use super::*;
use crate::app::collection::{Command as Do, Status};
use crate::grid::Symmetry;
use crate::job::rows::Outcome;

/// Lines of every verdict in turn, each with its row of the CSV.
fn lines(count: u64) -> (String, String) {
    let (mut file, mut csv) = (String::new(), String::from("puzzle,verdict,solution\n"));
    for seed in 0..count {
        let moved = |line: &str| {
            Symmetry::from_seed(seed).apply(&padded(line).parse().unwrap()).to_string()
        };
        let (puzzle, verdict, solution) = match seed % 5 {
            0 => (moved("123"), "many", String::new()),
            1 => (moved("11"), "conflict", String::new()),
            2 => (moved("12345678.........9"), "none", String::new()),
            _ => (moved(PUZZLE), "unique", moved(ANSWER)),
        };
        file += &format!("{puzzle}\n");
        csv += &format!("{puzzle},{verdict},{solution}\n");
    }
    (file, csv)
}

fn opening(file: &str) -> Tab {
    let mut tab = Tab::with(INKALA);
    tab.work();
    tab.file = file.into();
    tab.act(Action::FileChosen { size: file.len() as u64, is_picture: false });
    tab
}

#[test]
fn a_file_of_several_slices_is_solved_and_exported_in_order() {
    let (file, csv) = lines(30_000);
    let mut tab = opening(&file);
    // Workers answer in any order.
    while tab.work_once() {
        tab.jobs.make_contiguous().reverse();
    }
    assert_eq!(tab.clues(), file[..81]);
    let store = &tab.state.collection.as_ref().unwrap().store;
    assert_eq!(store.totals, [12_000, 6_000, 6_000, 6_000]);
    let clashes = store.listed(Some(Outcome::Conflict), 5_998, 7);
    assert!(
        clashes
            .iter()
            .map(|(index, row)| (*index, row.line()))
            .eq([(29_991, 29_992), (29_996, 29_997)])
    );
    tab.ask(Command::Collection(Do::Download));
    assert!(tab.download == csv.as_bytes());
}

#[test]
fn a_faulty_first_puzzle_starts_no_diagnosis() {
    let mut tab = opening(&format!("{}\n{PUZZLE}\n", padded("11")));
    tab.work_once();
    assert_eq!(tab.clues(), padded("11"));
    assert!(tab.state.panel.is_none() && tab.jobs.iter().all(|(lane, ..)| *lane != Lane::Panel));
}

#[test]
fn the_board_is_rated_once_the_solving_ends_or_is_cancelled() {
    for command in [Do::Cancel, Do::Hide] {
        let mut tab = opening(&format!("{PUZZLE}\n{INKALA}\n"));
        tab.work_once();
        assert!(!tab.state.is_busy(Lane::Rating));
        tab.ask(Command::Collection(command));
        assert_eq!(tab.state.detail(), "Easy · 1.2 · Hidden single");
    }
}

#[test]
fn ratings_are_counted_and_exported() {
    let mut tab = opening(&format!("{PUZZLE}\n{}\n", padded("11")));
    tab.work();
    tab.ask(Command::Collection(Do::Rate));
    tab.ask(Command::Collection(Do::Download));
    assert_eq!(tab.state.collection.unwrap().store.difficulties, [1, 0, 0, 0, 0, 0]);
    let expected = format!(
        "puzzle,verdict,solution,rating,hardest\n{PUZZLE},unique,{ANSWER},1.2,Hidden single\n{},conflict,,,\n",
        padded("11")
    );
    assert_eq!(String::from_utf8(tab.download).unwrap(), expected);
}

#[test]
fn a_run_that_is_cancelled_or_fails_is_never_offered_as_complete() {
    let file = lines(30_000).0;
    let endings = [
        (Action::Command(Command::Collection(Do::Cancel)), Status::Cancelled),
        (Action::Crashed(Lane::Batch(1)), Status::Failed),
        (Action::Crashed(Lane::Reader), Status::Failed),
    ];
    for (ending, status) in endings {
        let mut tab = opening(&file);
        tab.work_once();
        tab.act(ending);
        tab.work();
        tab.ask(Command::Collection(Do::Download));
        assert_eq!(tab.state.collection.as_ref().unwrap().task.status, status);
        assert_eq!(tab.state.alert.is_some(), status == Status::Failed);
        assert_eq!((tab.clues().as_str(), tab.download.len()), (&file[..81], 0));
    }
}

#[test]
fn bad_lines_are_named_and_the_good_ones_load() {
    let mut tab = opening(&format!("{PUZZLE}\n{}\n{INKALA}\n", &PUZZLE[1..]));
    tab.work();
    assert_eq!(tab.clues(), PUZZLE);
    assert!(tab.state.alert.unwrap().starts_with("Line 2: "));
    assert_eq!(tab.state.collection.unwrap().store.len(), 2);
}

#[test]
fn an_input_with_no_puzzle_is_refused_and_leaves_the_board() {
    for (file, cause) in [("", "empty"), ("\0\0\0", "not plain text"), (&PUZZLE[1..], "80 cells")] {
        let mut tab = opening(file);
        tab.work();
        assert_eq!(tab.clues(), INKALA);
        assert!(tab.state.alert.unwrap().contains(cause));
    }
    let mut tab = Tab::default();
    tab.act(Action::FileChosen { size: 3 << 30, is_picture: false });
    assert!(tab.jobs.is_empty() && tab.state.alert.unwrap().contains("2 GB"));
}

#[test]
fn keys_pressed_straight_after_a_paste_apply_to_the_pasted_puzzle() {
    let mut tab = Tab::default();
    tab.act(Action::Pasted(format!("Today: {PUZZLE}")));
    tab.ask(Command::Solve);
    assert_eq!(tab.shown(), ANSWER);
}

#[test]
fn leafing_through_a_collection_stores_one_record() {
    let mut tab = opening(&lines(30).0);
    tab.work();
    (1..30).for_each(|index| tab.run(Command::Collection(Do::Open(index))));
    assert_eq!(tab.stored().len(), 2);
}

#[test]
fn keys_meant_for_a_refused_paste_leave_the_old_board() {
    let mut tab = Tab::with(PUZZLE);
    tab.act(Action::Pasted("123".into()));
    tab.keys("1");
    tab.work();
    assert!(tab.clues() == PUZZLE && tab.state.alert.is_some());
}

#[test]
fn a_slow_input_never_lands_on_a_puzzle_opened_since() {
    let mut tab = opening(&lines(2).0);
    tab.follow(PUZZLE);
    tab.work();
    assert_eq!(tab.clues(), PUZZLE);
}

#[test]
fn a_cancelled_run_can_be_started_again() {
    let mut tab = opening(&lines(1000).0);
    (0..2).for_each(|_| _ = tab.work_once());
    tab.ask(Command::Collection(Do::Cancel));
    tab.ask(Command::Collection(Do::Solve));
    let collection = tab.state.collection.unwrap();
    assert_eq!((collection.is_solved, collection.store.totals), (true, [400, 200, 200, 200]));
}

#[test]
fn rows_that_a_worker_had_no_time_to_rate_are_handed_out_again() {
    let mut tab = opening(&lines(1000).0);
    tab.work();
    tab.ask(Command::Collection(Do::Rate));
    let collection = tab.state.collection.unwrap();
    assert_eq!((collection.is_rated, collection.store.difficulties[0]), (true, 400));
}

#[test]
fn the_list_follows_undo_and_keeps_the_working_done_after_it() {
    let mut tab = opening(&format!("{PUZZLE}\n{INKALA}\n{}\n", padded("1")));
    tab.work();
    tab.run(Command::Collection(Do::Step { forward: true }));
    tab.run(Command::Undo);
    tab.at(0, 2).keys("a4");
    tab.run(Command::Collection(Do::Step { forward: true }));
    assert_eq!(tab.clues(), INKALA);
    tab.run(Command::Collection(Do::Open(0)));
    assert_eq!(tab.contents(0, 2).entry, Digit::new(4));
}
