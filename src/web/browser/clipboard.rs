//! Pasting, copying and sharing.

use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Clipboard, ClipboardEvent, ShareData};

use super::files;
use crate::app::Action;
use crate::web::dom::{Sender, after, closest, navigator_has, on};

pub fn listen(send: &Sender) {
    on(&document(), "paste", send, |event, send| {
        if closest(event, "input[type=number]").is_none() {
            files::take(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data(), send);
        }
    });
}

/// Uses the clipboard, and sends what `outcome` makes of the result, if there is one.
fn with_clipboard(
    act: &dyn Fn(Clipboard) -> Promise,
    outcome: Box<dyn FnOnce(Option<JsValue>) -> Action>,
    send: &Sender,
) {
    let promise = if navigator_has("clipboard") {
        act(window().navigator().clipboard())
    } else {
        Promise::reject(&JsValue::NULL)
    };
    let send = send.clone();
    after(promise, Box::new(move |result| send.emit(outcome(result.ok()))));
}

pub fn read(send: &Sender) {
    const REFUSAL: &str = "The browser would not hand over the clipboard. Allow it for this page, or paste by keyboard.";
    let outcome = |text: Option<JsValue>| match text.and_then(|text| text.as_string()) {
        Some(text) => Action::Pasted(text),
        None => Action::Failed(REFUSAL.into()),
    };
    with_clipboard(&|clipboard| clipboard.read_text().unchecked_into(), Box::new(outcome), send);
}

pub fn copy(text: String, notice: &'static str, send: &Sender) {
    let refusal = format!("The browser would not allow copying. Select it here:\n{text}");
    let outcome = move |result: Option<JsValue>| {
        result.map_or(Action::Failed(refusal), |_| Action::Done(notice))
    };
    with_clipboard(
        &|clipboard| clipboard.write_text(&text).unchecked_into(),
        Box::new(outcome),
        send,
    );
}

/// Offers a link through the system's share sheet, or else copies it.
pub fn share(link: String, send: &Sender) {
    if !navigator_has("share") {
        return copy(link, "Link copied", send);
    }
    let data = ShareData::new();
    data.set_title("A Sudoku puzzle");
    data.set_url(&link);
    let send = send.clone();
    let copy_unless_shared = move |result: Result<JsValue, JsValue>| {
        if result.is_err_and(|error| error.unchecked_ref::<js_sys::Error>().name() != "AbortError")
        {
            copy(link, "Link copied", &send);
        }
    };
    after(
        window().navigator().share_with_data(&data).unchecked_into(),
        Box::new(copy_unless_shared),
    );
}
