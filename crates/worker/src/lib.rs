//! The wasm of the web worker. assets/worker.js loads it and hands it each message.

use pyk_client::think;
use wasm_bindgen::prelude::*;

/// Takes a [`think::Question`] and gives its [`think::Answer`], both as JSON.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&think::answer(serde_json::from_str(question)?))?)
}
