//! The wasm of the web worker. assets/worker.js loads it and hands it each message.

use pyk_client::think;
use wasm_bindgen::prelude::*;

/// Takes a [`think::Question`] and gives its [`think::Answer`].
#[wasm_bindgen]
pub fn answer(question: JsValue) -> Result<JsValue, JsValue> {
    let question = serde_wasm_bindgen::from_value(question)?;
    Ok(serde_wasm_bindgen::to_value(&think::answer(question))?)
}
