use yew::Html;

use crate::app::{Command, Offline, Sheet, checking, pictures};
use crate::web::views::Ui;
use crate::web::views::markup::{element, text};
use crate::web::views::panels::hint::OTHER_HELP;

const PUZZLES: [(&str, Command); 6] = [
    ("New puzzle", Command::ShowSheet(Sheet::Puzzles)),
    ("Recent puzzles", Command::ShowSheet(Sheet::Recent)),
    ("Paste a puzzle", Command::Paste),
    ("Open a file or picture", Command::ChooseFile { camera: false }),
    ("Print", Command::ShowSheet(Sheet::Print)),
    ("Help", Command::ShowSheet(Sheet::Help)),
];

const THIS_PUZZLE: [(&str, Command); 6] = [
    ("Share or export", Command::ShowSheet(Sheet::Share)),
    OTHER_HELP[0],
    OTHER_HELP[1],
    OTHER_HELP[2],
    ("Reveal this cell", Command::Check(checking::Command::Reveal)),
    ("Turn clues into answers", Command::Check(checking::Command::ChooseClues)),
];

pub fn view(ui: Ui) -> Vec<Html> {
    let mut parts = vec![element("div", "pairs", ui.buttons(&PUZZLES))];
    if ui.state.collection.is_some() {
        parts.push(ui.button("The last file of puzzles", Command::ShowSheet(Sheet::List)).view());
    }
    if ui.state.has_picture() {
        let reopen = Command::Picture(pictures::Command::Reopen);
        parts.push(ui.button("Compare with the picture", reopen).view());
    }
    if ui.state.has_clues() {
        parts.push(text("h3", "", "This puzzle"));
        parts.push(element("div", "pairs", ui.buttons(&THIS_PUZZLE)));
    }
    if ui.state.offline != Offline::NotHosted {
        parts.push(
            ui.button("Download Ninefold as one file", Command::DownloadApp).class("quiet").view(),
        );
    }
    parts
}
