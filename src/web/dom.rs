//! Small conveniences over the browser's API, for the views and the services alike.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Element, Event, EventTarget, Url};
use yew::Callback;

use crate::app::Action;

/// Hands an action to the app.
pub type Sender = Callback<Action>;

// These take boxes so that the machinery for timers and futures is compiled once, not for each caller.

pub fn later(milliseconds: u32, then: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(milliseconds, then)
}

/// Goes on once a promise has settled.
pub fn after(promise: Promise, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    yew::platform::spawn_local(async move { then(promise.await) });
}

/// Listens for as long as the page lives. The handler may prevent the event's default.
pub fn on(target: &EventTarget, event: &'static str, send: &Sender, handle: fn(&Event, &Sender)) {
    let send = send.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, move |event| handle(event, &send))
        .forget();
}

/// The nearest element at or around the event's target that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(gloo::utils::document().query_selector(selector).ok()??.unchecked_into())
}

/// Whether `navigator` has this feature. Most need HTTPS, and web-sys takes them all for granted.
pub fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &JsValue::from_str(feature))
        .is_ok_and(|value| value.is_truthy())
}

/// Joins strings, bytes and other blobs.
pub fn blob(parts: &Array) -> JsValue {
    Blob::new_with_blob_sequence(parts).map_or(JsValue::NULL, JsValue::from)
}

/// A `blob:` address for a string, bytes or a blob.
pub fn address_of(content: &JsValue) -> Option<String> {
    Url::create_object_url_with_blob(blob(&Array::of1(content)).unchecked_ref()).ok()
}
