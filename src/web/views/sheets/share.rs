use yew::Html;

use crate::app;
use crate::app::sharing::Command;
use crate::text::Format;
use crate::web::views::Ui;
use crate::web::views::markup::{element, text};

const SEND: fn(Command) -> app::Command = app::Command::Share;

pub fn view(ui: Ui) -> Vec<Html> {
    let (state, export) = (ui.state, &ui.state.export);
    let links = [
        ("Copy link", SEND(Command::Link { progress: false })),
        ("Copy link with my progress", SEND(Command::Link { progress: true })),
    ];
    let solution = if state.has_several_solutions() { "One solution" } else { "Solution" };
    let subjects = [
        ("Puzzle", SEND(Command::SetSolution(false))),
        (solution, SEND(Command::SetSolution(true))),
    ];
    let has_solution = state.verdict.solution().is_some();
    let formats = Format::ALL.map(|format| (format.label(), SEND(Command::SetFormat(format))));
    vec![
        element("div", "list", ui.buttons(&links[..1 + usize::from(state.board().has_working())])),
        text("h3", "", "As text"),
        ui.choices(
            "What to write",
            "choices",
            &subjects[..1 + usize::from(has_solution)],
            SEND(Command::SetSolution(export.solution && has_solution)),
        ),
        ui.choices("Format", "choices wraps", &formats, SEND(Command::SetFormat(export.format))),
        element(
            "div",
            "pairs",
            ui.buttons(&[("Copy", SEND(Command::Copy)), ("Download", SEND(Command::Download))]),
        ),
    ]
}
