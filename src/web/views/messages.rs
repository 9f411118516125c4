//! What the page tells the person.

use yew::Html;

use super::Ui;
use super::markup::{element, list, tag, text};
use crate::app::{Command, Offline, State};

const UNSAVED: &str = "Ninefold cannot save: this browser’s storage is blocked or full. \
                       Copy a link to keep the puzzle.";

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
    let key = ui.state.notice_number.to_string();
    let notice = ui.state.notice.map(|words| tag("p", "").keyed(&key).saying(words));
    tag("div", "notice").with("aria-live", "polite").holding(vec![notice.unwrap_or_default()])
}

/// Messages that stay until they are dealt with.
pub fn banners(ui: Ui) -> Html {
    let state = ui.state;
    let refusal = state.alert.as_deref().map(|words| alert(ui, words, Command::Dismiss));
    let unsaved = warns_of_saving(state).then(|| alert(ui, UNSAVED, Command::DismissSaveWarning));
    let update = offers_update(state).then(|| update(ui));
    list([refusal, unsaved, update].map(Option::unwrap_or_default).into())
}

pub fn has_banner(state: &State) -> bool {
    state.alert.is_some() || warns_of_saving(state) || offers_update(state)
}

fn warns_of_saving(state: &State) -> bool {
    state.saving.failing && !state.saving.is_warning_dismissed
}

fn offers_update(state: &State) -> bool {
    state.offline == Offline::UpdateWaiting && !state.update_put_off
}

fn alert(ui: Ui, words: &str, dismiss: Command) -> Html {
    let words = tag("p", "scrolls").with("role", "alert").with("tabindex", "0").saying(words);
    element("div", "banner alert", vec![words, ui.button("Dismiss", dismiss).icon("close").view()])
}

fn update(ui: Ui) -> Html {
    let parts = vec![
        tag("p", "").with("aria-live", "polite").saying("A new version is ready."),
        ui.button("Update", Command::AcceptUpdate).view(),
        ui.button("Dismiss", Command::PutOffUpdate).icon("close").view(),
    ];
    element("div", "banner", parts)
}
