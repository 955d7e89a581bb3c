//! Whether the browser may clear the storage by itself, and asking it not to.

use gloo_events::EventListener;
use js_sys::Promise;
use leptos::prelude::window;
use pyk_client::Safari;
use wasm_bindgen::JsValue;
use web_sys::StorageManager;

use super::navigator::navigator;

pub async fn is_granted() -> bool {
    answer(StorageManager::persisted).await
}

/// Tells whether it is granted now.
pub async fn ask() -> bool {
    answer(StorageManager::persist).await
}

async fn answer(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let Some(Ok(promise)) = navigator().storage().as_ref().map(question) else { return false };
    promise.await.is_ok_and(|answer| answer.is_truthy())
}

/// Whether asking shows the user a prompt.
pub fn prompts() -> bool {
    user_agent().contains("Firefox/")
}

pub fn on_installed(listener: impl Fn() + 'static) {
    EventListener::new(&window(), "appinstalled", move |_| listener()).forget();
}

/// Every browser on iOS is Safari in this respect.
pub fn safari() -> Option<Safari> {
    let (agent, standalone) = (user_agent(), navigator().standalone());
    // Chromium names Safari too.
    let is_safari = standalone.is_some() || (agent.contains("Safari/") && !agent.contains("Chrom"));
    let display = window().match_media("(display-mode: standalone)").ok().flatten();
    let is_app = standalone == Some(true) || display.is_some_and(|display| display.matches());
    is_safari.then_some(if is_app { Safari::App } else { Safari::Tab })
}

/// Safari on a Mac installs by its menu bar, not by Share.
pub fn has_menu_bar() -> bool {
    user_agent().contains("Macintosh") && navigator().max_touch_points() == 0
}

fn user_agent() -> String {
    navigator().user_agent().unwrap_or_default()
}
