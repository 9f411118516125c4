//! Pages to print. They hold only digits and our own words, so they are safe to insert as HTML.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::generate;
use crate::grid::Grid;
use crate::logic::Difficulty;
use crate::solve::{self, Verdict};
use crate::words::Grouped;

const ANSWERS_PER_PAGE: usize = 6;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// One grid alone: its clues, and any other digits to fill in.
    Board { clues: Grid, digits: Grid },
    /// Numbered puzzles, with their answers at the end.
    Listed { puzzles: Vec<(usize, Grid)>, per_page: usize },
    /// New puzzles from consecutive seeds, with their answers at the end.
    New { difficulty: Difficulty, seed: u32, count: usize, per_page: usize },
}

pub(super) fn pages(order: &Order) -> String {
    match *order {
        Order::Board { clues, digits } => paginate(&[figure("", &clues, &digits)], 1, ""),
        Order::Listed { ref puzzles, per_page } => {
            let titled = |&(number, clues): &(usize, Grid)| {
                (format!("Puzzle {}", Grouped(number as u64)), clues)
            };
            with_answers(puzzles.iter().map(titled), per_page)
        }
        Order::New { difficulty, seed, count, per_page } => {
            let made = (0..count as u32).map(|index| {
                let seed = seed.wrapping_add(index);
                (
                    format!("{}. {difficulty}, seed {seed}", index + 1),
                    generate::puzzle(difficulty, seed.into()),
                )
            });
            with_answers(made, per_page)
        }
    }
}

fn with_answers(puzzles: impl Iterator<Item = (String, Grid)>, per_page: usize) -> String {
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (title, clues) in puzzles {
        questions.push(figure(&title, &clues, &clues));
        answers.push(match solve::verdict(&clues) {
            Verdict::Unique(solution) => figure(&title, &clues, solution.grid()),
            Verdict::Many([first, _]) => {
                figure(&format!("{title}: one of several"), &clues, first.grid())
            }
            Verdict::NoSolution | Verdict::Conflict(_) => {
                figure(&format!("{title}: no solution"), &clues, &clues)
            }
        });
    }
    paginate(&questions, per_page, "") + &paginate(&answers, ANSWERS_PER_PAGE, "<h2>Answers</h2>")
}

fn paginate(figures: &[String], per_page: usize, heading: &str) -> String {
    let page = |figures: &[String]| {
        format!(r#"<section class="up-{per_page}">{heading}{}</section>"#, figures.concat())
    };
    figures.chunks(per_page.max(1)).map(page).collect()
}

/// A grid as SVG, ten units to a cell.
fn figure(caption: &str, clues: &Grid, digits: &Grid) -> String {
    let lines = |spacing: usize| -> String {
        (0..=90).step_by(spacing).map(|at| format!("M0 {at}h90M{at} 0v90")).collect()
    };
    let mut svg = format!(r#"<path d="{}"/><path class="boxes" d="{}"/>"#, lines(10), lines(30));
    for (cell, digit) in digits.digits() {
        let class = if clues.get(cell).is_some() { r#" class="clue""# } else { "" };
        _ = write!(
            svg,
            r#"<text x="{}" y="{}.2"{class}>{digit}</text>"#,
            cell.column() * 10 + 5,
            cell.row() * 10 + 7
        );
    }
    format!(
        r#"<figure><figcaption>{caption}</figcaption><svg viewBox="-1 -1 92 92">{svg}</svg></figure>"#
    )
}
