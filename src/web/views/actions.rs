use yew::Html;

use super::Ui;
use super::markup::element;
use crate::app::{Command, Sheet, checking, hints, watching};

const WATCH: (&str, Command) = ("Watch", Command::Watch(watching::Command::Open));

/// Solve, and beside it the few things that are of use just now.
pub fn view(ui: Ui) -> Html {
    let others = if ui.state.board().shows_solution() {
        ui.buttons(&[("Hide solution", Command::HideSolution), WATCH])
    } else if !ui.state.has_clues() {
        vec![
            ui.button("Photo", Command::ChooseFile { camera: true }).class("camera").view(),
            ui.button("Paste", Command::Paste).view(),
            ui.button("Open", Command::ChooseFile { camera: false }).view(),
            ui.button("New", Command::ShowSheet(Sheet::Puzzles)).view(),
        ]
    } else {
        ui.buttons(&[
            ("Hint", Command::Hint(hints::Command::Hint)),
            ("Check", Command::Check(checking::Command::Check)),
            WATCH,
        ])
    };
    let solve = ui.button("Solve", Command::Solve).class("primary").view();
    element("div", "actions", vec![solve, element("div", "others", others)])
}
