use yew::Html;

use super::puzzles::difficulties;
use crate::app;
use crate::app::making::Command;
use crate::web::views::Ui;
use crate::web::views::markup::{element, text};
use crate::words::counted;

const SEND: fn(Command) -> app::Command = app::Command::Make;

pub fn view(ui: Ui) -> Vec<Html> {
    let (state, making) = (ui.state, &ui.state.making);
    let has_solution = state.has_clues() && state.verdict.solution().is_some();
    let board = vec![
        ui.button("This puzzle", SEND(Command::PrintPuzzle)).view(),
        ui.button("Its solution", SEND(Command::PrintSolution)).enabled(has_solution).view(),
    ];
    let per_page = [("1", 1), ("2", 2), ("4", 4), ("6", 6)]
        .map(|(label, count)| (label, SEND(Command::SetPerPage(count))));
    let pages = [("1", 1), ("2", 2), ("5", 5), ("10", 10)]
        .map(|(label, count)| (label, SEND(Command::SetPages(count))));
    let setting = |name: &'static str, choices: &[(&str, app::Command)], chosen: Command| {
        element(
            "div",
            "field",
            vec![text("small", "", name), ui.choices(name, "choices", choices, SEND(chosen))],
        )
    };
    let count = making.per_page * making.pages;
    let mut parts = vec![
        element("div", "pairs", board),
        text("h3", "", "A sheet of puzzles, with answers at the end"),
        setting("Puzzles to a page", &per_page, Command::SetPerPage(making.per_page)),
        setting("Pages", &pages, Command::SetPages(making.pages)),
        text("p", "muted", &format!("Print {}:", counted(count as u64, "new puzzle"))),
        difficulties(ui, Command::PrintNew),
    ];
    if let Some(collection) = &state.collection {
        let label =
            format!("Print up to {count} from the list, from puzzle {} on", collection.present + 1);
        parts.push(ui.button(&label, SEND(Command::PrintListed)).view());
    }
    parts
}
