//! Working offline, updating and installing. assets/service-worker.js is the other end.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use pyk_client::features::install::Input;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    RegistrationOptions, ServiceWorker, ServiceWorkerRegistration, ServiceWorkerState,
    ServiceWorkerUpdateViaCache,
};

use super::boot::InstallPrompt;
use super::navigator::navigator;
use super::{boot, detach, history, page};

/// The pause after a first install has failed. It doubles with each failure.
const FIRST_PAUSE_MILLIS: u32 = 2_000;
const LONGEST_PAUSE_MILLIS: u32 = 300_000;

/// Installed pages of every version send this to the newest service worker, so it cannot change.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Message {
    /// The waiting version is to take over now.
    Activate,
}

pub struct Installer {
    /// The browser drops a registration whose first install fails, so there may be one after another.
    registration: RefCell<Option<ServiceWorkerRegistration>>,
    retry: Cell<Option<Timeout>>,
    pause_millis: Cell<u32>,
    offer: RefCell<Option<InstallPrompt>>,
    tell: Box<dyn Fn(Input)>,
}

impl Installer {
    pub fn new(tell: impl Fn(Input) + 'static) -> Rc<Self> {
        Rc::new(Self {
            registration: RefCell::default(),
            retry: Cell::default(),
            pause_millis: Cell::new(FIRST_PAUSE_MILLIS),
            offer: RefCell::default(),
            tell: Box::new(tell),
        })
    }

    pub fn start(self: &Rc<Self>) {
        self.keep_offer(boot::early_install_prompt());
        let (offered, installed) = (self.clone(), self.clone());
        EventListener::new(&window(), "beforeinstallprompt", move |event| {
            offered.keep_offer(Some(event.clone().unchecked_into()));
        })
        .forget();
        EventListener::new(&window(), "appinstalled", move |_| installed.keep_offer(None)).forget();

        // An installed app may stay open for weeks without a navigation, which would check by itself.
        let (shown, online) = (self.clone(), self.clone());
        page::on_visible(move || shown.check());
        EventListener::new(&window(), "online", move |_| online.check()).forget();
        self.check();
    }

    fn keep_offer(&self, offer: Option<InstallPrompt>) {
        let is_offered = offer.is_some();
        self.offer.replace(offer);
        (self.tell)(Input::Installable(is_offered));
    }

    /// Looks for an update, or installs if nothing is installed yet.
    fn check(self: &Rc<Self>) {
        match &*self.registration.borrow() {
            Some(registration) if registration.active().is_some() => detach(registration.update()),
            _ => spawn_local(self.clone().register()),
        }
    }

    /// Without a service worker the game still plays, and does not say that it works offline.
    async fn register(self: Rc<Self>) {
        let Some(container) = navigator().service_worker() else { return };
        let options = RegistrationOptions::new();
        options.set_update_via_cache(ServiceWorkerUpdateViaCache::None);
        let Ok(answer) = container.register_with_options("service-worker.js", &options).await
        else {
            return self.retry_later();
        };
        let Ok(registration) = answer.dyn_into::<ServiceWorkerRegistration>() else { return };
        if self.registration.replace(Some(registration.clone())).as_ref() != Some(&registration) {
            let installer = self.clone();
            EventListener::new(&registration, "updatefound", move |_| installer.watch_newest())
                .forget();
        }
        self.watch_newest();
        self.take_stock();
    }

    fn retry_later(self: &Rc<Self>) {
        let (installer, pause) = (self.clone(), self.pause_millis.get());
        self.retry.set(Some(Timeout::new(pause, move || installer.check())));
        self.pause_millis.set(LONGEST_PAUSE_MILLIS.min(2 * pause));
    }

    /// The workers that are installing, waiting and active.
    fn workers(&self) -> [Option<ServiceWorker>; 3] {
        let Some(all) = &*self.registration.borrow() else { return Default::default() };
        [all.installing(), all.waiting(), all.active()]
            .map(|worker| worker.filter(|worker| worker.state() != ServiceWorkerState::Redundant))
    }

    fn watch_newest(self: &Rc<Self>) {
        let [installing, waiting, _] = self.workers();
        if let Some(newest) = installing.or(waiting) {
            let installer = self.clone();
            // One handler, however often the same worker is come upon.
            let on_change = Closure::<dyn Fn()>::new(move || installer.take_stock());
            newest.set_onstatechange(Some(on_change.into_js_value().unchecked_ref()));
        }
    }

    fn take_stock(self: &Rc<Self>) {
        let [is_installing, is_waiting, is_active] = self.workers().map(|worker| worker.is_some());
        if is_active {
            (self.tell)(Input::ReadyOffline);
            if is_waiting {
                (self.tell)(Input::UpdateWaits);
            }
        } else if !is_installing && !is_waiting {
            self.retry_later();
        }
    }

    /// Reloads into the new version. Other tabs play on undisturbed until they are asked to.
    pub fn update(&self) {
        let [_, Some(waiting), _] = self.workers() else { return history::reload() };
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
