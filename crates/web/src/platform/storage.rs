use leptos::prelude::window;
use web_sys::Storage;

use super::js;
use crate::model::store::{Store, StoreFault};

/// Every GitHub Pages site of one owner shares this storage.
const PREFIX: &str = "pyk:";

pub struct LocalStore;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn prefixed(key: &str) -> String {
    [PREFIX, key].concat()
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(&prefixed(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        storage().ok_or(StoreFault::Blocked)?.set_item(&prefixed(key), value).map_err(|error| {
            if js::is_error(&error, "QuotaExceededError") {
                StoreFault::Full
            } else {
                StoreFault::Blocked
            }
        })
    }

    fn remove(&self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(&prefixed(key)));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or_default()).filter_map(key).collect()
    }
}

/// Tells which of our keys another tab has changed.
pub fn on_change(listener: impl Fn(&str) + 'static) {
    js::listen(
        &window(),
        "storage",
        Box::new(move |event| {
            let key = js::get(&event, "key").and_then(|key| key.as_string()).unwrap_or_default();
            if let Some(key) = key.strip_prefix(PREFIX) {
                listener(key);
            }
        }),
    );
}

/// Asks the browser not to clear the games when it is short of space or the site is unvisited.
pub fn ask_to_persist() {
    js::detach(
        js::get(&js::navigator(), "storage").and_then(|manager| js::call(&manager, "persist", &[])),
    );
}
