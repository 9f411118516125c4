//! The clock, which the page and the workers read alike.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page or the worker started.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}
