//! Saving files.

use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlAnchorElement, Response, Url};

use crate::app::Action;
use crate::web::dom::{Sender, address_of, after, blob, later};

const APP_FILE: &str = "ninefold.html";
/// The browser may still be reading a download for a while after the click.
const KEEP_FOR_MS: u32 = 60_000;

/// A large download. Each part is a blob, which a browser can keep on disk.
#[derive(Default)]
pub struct InParts(Array);

impl InParts {
    pub fn add(&self, bytes: &[u8]) {
        self.0.push(&blob(&Array::of1(&Uint8Array::from(bytes))));
    }

    pub fn save(self, name: &str) {
        save(name, &blob(&self.0));
    }
}

pub fn save(name: &str, content: &JsValue) {
    let (Some(address), Ok(link)) = (address_of(content), document().create_element("a")) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    later(KEEP_FOR_MS, Box::new(move || _ = Url::revoke_object_url(&address))).forget();
}

/// A plain download link would pass the service worker by, and so fail offline.
pub fn save_app(send: &Sender) {
    let send = send.clone();
    let save_body = move |response: Result<JsValue, JsValue>| {
        let response = response.ok().map(JsCast::unchecked_into::<Response>).filter(Response::ok);
        let body = response.and_then(|response| response.blob().ok());
        let finish = move |body: Result<JsValue, JsValue>| match body {
            Ok(body) => save(APP_FILE, &body),
            Err(_) => send.emit(Action::Failed(
                "The file could not be downloaded. Check your connection.".into(),
            )),
        };
        match body {
            Some(body) => after(body.unchecked_into(), Box::new(finish)),
            None => finish(Err(JsValue::NULL)),
        }
    };
    after(window().fetch_with_str(APP_FILE).unchecked_into(), Box::new(save_body));
}
