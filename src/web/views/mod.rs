//! The state, drawn. Each file is one part of the page.

mod actions;
mod board;
mod button;
mod cell;
mod chain;
mod field;
mod header;
mod keypad;
mod markup;
mod messages;
mod panels;
mod sheets;

use yew::Html;

use super::dom::Sender;
use crate::app::hints::Stage;
use crate::app::{Panel, State};
use markup::{element, list};

/// What every view needs.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub state: &'a State,
    pub send: &'a Sender,
}

/// The placeholder in `index.html` has the same outline, so that nothing moves at the start.
pub fn page(ui: Ui) -> Html {
    let panel = panels::parts(ui);
    let class = layout(ui.state, panel.is_some());
    let dock = element("div", "dock", vec![messages::banners(ui), panels::slot(ui, panel)]);
    let side = vec![messages::verdict(ui), actions::view(ui), keypad::view(ui), dock];
    let main =
        vec![board::view(ui), element("div", "side", side), messages::notice(ui), sheets::view(ui)];
    list(vec![header::view(ui), element("main", class, main)])
}

/// The classes that make room on a small screen. Each one more takes more: `crowded` shrinks the
/// keypad and `paneled` the grid, `modeless` hides the modes, and `explaining` the whole keypad.
fn layout(state: &State, has_panel: bool) -> &'static str {
    match &state.panel {
        _ if !has_panel && messages::has_banner(state) => "crowded",
        _ if !has_panel => "",
        _ if state.is_playing_back() => "crowded paneled explaining playback",
        Some(Panel::Hinting(hinting)) if hinting.stage == Stage::Reasoning => {
            "crowded paneled explaining"
        }
        Some(Panel::Checking(_)) => "crowded paneled",
        // A collection's panel stays open while its puzzles are worked on.
        None if state.review().is_none() && state.alert.is_none() => "crowded paneled",
        _ => "crowded paneled modeless",
    }
}
