//! The wasm of the worker that talks to relays. assets/live-worker.js owns the sockets and the timer.

use pyk_invite::Origin;
use pyk_live::{Secp256k1, Time};
use wasm_bindgen::prelude::*;

/// A [`pyk_live::Hub`] that speaks JSON.
#[wasm_bindgen]
pub struct Hub(pyk_live::Hub);

#[wasm_bindgen]
impl Hub {
    /// For a page from this origin.
    #[wasm_bindgen(constructor)]
    pub fn new(origin: String) -> Self {
        Self(pyk_live::Hub::new(Origin(origin), &Secp256k1))
    }

    /// Takes a [`pyk_live::Input`] and the two clocks, and gives a list of [`pyk_live::Output`]s.
    pub fn update(&mut self, input: &str, steady: f64, wall: f64) -> Result<String, JsError> {
        let time = Time { steady: steady as u64, wall: wall as u64 };
        Ok(serde_json::to_string(&self.0.update(serde_json::from_str(input)?, time))?)
    }
}
