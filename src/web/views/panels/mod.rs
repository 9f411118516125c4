//! What is open beside the grid.

mod checking;
pub mod collection;
mod diagnosis;
pub mod hint;
pub mod picture;
mod walkthrough;
mod watch;

use yew::Html;

use super::Ui;
use super::markup::{element, tag, text};
use crate::app::{Command, Panel};

/// The parts of a panel. The controls stay in sight, and the body scrolls.
pub struct Parts {
    title: String,
    /// When this changes, the body starts again from its top.
    subject: String,
    controls: Vec<Html>,
    body: Vec<Html>,
    /// Whether a screen reader is told of changes, which must then not come often.
    is_announced: bool,
    /// Whether the body is a long text, which the Tab key must stop on so that it can be scrolled.
    is_long: bool,
    close: Command,
}

impl Parts {
    fn new(title: &str, controls: Vec<Html>, body: Vec<Html>) -> Self {
        Self {
            title: title.into(),
            subject: String::new(),
            controls,
            body,
            is_announced: true,
            is_long: false,
            close: Command::ClosePanel,
        }
    }

    fn closed_by(self, close: Command) -> Self {
        Self { close, ..self }
    }
}

/// What the open panel says, if one is open.
pub fn parts(ui: Ui) -> Option<Parts> {
    Some(match &ui.state.panel {
        Some(Panel::Diagnosis(found)) => diagnosis::view(ui, found),
        Some(Panel::Checking(found)) => checking::view(ui, found),
        Some(Panel::Converting { chosen, .. }) => checking::converting(ui, *chosen),
        Some(Panel::Hinting(hinting)) => hint::view(ui, hinting),
        Some(Panel::Walkthrough(tour)) => walkthrough::view(ui, tour),
        Some(Panel::Watching(watching)) => watch::view(ui, watching),
        None if ui.state.is_searching_file() => Parts::new(
            "Looking for a puzzle in the file…",
            ui.buttons(&[("Cancel", Command::Dismiss)]),
            Vec::new(),
        )
        .closed_by(Command::Dismiss),
        None => match ui.state.review() {
            Some(review) => picture::view(ui, review),
            None => collection::view(
                ui,
                ui.state.collection.as_ref().filter(|collection| !collection.is_hidden)?,
            ),
        },
    })
}

/// The panel's place. A live region must be there before its first words, or they are not read out.
pub fn slot(ui: Ui, parts: Option<Parts>) -> Html {
    let is_announced = parts.as_ref().is_none_or(|parts| parts.is_announced);
    let panel = parts.map(|parts| panel(ui, parts)).unwrap_or_default();
    tag("div", "slot")
        .with("aria-live", if is_announced { "polite" } else { "off" })
        .holding(vec![panel])
}

fn panel(ui: Ui, parts: Parts) -> Html {
    let heading = tag("div", "heading").keyed("heading").holding(vec![
        text("h2", "", &parts.title),
        element("div", "controls", parts.controls),
        ui.button("Close", parts.close).icon("close").view(),
    ]);
    let body = tag("div", "body scrolls").keyed(&parts.subject);
    let body = if parts.is_long { body.with("tabindex", "0") } else { body }.holding(parts.body);
    tag("section", "panel").with_text("aria-label", &parts.title).holding(vec![heading, body])
}
