use gloo_events::EventListener;
use js_sys::Object;
use leptos::prelude::window;
use pyk_client::{Store, StoreFault};
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::navigator::navigator;
use super::{detach, is_exception};

/// Every GitHub Pages site of one owner shares this storage.
const PREFIX: &str = "pyk:";

/// Holds nothing if the browser blocks storage.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&prefixed(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        let storage = self.0.as_ref().ok_or(StoreFault::Blocked)?;
        storage.set_item(&prefixed(key), value).map_err(|error| {
            let is_full = is_exception(&error, "QuotaExceededError");
            if is_full { StoreFault::Full } else { StoreFault::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&prefixed(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        // All at once: another tab's write reorders the keys between two calls of `Storage::key`.
        Object::keys(storage).iter().filter_map(|key| ours(&key.as_string()?)).collect()
    }
}

fn prefixed(key: &str) -> String {
    [PREFIX, key].concat()
}

fn ours(key: &str) -> Option<String> {
    key.strip_prefix(PREFIX).map(str::to_owned)
}

/// Tells which of our keys another tab has changed.
pub fn on_change(listener: impl Fn(String) + 'static) {
    EventListener::new(&window(), "storage", move |event| {
        if let Some(key) = event.unchecked_ref::<StorageEvent>().key().and_then(|key| ours(&key)) {
            listener(key);
        }
    })
    .forget();
}

/// Asks the browser not to clear the games when it is short of space or the site is unvisited.
pub fn ask_to_persist() {
    if let Some(manager) = navigator().storage() {
        detach(manager.persist());
    }
}
