//! The dialog that the menu and its pages open in.

mod list;
mod menu;
mod picture;
mod print;
mod puzzles;
mod race;
mod share;

use yew::{Callback, Event, Html, MouseEvent, html};

use super::Ui;
use super::markup::{element, tag, text};
use crate::app::{Action, Command, Lane, Sheet};
use crate::web::dom::closest;

pub fn view(ui: Ui) -> Html {
    let Some(sheet) = ui.state.sheet else { return Html::default() };
    let (title, body) = match sheet {
        Sheet::Menu => ("Menu", menu::view(ui)),
        Sheet::Puzzles => ("New puzzle", puzzles::new(ui)),
        Sheet::Recent => ("Recent puzzles", puzzles::recent(ui)),
        Sheet::Share => ("Share or export", share::view(ui)),
        Sheet::Print => ("Print", print::view(ui)),
        Sheet::List => ("All the puzzles", list::view(ui)),
        Sheet::Race => ("Three methods, one puzzle", race::view(ui)),
        Sheet::Picture => ("Your picture", picture::view(ui)),
        Sheet::Help => ("Help", vec![Html::from_html_unchecked(include_str!("help.html").into())]),
    };
    let (send, send_too) = (ui.send.clone(), ui.send.clone());
    let onclose = Callback::from(move |_: Event| send.emit(Action::Command(Command::CloseSheet)));
    let on_backdrop = move |event: MouseEvent| {
        if closest(&event, ".sheet").is_none() {
            send_too.emit(Action::Command(Command::CloseSheet));
        }
    };
    let busy = if ui.state.is_busy(Lane::Sheet) || ui.state.is_busy(Lane::Picture) {
        tag("progress", "").with("aria-label", "Working").empty()
    } else {
        Html::default()
    };
    let heading = element(
        "div",
        "heading",
        vec![
            text("h2", "", title),
            busy,
            ui.button("Close", Command::CloseSheet).icon("close").view(),
        ],
    );
    let sheet = element("div", "sheet", vec![heading, element("div", "body scrolls", body)]);
    // The key gives each page a dialog of its own, which opens at its top and is announced.
    html! { <dialog key={title} aria-label={title} {onclose} onmousedown={on_backdrop}>{ sheet }</dialog> }
}
