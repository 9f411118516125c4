//! The forms that are read.

use ninefold::grid::{Cell, Digit, DigitSet, Grid, Marks, Position};
use ninefold::text::{self, Format, Puzzle, link};

use super::stream::read_in_slices;
use super::*;

/// The rows with `bar` between their boxes.
fn boxed(puzzle: &str, blank: &str, space: &str, bar: &str) -> Vec<String> {
    let row = |row: &String| {
        let cells: Vec<_> = row.split('/').collect();
        cells.chunks(3).map(|cells| cells.join(space)).collect::<Vec<_>>().join(bar)
    };
    rows(puzzle, blank, "/").iter().map(row).collect()
}

fn banded(rows: &[String], template: &str, border: &str) -> String {
    rows.chunks(3).map(|band| lines(band, template)).collect::<Vec<_>>().join(border)
}

#[test]
fn a_line_is_read_with_any_blank_and_whatever_stands_around_it() {
    assert_forms_read(|puzzle| {
        let around = [
            "@",
            "\u{feff}  @ \r\n\r\n",
            "Try this one (from 16.02.2019, no. 20190216): @ and tell me!",
            "49151\n@",
            "17,@,3.4,2019-02-16T10:00:00",
            "<game created=\"1778054847256\" data='@'/>",
            "{\"id\":\"123e4567-e89b-12d3-a456-426614174000\",\"board\":\"@\"}",
            "https://example.org/play?level=3&grid=@&lang=en",
            "https://example.org/go?to=x%3Fbd%3D@%26a",
            "[code]@[/code]",
            "=\"@\"",
            "#12 @",
        ];
        let blanks = [".", "0", "_", "*", "x", "X", "-", "?", "·", "０"];
        let forms = |blank| around.map(|form| form.replace('@', &puzzle.replace('.', blank)));
        blanks.into_iter().flat_map(forms).collect()
    });
}

#[test]
fn punctuation_that_clings_to_a_line_is_not_a_cell() {
    assert_forms_read(|puzzle| {
        let around = ["Solve @.", "Is it @?", "**@**", "puzzle_@.txt", "https://example.org/?@"];
        around.map(|form| form.replace('@', &puzzle.replace('.', "0"))).into()
    });
}

#[test]
fn a_line_may_be_split_or_wrapped() {
    assert_forms_read(|puzzle| {
        let mut forms = Vec::new();
        for separator in [" ", "/", "|", ",", ";", "\\n", "<br>", "%0A", "+", "-", "\t"] {
            forms.push(rows(puzzle, "0", "").join(separator));
        }
        for separator in [" ", ",", ", ", ";", "\t", "\n", ",\n"] {
            forms.push(rows(puzzle, "0", separator).join(separator));
        }
        for width in [27, 40, 41, 64, 72, 80] {
            let pieces = puzzle.as_bytes().chunks(width).map(String::from_utf8_lossy);
            forms.push(pieces.collect::<Vec<_>>().join("\n"));
        }
        let cells: Vec<_> = puzzle.replace('.', "0").chars().map(String::from).collect();
        for width in [16, 20, 26, 27, 37] {
            let pieces: Vec<_> = cells.chunks(width).map(|piece| piece.join(", ")).collect();
            forms.push(format!("const grid = [\n  {}\n];", pieces.join(",\n  ")));
        }
        forms.push(rows(puzzle, "", ",").join(","));
        forms.push(format!("https://example.org/?grid={}&level=2", cells.join(",")));
        let heads: Vec<_> = (0..81).map(|cell| format!("c{cell}")).collect();
        forms.push(format!("id,{}\n17,{}", heads.join(","), cells.join(",")));
        forms.push(format!("easy,{},", rows(puzzle, "0", ",").join(",")));
        forms.push(format!("\"{}\"", puzzle.replace('.', " ")));
        forms
    });
}

#[test]
fn nine_rows_are_read_among_titles_labels_and_prose() {
    assert_forms_read(|puzzle| {
        let templates = [
            "@\n",
            "@\r",
            "@\n\n",
            "\t@  \n",
            "> @\n",
            "Row $: @\n",
            "row $ @\n",
            "$. @\n",
            "$) @\n",
            "£ @\n",
            "$ | @ | $\n",
            "- @\n",
            "@ // row $\n",
            "@   <- look at 3 here\n",
            "<p>@</p>",
            "<row>@</row>\n",
        ];
        let mut forms = Vec::new();
        for (blank, separator) in [(".", ""), ("0", " "), ("_", "\u{a0}")] {
            let rows = rows(puzzle, blank, separator);
            forms.extend(templates.map(|template| lines(&rows, template)));
            let grid = lines(&rows, "@\n");
            for above in ["Sudoku 4721", "2019-02-16", "9 9", "1", "20190216", "=====", "---------"]
            {
                forms.push(format!("{above}\n{grid}{above}"));
            }
            forms.push(format!("3 hours...\n\n```\n{grid}```\nIs r4c5 = 6? Or 1, 2, 3?"));
            forms.push(format!("1 2 3 4 5 6 7 8 9\n{grid}"));
        }
        forms
    });
}

#[test]
fn borders_are_not_cells() {
    assert_forms_read(|puzzle| {
        let mut forms = Vec::new();
        for blank in [".", "-", "*", " ", "□"] {
            let spaced = boxed(puzzle, blank, " ", " | ");
            let tight = boxed(puzzle, blank, "", "|");
            forms.extend([
                banded(&spaced, "@\n", "------+-------+------\n"),
                banded(&spaced, "| @ |\n", ":-------+-------+-------:\n"),
                banded(&spaced, "| @ |\n", ".-------.-------.-------.\n"),
                banded(&tight, "|@|\n", "*-----------*\n"),
                banded(&boxed(puzzle, blank, " │ ", " ┃ "), "┃ @ ┃\n", "┣━━━┿━━━╋━━━┫\n"),
                banded(&boxed(puzzle, blank, " : ", " | "), "| @ |\n", "+---+---+---+\n"),
                banded(&boxed(puzzle, blank, " | ", " || "), "|| @ ||\n", "=========\n"),
                format!("    1 2 3   4 5 6   7 8 9\n  +-------+\n{}", lines(&spaced, "£ | @ |\n")),
            ]);
        }
        forms.push(banded(&boxed(puzzle, ".", "", "!"), "@\n", "---!---!---\n"));
        forms.push(banded(&boxed(puzzle, "0", "", " "), "@\n", "\n"));
        forms.push(banded(&rows(puzzle, ".", ""), "@\n", "---------\n"));
        forms.push(lines(&rows(puzzle, " ", ""), "\"@\"\n"));
        forms.push(lines(&rows(puzzle, " ", ""), "@\n"));
        forms.push(lines(&rows(puzzle, " ", "]["), "[@]\n"));
        forms.push(lines(&rows(puzzle, "_", "_|_"), "|_@_|\n"));
        forms.push(lines(&rows(puzzle, "\\_", " "), "@\n"));
        forms
    });
}

#[test]
fn arrays_are_read_in_many_languages() {
    assert_forms_read(|puzzle| {
        let array = |blank, separator, template| lines(&rows(puzzle, blank, separator), template);
        let mut forms = vec![
            format!("int g[9][9] = {{\n{}}};", array("0", ", ", "\t\t{@}, /* row $ */\n")),
            format!("let g: Vec<Vec<u8>> = vec![{}];", array("0", ",", "vec![@],")),
            format!("val g = arrayOf(\n{})", array("0", ", ", "  intArrayOf(@),\n")),
            format!("g = [{}];", array("0", " ", "@; ")),
            format!("g = [{}];", array("0", ",", "@;")),
            format!("g = [\n{}]", array("0", " ", "  @;\n")),
            format!("m <- matrix(c(\n{}), 9, 9)", array("NA", ",", "@,\n")),
            format!("[{}]", array("0", ". ", " [@.]\n")),
            format!("'({})", array("0", " ", "(@)\n")),
            format!("[\n{}]", array("null", ",\n\t\t", "\t[\n\t\t@\n\t],\n")),
            format!("[\n{}]", array("0", ",\n        ", "    [\n        @\n    ],\n")),
            format!("[\n{}]", array(".", "\",\n      \"", "   [\n      \"@\"\n   ],\n")),
            format!("[{}]", array(".", "", "\"@\", ")),
            format!("[{}]", array(" ", "", "\"@\",")),
            format!("s = {}\"\";", array(".", "", "\"@\" +\n")),
            format!("s = {}", array(".", "", "\"@\\n\"\n")),
            format!("grid:\n{}", array("0", ", ", "  - [@]\n")),
            array("0", ",", "board[$] = new int[] {@};\n"),
            array("0", "\n  - ", "- - @\n"),
            array("0", ",\n    ", "  \"row$\": [\n    @\n  ],\n"),
            format!("     [,1] [,2]\n{}", array("NA", "   ", "[$,]   @\n")),
            format!("   0  1  2  3  4  5  6  7  8\n{}", array("NaN", "  ", "$  @\n")),
            array("0", ".000000e+00 ", "@.000000e+00\n"),
            array(" ", " & ", "@ \\\\ \\hline\n"),
            array(" ", " & ", "\\hline\n@ \\\\\n"),
            banded(&rows(puzzle, " ", " & "), "@ \\\\\n", "\\hline\\hline\n"),
        ];
        for blank in ["None", "null", "nil", "-1", "_", "''"] {
            forms.push(format!("[{}]", array(blank, ", ", "[@],\n")));
        }
        forms
    });
}

#[test]
fn spreadsheets_are_read_with_labels_and_margins() {
    assert_forms_read(|puzzle| {
        let mut forms = Vec::new();
        let sheet = |blank: &str, template: &str| lines(&rows(puzzle, blank, ","), template);
        for blank in ["", "0"] {
            forms.extend([
                sheet(blank, "@\n"),
                format!("sep=,\n{}", sheet(blank, "@\n")),
                format!("Sunday,,,,,,,,\n{}", sheet(blank, "@\n")),
                format!("A,B,C,D,E,F,G,H,I\n{}", sheet(blank, "@\n")),
                format!("0,1,2,3,4,5,6,7,8\n{}", sheet(blank, "@\n")),
                format!(",1,2,3,4,5,6,7,8,9\n{}", sheet(blank, "$,@\n")),
                format!(",c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", sheet(blank, "Row $,@\n")),
                sheet(blank, "£,@\n"),
                sheet(blank, "@,\n"),
                sheet(blank, &format!("@{}\n", ",".repeat(200))),
                format!("{},,,,,,,,\n,,,,,,,,\n", sheet(blank, "@\n")),
            ]);
        }
        // With an empty first row, empty rows below leave it open where the grid is.
        forms.retain(|form| !(form.starts_with(",,,,,,,,\n") && form.ends_with(",,,,,,,,\n")));
        forms.push(format!(",,,,,,,,,,\n{}", sheet("0", ",,@\n")));
        forms.push(lines(&rows(puzzle, "", "\",\""), "\"@\"\n"));
        forms.push(lines(&rows(puzzle, "0", ".000e+00,"), "@.0\n"));
        let separators = [",", ";", "\t", ", "];
        forms.iter().flat_map(|form| separators.map(|by| form.replace(',', by))).collect()
    });
}

#[test]
fn a_sheet_may_leave_off_the_empty_cells_at_the_end_of_its_rows() {
    let rows = rows(PUZZLE, "", "\t");
    let trimmed: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
    assert_all_read([(trimmed.join("\n"), vec![PUZZLE])]);
}

#[test]
fn markdown_and_html_tables_are_read() {
    assert_forms_read(|puzzle| {
        let table = |blank, separator, template| lines(&rows(puzzle, blank, separator), template);
        let (rule, body) = ("|:-:".repeat(9) + "|\n", table(" ", " | ", "| @ |\n"));
        vec![
            format!("{}|\n{rule}{body}", "|   ".repeat(9)),
            format!("| A | B | C | D | E | F | G | H | I |\n{rule}{body}"),
            format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{body}"),
            // An empty head is never the first row.
            if puzzle.starts_with('5') {
                body.replacen('\n', &format!("\n{rule}"), 1)
            } else {
                body
            },
            format!("<table>{}</table>", table("", "</td><td>", "<tr><td>@</td></tr>")),
            table("&nbsp;", "</td>\n  <td class=\"c3\">", "<tr id=\"r$\">\n  <td>@</td>\n</tr>\n"),
            table("", "\"><td><input size=1 value=\"", "<TR><td><input value=\"@\">\n"),
            table("0", "</cell>\n<cell>", "<row n=\"$\">\n<cell>@</cell>\n</row>\n"),
        ]
    });
}

#[test]
fn several_grids_are_read_stacked_or_side_by_side() {
    let puzzles = puzzles();
    let mut inputs = Vec::new();
    for (blank, separator, beside) in [(".", "", "   "), ("0", " ", " | "), ("", ",", ",,")] {
        let grids = puzzles.each_ref().map(|puzzle| rows(puzzle, blank, separator));
        for between in ["", "\n", "Next 2\n", "=====\n", "7\n", "4721\n", ",,,,,,,,\n"] {
            inputs.push(grids.each_ref().map(|grid| lines(grid, "@\n")).join(between));
        }
        inputs.push(grids.each_ref().map(|grid| banded(grid, "@\n", "\n")).join("\n"));
        let across = |row: usize| grids.each_ref().map(|grid| grid[row].as_str()).join(beside);
        inputs.push((0..9).map(across).collect::<Vec<_>>().join("\n"));
    }
    assert_all_read(
        inputs.into_iter().map(|input| (input, puzzles.each_ref().map(|p| &p[..]).into())),
    );
}

#[test]
fn a_solution_with_its_puzzle_is_not_another_puzzle() {
    let array = |grid| lines(&rows(grid, "0", ","), "[@],");
    let grid = |grid| lines(&rows(grid, ".", " "), "@\n");
    let state = PUZZLE.replacen('.', "4", 1);
    let misprint = PUZZLE.replacen('5', "1", 1);
    assert_all_read([
        (format!("{PUZZLE},{SOLUTION}"), vec![PUZZLE]),
        (format!("{SOLUTION},{PUZZLE}"), vec![PUZZLE]),
        (format!("{PUZZLE},{}", &SOLUTION[..70]), vec![PUZZLE]),
        (format!("{misprint},{SOLUTION}"), vec![&misprint]),
        (format!("{}\nAnswer:\n{}", grid(PUZZLE), grid(SOLUTION)), vec![PUZZLE]),
        (format!("{{\"grid\":[{}],\"answer\":\"{SOLUTION}\"}}", array(PUZZLE)), vec![PUZZLE]),
        (format!("{{\"a\":[{}],\"b\":[{}]}}", array(PUZZLE), array(SOLUTION)), vec![PUZZLE]),
        (format!("\"answer\": \"{SOLUTION}\",\n\"grid\": \"{PUZZLE}\""), vec![PUZZLE]),
        (format!("[Puzzle]\n{}[State]\n{}", grid(PUZZLE), grid(&state)), vec![PUZZLE]),
        (
            rows(PUZZLE, ".", " ")
                .iter()
                .zip(rows(SOLUTION, "", " "))
                .map(|(left, right)| format!("{left} => {right}\n"))
                .collect(),
            vec![PUZZLE],
        ),
        (format!("{SOLUTION}\n{PUZZLE}"), vec![SOLUTION, PUZZLE]),
        (format!("{SOLUTION}\n{SOLUTION}"), vec![SOLUTION, SOLUTION]),
    ]);
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

fn position(input: &str) -> Position {
    let reading = text::read(input);
    assert_eq!((reading.puzzles.len(), messages(&reading)), (1, vec![]), "{input}");
    reading.puzzles[0].position()
}

#[test]
fn a_pencil_mark_grid_keeps_its_marks() {
    let clues: Grid = PUZZLE.parse().unwrap();
    let grid = position(&lines(&rows(PUZZLE, "1289", "  "), "| @ |\n"));
    let marks = |cell| digits(if clues.get(cell).is_some() { "" } else { "1289" });
    assert_eq!(grid, Position { clues, entries: Grid::EMPTY, marks: Marks::from_fn(marks) });
}

/// The puzzle with the solution's digits entered in these cells, where they are blank.
fn played(cells: &[usize]) -> Position {
    let (clues, solution): (Grid, Grid) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    let entered = Cell::all().filter(|cell| cells.contains(&cell.index())).collect();
    Position { entries: solution.only(!clues.filled() & entered), ..clues.into() }
}

#[test]
fn a_digit_with_a_plus_is_an_entry_in_every_layout() {
    let every_cell: Vec<_> = (0..81).collect();
    for expected in [&[2][..], &[3, 6], &[18, 63, 72], &every_cell].map(played) {
        let cell = |cell| match (expected.clues.get(cell), expected.entries.get(cell)) {
            (Some(clue), _) => clue.to_string(),
            (_, Some(entry)) => format!("+{entry}"),
            _ => ".".into(),
        };
        let cells: Vec<_> = Cell::all().map(cell).collect();
        let grid = |separator, template| {
            lines(&cells.chunks(9).map(|row| row.join(separator)).collect::<Vec<_>>(), template)
        };
        for input in [
            grid("", "@"),
            grid("", "@ "),
            grid("", "@\n"),
            grid("", "$. @\n"),
            grid(" ", "@ "),
            grid(" ", "@\n"),
            grid(" ", "| @ |\n+---+---+---+\n"),
            grid(" ", "@\n").replace(" +", "+"),
            grid(",", "@\n").replace('.', ""),
            grid(" | ", "| @ |\n").replace('.', " "),
            grid("\n", "@\n"),
        ] {
            assert_eq!(position(&input), expected, "{input}");
        }
        let pencilled = position(&grid("  ", "@\n").replace('.', "1289"));
        assert_eq!((pencilled.clues, pencilled.entries), (expected.clues, expected.entries));
    }
}

#[test]
fn a_plus_that_also_stands_before_blanks_is_a_separator() {
    assert_forms_read(|puzzle| {
        vec![
            lines(&rows(puzzle, "0", ""), "+@\n"),
            lines(&rows(puzzle, "0", "+"), "@\n"),
            lines(&boxed(puzzle, ".", " ", " + "), "@\n"),
            banded(&boxed(puzzle, ".", "", "+"), "@\n", "---+---+---\n"),
            banded(&boxed(puzzle, ".", "", "|"), "|@|\n", "+---+---+---+\n"),
            lines(&rows(puzzle, " ", "|"), "|@|\n+-+-+-+-+-+-+-+-+-+\n"),
        ]
    });
}

#[test]
fn a_hodoku_line_keeps_its_entries_and_struck_candidates() {
    let read = position(&format!(":0100:4:53+4{}:214 121:::", &PUZZLE[3..]));
    assert_eq!(read.clues.to_string(), PUZZLE);
    assert_eq!(read.entries, Grid::EMPTY.with(Cell::at(0, 2), Digit::new(4)));
    // Row 1, column 4 could take a 2 or a 6.
    assert_eq!(read.marks[Cell::at(0, 3)].single(), Digit::new(6));
}

#[test]
fn links_are_read_with_their_progress() {
    let mut expected = Position::from(PUZZLE.parse::<Grid>().unwrap());
    let exchange =
        format!("https://sudokuexchange.com/play/?s=5Nl6{}", &PUZZLE[10..].replace('.', "0"));
    assert_eq!(position(&exchange), expected);

    expected.entries.set(Cell::at(0, 2), Digit::new(4));
    expected.marks[Cell::at(0, 3)] = digits("26");
    let own = format!("See https://example.org/#{}.", link::to_fragment(&expected));
    assert_eq!(position(&own), expected);
    let rest: String = PUZZLE[4..].replace('.', "0").chars().flat_map(|cell| ['0', cell]).collect();
    assert_eq!(position(&format!("https://www.sudokuwiki.org/?bd=S9B05030d1g{rest}")), expected);
}

#[test]
fn the_state_of_a_saved_game_gives_its_entries() {
    let every_cell: Vec<_> = (0..81).collect();
    for expected in [&[][..], &[2, 40, 72], &every_cell].map(played) {
        let sdk = |grid: Grid| Format::Sdk.write(&grid);
        let (puzzle, state) = (sdk(expected.clues), sdk(expected.digits()));
        let game = format!("#AAnon\n[Puzzle]\n{puzzle}[State]\n{state}");
        for input in [
            game.replace('\n', " \r\n\r\n").to_uppercase(),
            format!("{puzzle}[State]\n{state}"),
            format!("[Puzzle]\n{puzzle}[State]\n{}", sdk(expected.entries)),
            format!("[Puzzle]\n{PUZZLE}\n[State]\n{}", expected.digits()),
            format!("{game}[Colours]\n{}", "0,0,0,0,0,0,0,0,0\n".repeat(9)),
        ] {
            assert_eq!(position(&input), expected, "{input}");
            assert_eq!(read_in_slices(input.as_bytes(), 1), text::read(&input), "{input}");
        }
        let two = text::read(&game.repeat(2));
        assert_eq!(two.puzzles.iter().map(Puzzle::position).collect::<Vec<_>>(), [expected; 2]);
    }
}
