//! What assets/boot.js, which runs before the wasm, hands over.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Chromium's `BeforeInstallPromptEvent`.
    #[derive(Clone)]
    pub type InstallPrompt;

    #[wasm_bindgen(method, catch)]
    pub fn prompt(this: &InstallPrompt) -> Result<Promise, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// The text of one of this version's files. Rejected with an `Error` that names the file.
    #[wasm_bindgen(js_namespace = boot, js_name = fetchText)]
    pub fn fetch_text(path: &str) -> Promise;

    /// Downloads one of this version's web workers, and gives it running.
    #[wasm_bindgen(js_namespace = boot, js_name = startWorker)]
    pub fn start_worker(name: &str) -> Promise;

    /// Puts the failure screen in the place of the app.
    #[wasm_bindgen(js_namespace = boot)]
    pub fn fail(cause: &str);

    /// Says that the first screen is drawn, and so lets a tap that came before it count.
    #[wasm_bindgen(js_namespace = boot)]
    pub fn start();

    /// The browser's offer to install the app, if it came before the app listened.
    #[wasm_bindgen(js_namespace = boot, js_name = earlyInstallPrompt)]
    pub fn early_install_prompt() -> Option<InstallPrompt>;
}

/// Shows the cause of a panic to the player, and its stack in the console.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.to_string();
        web_sys::console::error_1(&js_sys::Error::new(&cause));
        fail(&cause);
    }));
}
