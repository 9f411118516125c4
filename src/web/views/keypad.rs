use yew::Html;

use super::Ui;
use super::markup::{element, group};
use crate::app::{Command, Edit, Mode};
use crate::grid::Digit;

const MODES: [(&str, Command); 3] = [
    ("Clues", Command::SetMode(Mode::Clue)),
    ("Answers", Command::SetMode(Mode::Entry)),
    ("Pencil", Command::SetMode(Mode::Pencil)),
];

pub fn view(ui: Ui) -> Html {
    let mut keys: Vec<Html> = Digit::all()
        .map(|digit| {
            ui.button(&digit.to_string(), Command::Edit(Edit::Digit(digit))).pointer_only().view()
        })
        .collect();
    keys.push(
        ui.button("Blank", Command::Edit(Edit::Blank))
            .icon("blank")
            .class("blank")
            .pointer_only()
            .view(),
    );
    keys.push(
        ui.button("Erase", Command::Edit(Edit::Backspace))
            .icon("erase")
            .class("erase")
            .pointer_only()
            .view(),
    );
    let class = match ui.state.mode {
        Mode::Clue => "keypad",
        Mode::Entry => "keypad entries",
        Mode::Pencil => "keypad pencil",
    };
    element("div", "input", vec![modes(ui), group("Keypad", class, keys)])
}

/// Out of sight until there is a puzzle to work on.
fn modes(ui: Ui) -> Html {
    let unused = !ui.state.has_clues() && ui.state.mode == Mode::Clue;
    let class = if unused { "choices unused" } else { "choices" };
    ui.choices("What digits become", class, &MODES, Command::SetMode(ui.state.mode))
}
