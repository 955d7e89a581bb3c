//! The service worker and installing the app. assets/service-worker.js is the other end.

use std::cell::RefCell;

use leptos::prelude::window;
use leptos::task::spawn_local;
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::{history, js, page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    ReadyOffline,
    UpdateWaits,
    /// Whether the browser now offers to install the app.
    Installable(bool),
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum WorkerMessage {
    /// The waiting version is to take over now.
    Activate,
}

thread_local! {
    static REGISTRATION: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static INSTALL_PROMPT: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

fn container() -> Option<JsValue> {
    js::get(&js::navigator(), "serviceWorker")
}

fn worker(state: &str) -> Option<JsValue> {
    REGISTRATION.with_borrow(|registration| js::get(registration.as_ref()?, state))
}

pub fn start(tell: impl Fn(News) + Copy + 'static) {
    let on_prompt = move |prompt: JsValue| {
        js::call(&prompt, "preventDefault", &[]);
        INSTALL_PROMPT.set(Some(prompt));
        tell(News::Installable(true));
    };
    // It may have come while the app was loading.
    js::get(&window(), "earlyInstallPrompt").map(on_prompt);
    js::listen(&window(), "beforeinstallprompt", Box::new(on_prompt));
    js::listen(&window(), "appinstalled", Box::new(move |_| tell(News::Installable(false))));
    spawn_local(async move { register(tell).await.unwrap_or_default() });
}

async fn register(tell: impl Fn(News) + Copy + 'static) -> Option<()> {
    let container = container()?;
    let options = js::option("updateViaCache", &"none".into());
    let registration =
        js::settled(js::call(&container, "register", &[&"service-worker.js".into(), &options]))
            .await?;
    REGISTRATION.set(Some(registration.clone()));

    let look = move |_| {
        if worker("waiting").is_some() && worker("active").is_some() {
            tell(News::UpdateWaits);
        }
    };
    let watch_installing = move |_| {
        if let Some(installing) = worker("installing") {
            js::listen(&installing, "statechange", Box::new(look));
        }
    };
    look(JsValue::NULL);
    watch_installing(JsValue::NULL);
    js::listen(&registration, "updatefound", Box::new(watch_installing));

    // An installed app may stay open for weeks without a navigation, which would check by itself.
    let check = move || js::detach(js::call(&registration, "update", &[]));
    page::on_visible(check.clone());
    js::listen(&window(), "online", Box::new(move |_| check()));

    js::settled(js::get(&container, "ready")).await?;
    tell(News::ReadyOffline);
    Some(())
}

/// Reloads into the new version. Other tabs play on undisturbed until they are asked to.
pub fn update() {
    match (worker("waiting"), serde_wasm_bindgen::to_value(&WorkerMessage::Activate)) {
        (Some(waiting), Ok(message)) => {
            js::listen(&waiting, "statechange", Box::new(|_| history::reload()));
            js::call(&waiting, "postMessage", &[&message]);
        }
        _ => history::reload(),
    }
}

/// Shows the browser's own offer, which works once.
pub fn install() {
    js::detach(INSTALL_PROMPT.take().and_then(|prompt| js::call(&prompt, "prompt", &[])));
}

/// Whether this is a browser tab on an iPhone or iPad, where installing must be explained.
pub fn is_ios_tab() -> bool {
    let navigator = js::navigator();
    let has_touch = js::get(&navigator, "maxTouchPoints").is_some_and(|points| points.is_truthy());
    has_touch && js::get(&navigator, "standalone").is_some_and(|standalone| standalone.is_falsy())
}
