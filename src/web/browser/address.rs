//! The page's address.

use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::app::Action;
use crate::web::dom::{Sender, on};

pub fn listen(send: &Sender) {
    on(&window(), "hashchange", send, |_, send| send.emit(fragment()));
}

pub fn fragment() -> Action {
    let hash = window().location().hash().unwrap_or_default();
    let raw = hash.strip_prefix('#').unwrap_or_default();
    Action::Fragment(js_sys::decode_uri_component(raw).map_or_else(|_| raw.into(), String::from))
}

/// The page's address with another fragment.
pub fn link(fragment: &str) -> String {
    format!("{}#{fragment}", without_fragment())
}

/// Changes the address in place, with no `hashchange` and no new entry for the Back button.
pub fn replace_fragment(fragment: Option<&str>) {
    let address = fragment.map_or_else(without_fragment, link);
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

/// The path of the folder that the page is in.
pub fn folder() -> String {
    let mut path = window().location().pathname().unwrap_or_default();
    path.truncate(path.rfind('/').map_or(0, |slash| slash + 1));
    path
}

fn without_fragment() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}
