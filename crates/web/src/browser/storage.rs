use gloo_events::EventListener;
use js_sys::Object;
use leptos::prelude::window;
use pyk_client::data::store::Store;
use pyk_client::{Storage, StoreFault};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::is_exception;

/// Every GitHub Pages site of one owner shares this storage.
const PREFIX: &str = "pyk:";

/// Holds nothing if the browser blocks storage.
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    pub const fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}

impl Storage for LocalStorage {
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

/// Tells which of our keys another tab has changed, and when another page has cleared them all.
pub fn on_change(changed: impl Fn(String) + 'static, cleared: impl Fn() + 'static) {
    EventListener::new(&window(), "storage", move |event| {
        let Some(key) = event.unchecked_ref::<StorageEvent>().key() else { return cleared() };
        ours(&key).filter(|key| !Store::is_own_key(key)).into_iter().for_each(&changed);
    })
    .forget();
}
