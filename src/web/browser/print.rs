//! While `#print` holds pages, they are printed in place of the board.

use gloo::utils::{document, window};
use web_sys::Element;

use crate::app::{Action, Command};
use crate::web::dom::{Sender, find, later, on};

/// Phones announce `afterprint` before they have printed, so the pages stay until the next input.
pub fn listen(send: &Sender) {
    // What a panel draws on the grid, such as a hint, has no place on paper.
    on(&window(), "beforeprint", send, |_, send| send.emit(Action::Command(Command::ClosePanel)));
    for event in ["pointerdown", "keydown"] {
        on(&document(), event, send, |_, _| prepare(""));
    }
}

pub fn prepare(pages: &str) {
    find::<Element>("#print").inspect(|holder| holder.set_inner_html(pages));
}

/// Printing blocks, so it waits until the app has returned to the browser.
pub fn start() {
    later(0, Box::new(|| _ = window().print())).forget();
}
