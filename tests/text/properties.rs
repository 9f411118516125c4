//! What holds for every grid, or every input.

use ninefold::grid::Grid;
use ninefold::report::{Columns, Row};
use ninefold::solve;
use ninefold::text::Format;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::stream::read_in_slices;
use super::*;

/// Any grid, from empty to full: part of a solution, or digits at random.
fn grid() -> impl Strategy<Value = Grid> {
    let cells = prop::collection::vec((0..81, 1..=9_u8), 81);
    (cells, -9..90, any::<bool>()).prop_map(|(cells, density, is_valid)| {
        let value = |at: usize| match cells[at] {
            (draw, _) if draw >= density => 0,
            _ if is_valid => SOLUTION.as_bytes()[at] - b'0',
            (_, digit) => digit,
        };
        Grid::from_values(std::array::from_fn(value)).unwrap()
    })
}

/// Written grids with scraps of other forms spliced in.
fn muddle() -> impl Strategy<Value = String> {
    let scraps =
        "\n \r \r\n \t , ; | [ ] \" : + . 0 7 12 -1 é │ … %4 \\n <tr> <td> </tr> #p= S9B //";
    let headings = ["\n[Puzzle]\n", "\n[State]\n", "\n[Colours]\n"];
    let scrap = select(scraps.split(' ').chain([" ", "\0"]).chain(headings).collect::<Vec<_>>());
    let grids = prop::collection::vec((grid(), select(&Format::ALL[..])), 0..4);
    (grids, prop::collection::vec((any::<Index>(), scrap), 0..12)).prop_map(|(grids, scraps)| {
        let mut text: String = grids.iter().map(|(grid, format)| format.write(grid)).collect();
        for (place, scrap) in scraps {
            let places: Vec<_> =
                text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
            text.insert_str(*place.get(&places), scrap);
        }
        text
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_written_is_read_back(grid in grid()) {
        for format in Format::ALL {
            let reading = text::read(&format.write(&grid));
            prop_assert_eq!((clues(&reading), messages(&reading)), (vec![grid.to_string()], vec![]));
        }
    }

    #[test]
    fn a_report_reads_back_as_its_puzzles(grids in prop::collection::vec(grid(), 1..3)) {
        let mut csv = Vec::new();
        Columns::Plain.push_header(&mut csv);
        for grid in &grids {
            Columns::Plain.push_row(&mut csv, &Row::new(grid, &solve::verdict(grid)));
        }
        let expected: Vec<_> = grids.iter().map(Grid::to_string).collect();
        prop_assert_eq!(clues(&read_in_slices(&csv, 64)), expected);
    }

    #[test]
    fn losing_a_character_never_gives_another_puzzle(place: Index, which in 0..3_usize) {
        let puzzle = &puzzles()[which];
        for format in Format::ALL {
            let mut text = format.write(&puzzle.parse().unwrap());
            let lost = text.remove(place.index(text.len()));
            // A field without its digit is a blank, and rightly so.
            if !matches!(format, Format::Cells | Format::Array) || !lost.is_ascii_digit() {
                prop_assert!(clues(&text::read(&text)).iter().all(|read| read == puzzle), "{text}");
            }
        }
    }

    #[test]
    fn slices_of_any_size_read_as_the_whole_does(text in muddle(), size in 1..200_usize) {
        let whole = text::read(&text);
        prop_assert_ne!(&whole, &Reading::default());
        prop_assert_eq!(read_in_slices(text.as_bytes(), size), whole);
    }

    #[test]
    fn any_bytes_give_a_puzzle_or_a_problem(bytes in prop::collection::vec(1..=255_u8, 0..400)) {
        prop_assert_ne!(read_in_slices(&bytes, 50), Reading::default());
    }
}
