//! The form in which a request or a response crosses between the page and a worker.

use js_sys::{Array, ArrayBuffer, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::job::JobId;

pub fn encode(id: JobId, body: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&(id, body)).unwrap_or_default()
}

pub fn decode<Body: DeserializeOwned>(message: &Uint8Array) -> Option<(JobId, Body)> {
    postcard::from_bytes(&message.to_vec()).ok()
}

/// A message, and the list of what to hand over without copying. One buffer goes to and fro for as
/// long as it is big enough: a new one each time would double the tab's memory on a large file.
pub fn wrap(bytes: &[u8], used: Option<ArrayBuffer>) -> (Uint8Array, Array) {
    let length = bytes.len() as u32;
    let buffer = used
        .filter(|used| used.byte_length() >= length)
        .unwrap_or_else(|| ArrayBuffer::new(length + length / 8));
    let message = Uint8Array::new_with_byte_offset_and_length(&buffer, 0, length);
    message.copy_from(bytes);
    (message, Array::of1(&buffer))
}
