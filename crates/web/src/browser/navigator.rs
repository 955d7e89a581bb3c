//! The parts of `navigator` that a browser may lack, and those that web-sys does not have yet.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Clipboard, ServiceWorkerContainer, ShareData, StorageManager, UserActivation};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Navigator)]
    pub type Navigator;

    // These five exist only on pages that are served with TLS.
    #[wasm_bindgen(method, getter)]
    pub fn clipboard(this: &Navigator) -> Option<Clipboard>;
    #[wasm_bindgen(method, getter)]
    pub fn locks(this: &Navigator) -> Option<LockManager>;
    #[wasm_bindgen(method, getter, js_name = serviceWorker)]
    pub fn service_worker(this: &Navigator) -> Option<ServiceWorkerContainer>;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Navigator) -> Option<StorageManager>;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    pub fn wake_lock(this: &Navigator) -> Option<WakeLock>;

    #[wasm_bindgen(method, getter, js_name = userActivation)]
    pub fn user_activation(this: &Navigator) -> Option<UserActivation>;
    #[wasm_bindgen(method, getter, js_name = vibrate)]
    pub fn vibrate_method(this: &Navigator) -> Option<Function>;
    /// Safari's own: whether the page runs as an installed app.
    #[wasm_bindgen(method, getter)]
    pub fn standalone(this: &Navigator) -> Option<bool>;
    #[wasm_bindgen(method, catch, js_name = canShare)]
    pub fn can_share(this: &Navigator, data: &ShareData) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn share(this: &Navigator, data: &ShareData) -> Result<Promise, JsValue>;

    pub type LockManager;
    pub type Lock;
    /// The lock is held until the promise that `granted` returns is settled.
    #[wasm_bindgen(method)]
    pub fn request(this: &LockManager, name: &str, options: &JsValue, granted: &JsValue)
    -> Promise;

    pub type WakeLock;
    #[wasm_bindgen(method)]
    pub fn request(this: &WakeLock, kind: &str) -> Promise;

    pub type WakeLockSentinel;
    #[wasm_bindgen(method, getter)]
    pub fn released(this: &WakeLockSentinel) -> bool;
    #[wasm_bindgen(method, catch)]
    pub fn release(this: &WakeLockSentinel) -> Result<Promise, JsValue>;
}

pub fn navigator() -> Navigator {
    leptos::prelude::window().navigator().unchecked_into()
}

/// The browser's language tags, the favourite first.
pub fn languages() -> Vec<String> {
    navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}
