use yew::Html;

use super::Ui;
use super::markup::{element, text};
use crate::app::{Board, Command, Offline, Sheet};

pub fn view(ui: Ui) -> Html {
    let state = ui.state;
    let caption = match state.offline {
        _ if state.is_awaiting_puzzle() => "Reading…",
        _ if state.saving.failing => "Not saving",
        Offline::NotHosted | Offline::NotReady => "",
        Offline::Ready | Offline::UpdateWaiting => "Ready for offline use",
    };
    element(
        "header",
        "",
        vec![
            element(
                "div",
                "brand",
                vec![text("h1", "", "Ninefold"), text("p", "caption", caption)],
            ),
            ui.button("Undo", Command::Undo).icon("undo").enabled(state.history.can_undo()).view(),
            ui.button("Redo", Command::Redo).icon("redo").enabled(state.history.can_redo()).view(),
            ui.button("Clear", Command::Clear)
                .class("quiet")
                .enabled(*state.board() != Board::default())
                .view(),
            ui.button("Menu", Command::ShowSheet(Sheet::Menu)).icon("menu").view(),
        ],
    )
}
