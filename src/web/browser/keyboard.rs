//! Keys work wherever the focus is, unless a dialog or a field has a use for them.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::app::Action;
use crate::app::keys::{self, Press};
use crate::web::dom::{Sender, closest, on};

pub fn listen(send: &Sender) {
    on(&window(), "keydown", send, |event, send| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if closest(event, "dialog").is_some() {
            return;
        }
        let press = Press {
            key: &event.key(),
            code: &event.code(),
            control: event.ctrl_key(),
            meta: event.meta_key(),
            alt: event.alt_key(),
            shift: event.shift_key(),
            on_control: closest(event, "button, input, .scrolls").is_some(),
        };
        if let Some(command) = keys::command(press) {
            event.prevent_default();
            send.emit(Action::Command(command));
        }
    });
}
