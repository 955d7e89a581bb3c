//! Working offline, updating and installing. assets/service-worker.js is the other end.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Promise;
use leptos::prelude::window;
use pyk_client::features::install::Input;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{RegistrationOptions, ServiceWorkerRegistration, ServiceWorkerUpdateViaCache};

use super::navigator::navigator;
use super::{boot, detach, history, page};

#[wasm_bindgen]
extern "C" {
    /// Chromium's `BeforeInstallPromptEvent`.
    #[derive(Clone)]
    pub type InstallPrompt;

    #[wasm_bindgen(method, catch)]
    fn prompt(this: &InstallPrompt) -> Result<Promise, JsValue>;
}

/// Installed pages of every version send this to the newest service worker, so it cannot change.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Message {
    /// The waiting version is to take over now.
    Activate,
}

pub struct Installer {
    registration: OnceCell<ServiceWorkerRegistration>,
    offer: RefCell<Option<InstallPrompt>>,
    tell: Box<dyn Fn(Input)>,
}

impl Installer {
    pub fn new(tell: impl Fn(Input) + 'static) -> Rc<Self> {
        Rc::new(Self {
            registration: OnceCell::new(),
            offer: RefCell::default(),
            tell: Box::new(tell),
        })
    }

    pub fn start(self: &Rc<Self>) {
        self.keep_offer(boot::early_install_prompt());
        let (offered, installed, installer) = (self.clone(), self.clone(), self.clone());
        EventListener::new(&window(), "beforeinstallprompt", move |event| {
            offered.keep_offer(Some(event.clone().unchecked_into()));
        })
        .forget();
        EventListener::new(&window(), "appinstalled", move |_| installed.keep_offer(None)).forget();
        // Without a service worker the game still plays, and does not say that it works offline.
        spawn_local(async move { drop(installer.register().await) });
    }

    fn keep_offer(&self, offer: Option<InstallPrompt>) {
        let is_offered = offer.is_some();
        self.offer.replace(offer);
        (self.tell)(Input::Installable(is_offered));
    }

    async fn register(self: Rc<Self>) -> Result<(), JsValue> {
        let container = navigator().service_worker().ok_or(JsValue::UNDEFINED)?;
        let options = RegistrationOptions::new();
        options.set_update_via_cache(ServiceWorkerUpdateViaCache::None);
        let registering = container.register_with_options("service-worker.js", &options);
        let registration: ServiceWorkerRegistration = registering.await?.dyn_into()?;
        let registration = self.registration.get_or_init(|| registration);

        self.look_for_update();
        self.watch_installing();
        let installer = self.clone();
        EventListener::new(registration, "updatefound", move |_| installer.watch_installing())
            .forget();

        // An installed app may stay open for weeks without a navigation, which would check by itself.
        let registration = registration.clone();
        let check = move || detach(registration.update());
        page::on_visible(check.clone());
        EventListener::new(&window(), "online", move |_| check()).forget();

        container.ready()?.await?;
        (self.tell)(Input::ReadyOffline);
        Ok(())
    }

    fn watch_installing(self: &Rc<Self>) {
        if let Some(installing) = self.registration.get().and_then(|workers| workers.installing()) {
            let installer = self.clone();
            EventListener::new(&installing, "statechange", move |_| installer.look_for_update())
                .forget();
        }
    }

    fn look_for_update(&self) {
        let workers = self.registration.get();
        if workers.is_some_and(|workers| workers.waiting().is_some() && workers.active().is_some())
        {
            (self.tell)(Input::UpdateWaits);
        }
    }

    /// Reloads into the new version. Other tabs play on undisturbed until they are asked to.
    pub fn update(&self) {
        let Some(waiting) = self.registration.get().and_then(|workers| workers.waiting()) else {
            return history::reload();
        };
        EventListener::once(&waiting, "statechange", |_| history::reload()).forget();
        let message = serde_wasm_bindgen::to_value(&Message::Activate).expect("it is plain data");
        waiting.post_message(&message).expect("plain data can be posted");
    }

    /// Shows the browser's own offer, which works once.
    pub fn install(&self) {
        if let Some(offer) = self.offer.take() {
            detach(offer.prompt());
        }
    }
}

/// Whether this is a browser tab on an iPhone or iPad, where installing must be explained.
pub fn is_ios_tab() -> bool {
    has_touch() && navigator().standalone() == Some(false)
}

pub fn is_ios_app() -> bool {
    has_touch() && navigator().standalone() == Some(true)
}

/// Safari on a Mac has `standalone` too.
fn has_touch() -> bool {
    navigator().max_touch_points() > 0
}
