//! The app's state, and what can be asked of it. Screens read the signals and call the methods.

mod library;
mod navigation;
mod notice;
mod play;

use std::ops::Deref;

use leptos::prelude::*;

pub use self::notice::{Notice, Remedy};
use self::play::Session;
use crate::model::catalogue::Catalogue;
use crate::model::route::{Screen, Sheet};
use crate::model::settings::{Settings, Switch};
use crate::model::shelf::{Shelf, game_of_key};
use crate::model::table::Table;
use crate::platform::offline::{self, News};
use crate::platform::storage::{self, LocalStore};
use crate::platform::{feedback, history, page};
use crate::screens::whole_page;
use crate::text::{Language, say};

/// A handle that is free to copy into every listener.
#[derive(Clone, Copy)]
pub struct App(&'static State);

/// These signals live as long as the page, so no timer can find one disposed.
pub struct State {
    pub screen: RwSignal<Screen>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub settings: RwSignal<Settings>,
    /// Fires when the language changes, and everything is drawn anew.
    pub retranslated: Trigger,
    pub shelf: RwSignal<Shelf>,
    /// `None` while it is first read.
    pub catalogue: RwSignal<Option<Catalogue>>,
    /// The game on the screen.
    pub table: RwSignal<Option<Table>>,
    pub notice: RwSignal<Option<Notice>>,
    pub is_ready_offline: RwSignal<bool>,
    pub update_waits: RwSignal<bool>,
    pub is_installable: RwSignal<bool>,
    session: std::sync::Mutex<Session>,
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

pub fn start() {
    let Some(root) = page::take_over() else { return };
    let app = App::new();
    let first_view = move || {
        app.dress();
        app.follow_address();
        app.listen();
        app.read_catalogue();
        whole_page(app).into_view()
    };
    leptos::mount::mount_to(root, first_view).forget();
    page::focus_home_soon();
    page::show_dialog(app.sheet.get().is_some());
}

impl App {
    fn new() -> Self {
        Self(Box::leak(Box::new(State {
            screen: RwSignal::default(),
            sheet: RwSignal::default(),
            settings: RwSignal::new(Settings::load(&LocalStore)),
            retranslated: Trigger::new(),
            shelf: RwSignal::new(Shelf::new(&LocalStore)),
            catalogue: RwSignal::default(),
            table: RwSignal::default(),
            notice: RwSignal::default(),
            is_ready_offline: RwSignal::default(),
            update_waits: RwSignal::default(),
            is_installable: RwSignal::default(),
            session: std::sync::Mutex::default(),
        })))
    }

    fn listen(self) {
        history::on_change(move || self.follow_address());
        page::on_visible(feedback::renew_wake_lock);
        page::on_presence(move |is_back| if is_back { self.rejoin() } else { self.let_go() });
        storage::on_change(move |key| match game_of_key(key) {
            Some(id) => {
                self.shelf.write().reconcile(id);
                self.game_changed_elsewhere(id);
            }
            None if key.starts_with("setting:") => self.adopt_settings(Settings::load(&LocalStore)),
            None => {}
        });
        offline::start(move |news| match news {
            News::ReadyOffline => self.is_ready_offline.set(true),
            News::Installable(can) => self.is_installable.set(can),
            News::UpdateWaits => {
                self.update_waits.set(true);
                page::announce(say::UPDATE_WAITS.text());
            }
        });
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.settings.read().is_on(switch)
    }

    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.settings.get();
        change(&mut settings);
        if settings.save_changes(&self.settings.read(), &LocalStore).is_err() {
            self.report(say::SETTING_NOT_SAVED.with(&[]), None);
        }
        self.adopt_settings(settings);
    }

    fn adopt_settings(self, settings: Settings) {
        let language = Language::current();
        self.settings.set(settings);
        self.dress();
        if Language::current() != language {
            page::keep_focus();
            self.retranslated.notify();
        }
    }

    fn dress(self) {
        let settings = self.settings.read();
        settings.language.unwrap_or_else(page::preferred_language).make_current();
        page::dress(Language::current(), settings.theme);
    }

    pub fn can_install(self) -> bool {
        self.is_installable.get() || offline::is_ios_tab()
    }

    pub fn install(self) {
        if self.is_installable.get() {
            offline::install();
            self.is_installable.set(false);
        } else if offline::is_ios_tab() {
            self.open_sheet(Sheet::Install);
        }
    }

    /// Not while a game is unsaved: it would not survive the reload.
    pub fn can_update(self) -> bool {
        self.update_waits.get() && self.shelf.read().fault().is_none()
    }
}
