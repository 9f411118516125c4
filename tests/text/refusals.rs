//! What is refused, and with which words.

use ninefold::grid::Grid;
use ninefold::text::Puzzle;

use super::*;

#[track_caller]
fn assert_refused(input: &str, message: &str) {
    let reading = text::read(input);
    assert_eq!((clues(&reading), messages(&reading)), (vec![], vec![message.into()]), "{input}");
}

#[test]
fn an_input_with_no_puzzle_says_so() {
    assert_refused(" \n", "Line 1: There is nothing to read: it is empty.");
    for input in ["Dear Sir, see page 12.", &"-".repeat(81), "https://example.org/sudoku/4721"] {
        let message = "No puzzle was found. A puzzle is 81 cells in a line, or nine rows of nine.";
        assert_refused(input, &format!("Line 1: {message}"));
    }
}

#[test]
fn a_line_of_the_wrong_length_gives_its_count() {
    let zeros = PUZZLE.replace('.', "0");
    let short = "Line 1: This has 80 cells, and a puzzle has 81.";
    assert_refused(&PUZZLE[1..], short);
    assert_refused(&format!("Solve {}.", &zeros[1..]), short);
    assert_refused(&format!("{{\"grid\": \"{}\",\n\"id\": 1}}", &PUZZLE[1..]), short);
    assert_refused(&format!("{},{SOLUTION}", &zeros[1..]), short);
    assert_refused(&format!("{PUZZLE}."), "Line 1: This has 82 cells, and a puzzle has 81.");
    assert_refused(&PUZZLE[..20], "Line 1: This has 20 cells, and a puzzle has 81.");
    assert_refused(&PUZZLE.repeat(9), "Line 1: This has 729 cells, and a puzzle has 81.");
}

#[test]
fn a_row_of_the_wrong_length_is_named() {
    for (blank, separator) in [(".", ""), ("0", " "), ("", ","), ("0", ",")] {
        let mut rows = rows(PUZZLE, blank, separator);
        rows[3] = rows[3][1 + separator.len()..].into();
        assert_refused(&format!("Title\n{}", rows.join("\n")), "Line 5: Row 4 has 8 cells, not 9.");
        rows[4] = format!("8{separator}{}", rows[4]);
        assert_refused(&rows.join("\n"), "Line 4: Row 4 has 8 cells, not 9.");
    }
}

#[test]
fn rows_of_spaces_that_were_trimmed_are_not_guessed() {
    for puzzle in puzzles().into_iter().chain([SOLUTION.replace(['2', '9'], ".")]) {
        let rows = rows(&puzzle, " ", "");
        let trimmed: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
        assert_eq!(clues(&text::read(&trimmed.join("\n"))), [""; 0]);
    }
}

#[test]
fn a_sheet_whose_rows_were_trimmed_at_both_ends_is_not_guessed() {
    let rows = rows(PUZZLE, "", "\t");
    let trimmed: Vec<_> = rows.iter().map(|row| row.trim()).collect();
    assert_refused(&trimmed.join("\n"), "Line 1: Row 1 has 5 cells, not 9.");
}

#[test]
fn a_missing_or_repeated_row_is_counted() {
    let rows = rows(PUZZLE, ".", "");
    assert_refused(&rows[1..].join("\n"), "Line 1: This grid has 8 rows, not 9.");
    assert_refused(&(lines(&rows, "@\n") + &rows[8]), "Line 1: This grid has 10 rows, not 9.");
    let table = super::rows(PUZZLE, " ", " | ");
    let markdown = format!("{}|\n|---|\n{}", "|   ".repeat(9), lines(&table[1..], "| @ |\n"));
    assert_refused(&markdown, "Line 3: This grid has 8 rows, not 9.");
    let bordered = format!("---------\n{}", rows[1..].join("\n"));
    assert_refused(&bordered, "Line 2: This grid has 8 rows, not 9.");
}

#[test]
fn a_table_headed_by_its_first_row_is_refused_if_any_row_is_repeated() {
    let full_head = format!("{}{}", &SOLUTION[..9], &PUZZLE[9..]);
    let empty_foot = format!("{:.<81}", &PUZZLE[..72]);
    for puzzle in [PUZZLE, SOLUTION, &full_head, &empty_foot, &puzzles()[2]] {
        for (separator, template, rule) in
            [(" | ", "| @ |\n", "|---|---|\n"), (" & ", "@ \\\\\n", "\\hline\n")]
        {
            for repeated in 0..9 {
                let mut rows = rows(puzzle, " ", separator);
                rows.insert(repeated, rows[repeated].clone());
                let table = [lines(&rows[..1], template), lines(&rows[1..], template)].join(rule);
                assert_refused(&table, "Line 1: This grid has 10 rows, not 9.");
            }
        }
    }
}

#[test]
fn an_empty_row_within_a_band_is_not_taken_for_a_spacer() {
    let mut rows = rows(&puzzles()[2], "", ",");
    rows.insert(1, rows[1].clone());
    assert_refused(&lines(&rows, "@\n"), "Line 1: This grid has 10 rows, not 9.");
}

#[test]
fn something_else_in_a_cell_is_placed() {
    let message = "Row 2, column 4 is neither a digit from 1 to 9 nor a blank.";
    assert_refused(&PUZZLE.replacen('1', "l", 1), &format!("Line 1: {message}"));
    for stray in ["l", "12", "10", "1.5", "#REF!", "about 1"] {
        let sheet = lines(&rows(PUZZLE, "", ","), "@\n").replacen('1', stray, 1);
        assert_refused(&sheet, &format!("Line 2: {message}"));
    }
}

#[test]
fn other_sizes_are_recognised() {
    for (side, row) in [(4, "1..4"), (6, "1..4.6"), (16, "1..4.6A..G.2..9.")] {
        let message = format!(
            "Line 1: This looks like a {side}x{side} puzzle. Only 9x9 puzzles can be read."
        );
        let cells: Vec<_> = row.chars().map(String::from).collect();
        assert_refused(&row.repeat(side), &message);
        for row in
            [row.into(), cells.join(" "), cells.join(",").replace('.', "").replace('A', "10")]
        {
            assert_refused(&format!("{row}\n").repeat(side), &message);
        }
    }
}

#[test]
fn an_empty_row_that_could_be_above_or_below_is_not_guessed() {
    let sheet = lines(&rows(&puzzles()[1], "", ","), "@\n") + ",,,,,,,,\n";
    let message =
        "It is not clear where this grid begins and ends. Copy just its nine rows of nine.";
    assert_refused(&sheet, &format!("Line 2: {message}"));
}

#[test]
fn bad_puzzles_among_good_ones_are_reported_by_line() {
    let lines_read = |input: &str| {
        let reading = text::read(input);
        let good: Vec<_> = reading.puzzles.iter().map(|puzzle| puzzle.line).collect();
        (good, reading.problems.iter().map(|problem| problem.line).collect::<Vec<_>>())
    };
    let (short, stub) = (&PUZZLE[1..], &PUZZLE[..9]);
    let file = format!("# A title\n{PUZZLE}\n{short}\n{short}\n{short}\n{stub}\n{PUZZLE}\n{stub}");
    assert_eq!(lines_read(&file), (vec![2, 7], vec![3, 4, 5, 6, 8]));

    let rows = rows(PUZZLE, ".", "");
    let (whole, cut) = (lines(&rows, "@\n"), lines(&rows[1..], "@\n"));
    assert_eq!(lines_read(&format!("{whole}\n{cut}\n{whole}")), (vec![1, 20], vec![11]));
    // With nothing between the grids, a lost row would shift all those after it.
    assert_eq!(lines_read(&format!("{whole}{cut}{whole}")), (vec![], vec![1]));
}

#[test]
fn a_link_cut_short_is_refused() {
    let wiki = format!("https://www.sudokuwiki.org/?bd=S9B{}", "05".repeat(80));
    assert_refused(&wiki, "Line 1: The puzzle in this link is damaged or cut short.");
    assert_refused(
        &format!("https://example.org/#p={}", &SOLUTION[..50]),
        "Line 1: The puzzle in this link is damaged: it has 50 cells, and a puzzle has 81.",
    );
}

#[test]
fn what_is_left_out_of_a_saved_game_is_named() {
    let grid = |grid: &str, separator| lines(&rows(grid, ".", separator), "@\n");
    let notes = "The pencil marks and colours of a saved game cannot be read, and were left out.";
    let stray = "This saved state does not match a puzzle before it, so its digits were left out.";
    for (rest, message) in [
        (format!("[PencilMarks]\n{}", grid(&puzzles()[1], ",")), format!("Line 11: {notes}")),
        (format!("[Colours]\n{}", "0,0,2,0,0,0,0,0,0\n".repeat(9)), format!("Line 11: {notes}")),
        (
            format!("[State]\n{}", grid(&PUZZLE.replacen('5', "1", 1), "")),
            format!("Line 12: {stray}"),
        ),
        (
            format!("[State]\n{}", grid(&PUZZLE[9..], "")),
            "Line 12: This grid has 8 rows, not 9.".into(),
        ),
    ] {
        let reading = text::read(&format!("[Puzzle]\n{}{rest}", grid(PUZZLE, "")));
        assert_eq!(messages(&reading), [message]);
        let positions: Vec<_> = reading.puzzles.iter().map(Puzzle::position).collect();
        assert_eq!(positions, [PUZZLE.parse::<Grid>().unwrap().into()]);
    }
}
