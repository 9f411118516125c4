//! Where the keyboard focus goes after each render.

use gloo::utils::document;
use web_sys::{FocusOptions, HtmlDialogElement, HtmlElement};

use crate::web::dom::find;

pub fn settle(wants_grid: bool) {
    let active = document().active_element();
    let focus_is_in =
        |selector: &str| active.as_ref().is_some_and(|active| active.matches(selector) == Ok(true));
    if let Some(dialog) = find::<HtmlDialogElement>("dialog") {
        if !dialog.open() {
            _ = dialog.show_modal();
        } else if !focus_is_in("dialog, dialog *") {
            focus("dialog button");
        }
    // The focus falls to the body when the button that had it is gone.
    } else if wants_grid || focus_is_in("body, [role=gridcell]") {
        focus("[role=gridcell][tabindex='0']");
    }
}

fn focus(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find::<HtmlElement>(selector).map(|element| element.focus_with_options(&options));
}
