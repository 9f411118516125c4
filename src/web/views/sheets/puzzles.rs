//! Puzzles to open.

use std::fmt::Write;

use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::{Html, html};

use crate::app::examples::EXAMPLES;
use crate::app::{Command, Recent, making};
use crate::grid::Grid;
use crate::logic::Difficulty;
use crate::web::views::Ui;
use crate::web::views::markup::{element, tag, text};
use crate::words::counted;

pub fn new(ui: Ui) -> Vec<Html> {
    let oninput = ui.on_input(|seed| {
        Command::Make(making::Command::SetSeed(
            seed.map(|seed| seed.try_into().unwrap_or(u32::MAX)),
        ))
    });
    let seed = ui.state.making.seed.map(|seed| seed.to_string()).unwrap_or_default();
    let field = html! { <input type="number" min="0" placeholder="any" value={seed} {oninput} /> };
    let examples = EXAMPLES.iter().enumerate().map(|(index, example)| {
        ui.button(example.name, Command::OpenExample(index)).note(example.note).view()
    });
    vec![
        difficulties(ui, making::Command::New),
        element(
            "label",
            "field",
            vec![text("small", "", "The same seed gives the same puzzle. Seed:"), field],
        ),
        text("h3", "", "Examples"),
        element("div", "list", examples.collect()),
    ]
}

pub fn difficulties(ui: Ui, command: fn(Difficulty) -> making::Command) -> Html {
    element(
        "div",
        "triples",
        ui.buttons(&Difficulty::ALL.map(|word| (word.name(), Command::Make(command(word))))),
    )
}

pub fn recent(ui: Ui) -> Vec<Html> {
    let saving = &ui.state.saving;
    let buttons =
        saving.recent.iter().enumerate().map(|(index, recent)| recent_button(ui, index, recent));
    let note = match saving.unreadable {
        0 => "Puzzles that you work on are kept here, on this device only.",
        _ => "Some saved data is damaged or from a newer version. It has been left as it is.",
    };
    vec![element("div", "list", buttons.collect()), text("p", "muted", note)]
}

fn recent_button(ui: Ui, index: usize, recent: &Recent) -> Html {
    let board = recent.record.history.board();
    let position = &board.position;
    let mut label = counted(position.clues.filled().len() as u64, "clue");
    if board.has_working() {
        label = format!("{label}, {}", counted(position.entries.filled().len() as u64, "answer"));
    }
    if board == ui.state.board() {
        label += " (on the board)";
    }
    let saved_at = Date::new(&JsValue::from_f64(recent.record.saved_at as f64));
    let when = String::from(saved_at.to_locale_string("default", &JsValue::UNDEFINED));
    let button = ui.button(&label, Command::OpenRecent(index)).note(&when).view();
    element("div", "recent", vec![button, pattern(&position.clues)])
}

/// Where the clues stand, by which a puzzle is known at a glance.
fn pattern(clues: &Grid) -> Html {
    let mut squares = String::new();
    for cell in clues.filled() {
        _ = write!(squares, "M{}.2 {}.2h.6v.6h-.6z", cell.column(), cell.row());
    }
    let picture = tag("svg", "").with("viewBox", "0 0 9 9").with("aria-hidden", "true");
    picture.holding(vec![tag("path", "").with_text("d", &squares).empty()])
}
