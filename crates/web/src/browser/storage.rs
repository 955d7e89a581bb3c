use gloo_events::EventListener;
use js_sys::Object;
use leptos::prelude::window;
use pyk_client::data::store::{HeldChange, Store, to_json};
use pyk_client::{Storage, StoreFault};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent, StorageEvent};

use super::is_exception;

/// Every GitHub Pages site of one owner shares this storage.
const PREFIX: &str = "pyk:";

thread_local! {
    /// One for sending and hearing, since a second would hear this tab's own messages.
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("pyk:held").ok();
}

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

    fn tell_other_tabs(&self, change: HeldChange) {
        OTHER_TABS.with(|tabs| tabs.as_ref()?.post_message(&to_json(&change).into()).ok());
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

/// Tells what another tab has changed beside a full storage.
pub fn on_held(listener: impl Fn(HeldChange) + 'static) {
    let Some(tabs) = OTHER_TABS.with(Clone::clone) else { return };
    EventListener::new(&tabs, "message", move |event| {
        let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        serde_json::from_str(&json).into_iter().for_each(&listener);
    })
    .forget();
}
