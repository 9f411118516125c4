//! What the page tells the person.

use yew::Html;

use super::Ui;
use super::markup::{element, tag, text};
use crate::app::{Command, Notice, Offline};

pub fn verdict(ui: Ui) -> Html {
    let class = if ui.state.is_unfinished() { "verdict unfinished" } else { "verdict" };
    let status =
        tag("p", class).with("role", "status").with("data-verdict", ui.state.verdict_name());
    element(
        "div",
        "summary",
        vec![status.saying(&ui.state.status()), text("small", "", &ui.state.detail())],
    )
}

/// A word that fades by itself. The key restarts the fading.
pub fn notice(ui: Ui) -> Html {
    let notice = ui
        .state
        .notice
        .map(|Notice { words, number }| tag("p", "").keyed(&number.to_string()).saying(words));
    tag("div", "notice").with("aria-live", "polite").holding(vec![notice.unwrap_or_default()])
}

/// Messages that stay until they are dealt with.
pub fn banners(ui: Ui) -> [Option<Html>; 3] {
    let state = ui.state;
    let dismiss = |command: Command| ui.button("Dismiss", command).icon("close").view();
    let alert = |words: &str, command: Command| {
        element(
            "div",
            "banner alert",
            vec![
                tag("p", "scrolls").with("role", "alert").with("tabindex", "0").saying(words),
                dismiss(command),
            ],
        )
    };
    let unsaved = (state.saving.failing && !state.saving.warned).then(|| {
        let words = "Ninefold cannot save: this browser’s storage is blocked or full. Copy a link to keep the puzzle.";
        alert(words, Command::DismissSaveWarning)
    });
    let update = (state.offline == Offline::UpdateWaiting && !state.update_put_off).then(|| {
        let offer = tag("p", "").with("aria-live", "polite").saying("A new version is ready.");
        element(
            "div",
            "banner",
            vec![
                offer,
                ui.button("Update", Command::AcceptUpdate).view(),
                dismiss(Command::PutOffUpdate),
            ],
        )
    });
    let refusal = state.alert.as_deref().map(|words| alert(words, Command::Dismiss));
    [refusal, unsaved, update]
}
