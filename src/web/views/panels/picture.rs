use yew::Html;

use super::Parts;
use crate::app::pictures::{Command, Review};
use crate::app::{self, Sheet};
use crate::web::views::Ui;
use crate::web::views::markup::{element, paragraph, row, tag};
use crate::words::counted;

const SEND: fn(Command) -> app::Command = app::Command::Picture;

pub fn view(ui: Ui, review: &Review) -> Parts {
    let (doubtful, corrected) = ui.state.doubts();
    let mut words = Vec::new();
    for (cells, meaning) in [
        (doubtful, "marked “?” may be misread."),
        (corrected, "marked “!” had to be corrected to make it come out."),
    ] {
        if !cells.is_empty() {
            words.push(paragraph(&format!("{} {meaning}", counted(cells.len() as u64, "cell"))));
        }
    }
    let next = ui
        .button("Next marked cell", SEND(Command::NextDoubt))
        .icon("next")
        .enabled(!words.is_empty())
        .view();
    if words.is_empty() {
        words.push(paragraph("No cell is in doubt."));
    }
    words.push(row(vec![
        ui.button("Lay over the grid", SEND(Command::ToggleCover))
            .pressed(review.covers_grid)
            .view(),
        ui.button("Move the corners", app::Command::ShowSheet(Sheet::Picture))
            .enabled(ui.state.pictures.placing.is_some())
            .view(),
    ]));
    let beside =
        element("div", "review", vec![straightened(review, ""), element("div", "body", words)]);
    Parts::new("Compare with the picture", vec![next], vec![beside]).closed_by(SEND(Command::Close))
}

pub fn straightened(review: &Review, class: &'static str) -> Html {
    tag("img", class)
        .with("alt", "The grid in your picture, straightened")
        .with_shared("src", &review.straightened)
        .empty()
}
