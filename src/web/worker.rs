//! The inside of a worker.

use js_sys::{ArrayBuffer, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::message::{decode, encode, wrap};
use crate::job::{JobId, Response};

/// The way back to the page, for one answer.
pub struct Reply(JobId, ArrayBuffer);

impl Reply {
    pub fn send(self, response: &Response) {
        let (message, transfer) = wrap(&encode(self.0, response), Some(self.1));
        scope().post_message_with_transfer(&message, &transfer).unwrap_throw();
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Hands on each request, for as long as the worker lives.
pub fn serve<Request: DeserializeOwned>(mut run: impl FnMut(Request, Reply) + 'static) {
    // Throwing raises the worker's `error` event, which the page reports.
    let answer = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message: Uint8Array = event.data().unchecked_into();
        let (id, request) = decode(&message).unwrap_throw();
        run(request, Reply(id, message.buffer()));
    });
    scope().set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    // Anything sent before now would have been lost, so the page waits for this.
    scope().post_message(&JsValue::NULL).unwrap_throw();
}
