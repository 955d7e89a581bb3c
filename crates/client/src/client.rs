//! Hands each input to the part that it is for.

use pyk_game::Game;

use crate::coach::Coach;
use crate::context::{Context, Errand};
use crate::effect::{Effect, Focus};
use crate::input::{AppNews, Input};
use crate::library::Library;
use crate::lobby::Lobby;
use crate::news::News;
use crate::route::{Screen, Sheet};
use crate::safety::Safety;
use crate::settings::{Setting, Settings};
use crate::speech::Announcement;
use crate::table::Table;
use crate::world::World;

pub struct Client {
    pub(crate) cx: Context,
    pub(crate) table: Option<Table>,
    pub(crate) lobby: Lobby,
    pub(crate) library: Library,
    pub(crate) coach: Coach,
    /// Whether Back would close the open sheet.
    pub(crate) is_over_its_screen: bool,
    installation: Installation,
    safety: Safety,
}

/// How the app stands on this device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Installation {
    pub is_ready_offline: bool,
    pub update_waits: bool,
    is_offered: bool,
}

impl Client {
    /// Nothing is shown until the first [`Input::Address`].
    pub fn new(world: World) -> Self {
        let mut cx = Context::new(world);
        Self {
            table: None,
            lobby: Lobby::new(&mut cx),
            library: Library::new(&mut cx),
            coach: Coach::new(&mut cx),
            is_over_its_screen: false,
            installation: Installation::default(),
            safety: Safety::default(),
            cx,
        }
    }

    /// Whatever must be stored has been by the time this returns.
    pub fn handle(&mut self, input: impl Into<Input>) -> Vec<Effect> {
        self.take(input.into());
        while let Some(errand) = self.cx.errands.pop_front() {
            match errand {
                Errand::Go(screen) => self.go(screen),
                Errand::Open(sheet) => self.open_sheet(sheet),
                Errand::CloseSheet => self.close_sheet(),
                Errand::Spread(news) => self.hear(&news),
                Errand::Tell(notice) => self.cx.notice = Some(notice),
            }
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn take(&mut self, input: Input) {
        let cx = &mut self.cx;
        match input {
            Input::Address { fragment, is_over_its_screen } => {
                self.is_over_its_screen = is_over_its_screen;
                self.follow(&fragment);
            }
            Input::Go(screen) => self.go(screen),
            Input::Open(sheet) => self.open_sheet(sheet),
            Input::CloseSheet => self.close_sheet(),
            Input::Set(setting) => self.set(setting),
            Input::Press { x, y } => cx.taps.press(x, y, cx.now()),
            Input::Dismiss => self.dismiss(),
            Input::Remedy(remedy) => self.library.remedy(cx, remedy),
            Input::Install => self.install(),
            Input::Update => cx.emit(Effect::Update),
            Input::Table(input) => {
                if let Some(table) = &mut self.table {
                    table.handle(cx, input);
                }
            }
            Input::Lobby(input) => self.lobby.handle(cx, self.table.as_mut(), input),
            Input::Library(input) => self.library.handle(cx, input),
            Input::Coach(input) => self.coach.handle(cx, input),
            Input::App(news) => self.note(news),
            Input::Safety(input) => self.safety.handle(cx, &mut self.library, input),
            Input::News(news) => {
                if let News::Stored(key) = &news {
                    cx.shelf.follow(key);
                }
                self.hear(&news);
            }
        }
    }

    fn hear(&mut self, news: &News) {
        let cx = &mut self.cx;
        if *news == News::Returned || matches!(news, News::Stored(key) if Settings::has_key(key)) {
            cx.settings = Settings::load(&cx.world.store);
            cx.spread(News::SettingsChanged);
        }
        // The library first, since it keeps the shelf and the catalogue true for the others.
        self.library.hear(cx, news);
        self.lobby.hear(cx, self.table.as_mut(), news);
        self.coach.hear(cx, news);
        self.safety.hear(cx, news);
        if let Some(table) = &mut self.table {
            table.hear(cx, news);
        }
    }

    fn set(&mut self, setting: Setting) {
        let now = self.cx.now();
        self.cx.change_settings(|settings| settings.set(setting, now));
        if let Setting::Language(_) = setting {
            self.cx.retry_language();
        }
        if let Some(table) = &mut self.table {
            table.adopt(&mut self.cx, setting);
        }
        self.cx.wake_audio();
        self.cx.emit(Effect::Focus(Focus::Keep));
    }

    fn dismiss(&mut self) {
        self.cx.notice = None;
        self.cx.emit(Effect::Focus(Focus::Keep));
    }

    fn note(&mut self, news: AppNews) {
        match news {
            AppNews::ReadyOffline => self.installation.is_ready_offline = true,
            AppNews::Installable(is_offered) => self.installation.is_offered = is_offered,
            AppNews::LanguageMissing(instead) => self.cx.fall_back_to(instead),
            AppNews::UpdateWaits => {
                self.installation.update_waits = true;
                self.cx.emit(Effect::Announce(Announcement::UpdateWaits));
            }
        }
    }

    fn install(&mut self) {
        // The browser's offer works once.
        if std::mem::take(&mut self.installation.is_offered) {
            self.cx.emit(Effect::Install);
        } else if self.cx.world.device.is_ios_tab {
            self.open_sheet(Sheet::Install);
        }
    }

    pub const fn context(&self) -> &Context {
        &self.cx
    }

    pub const fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub const fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub const fn library(&self) -> &Library {
        &self.library
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub const fn safety(&self) -> &Safety {
        &self.safety
    }

    pub const fn installation(&self) -> Installation {
        self.installation
    }

    pub const fn can_install(&self) -> bool {
        self.installation.is_offered || self.cx.world.device.is_ios_tab
    }

    /// Not while a game is unsaved: it would not survive the reload.
    pub fn can_update(&self) -> bool {
        self.installation.update_waits && self.cx.shelf.fault().is_none()
    }

    /// Whether the latest press is the second half of a double tap, whose click must do nothing.
    pub const fn is_echo(&self) -> bool {
        self.cx.taps.is_echo()
    }

    /// The game that the screen is about, if any.
    pub fn game(&self) -> Option<Game> {
        match (&self.table, self.cx.route.screen) {
            (Some(table), _) => Some(table.game().clone()),
            (_, Screen::Review(id) | Screen::Learn(id)) => self.cx.shelf.load(id)?.ok(),
            _ => None,
        }
    }
}
