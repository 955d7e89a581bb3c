//! Hands each input to the feature that it is for, and does what that feature answers.

mod input;
mod navigation;
mod pages;

pub use self::input::Input;
pub use self::pages::Listed;
use self::pages::{Page, PageInput};
use crate::data::settings::{Switch, Theme};
use crate::data::{Change, Data};
use crate::effect::{Effect, Focus, Ticket};
use crate::feature::{Event, Feature};
use crate::features::{export, games};
use crate::language::Language;
use crate::notice::{Notice, Remedy};
use crate::response::Response;
use crate::route::Route;
use crate::world::StoreFault;

const FLEETING_NOTICE_MS: u32 = 8_000;

pub struct App {
    data: Data,
    route: Route,
    /// Whether Back would close the open sheet.
    is_over_its_screen: bool,
    open: Vec<OpenPage>,
    notice: Option<Notice>,
    /// The timer that takes a fleeting notice away.
    fading: Option<Ticket>,
    /// The timer for the next slice of reading the stored games.
    reading: Option<Ticket>,
    effects: Vec<Effect>,
}

struct OpenPage {
    page: Page,
    layer: Layer,
    /// The replies that are on their way to it.
    tickets: Vec<Ticket>,
}

/// How long a feature stays open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layer {
    Background,
    Screen,
    Sheet,
}

/// What is shown around every feature.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub route: Route,
    pub notice: Option<Notice>,
    /// Why something is not being saved, and whether that is a game.
    pub unsaved: Option<(StoreFault, bool)>,
    /// Whether people at other devices wait for this one.
    pub is_awaited: bool,
    pub theme: Theme,
    pub language: Language,
}

impl App {
    /// It begins at the first screen. [`Input::Address`] takes it to where the browser is.
    pub fn new(data: Data) -> Self {
        let mut app = Self {
            data,
            route: Route::default(),
            is_over_its_screen: false,
            open: Vec::new(),
            notice: None,
            fading: None,
            reading: None,
            effects: Vec::new(),
        };
        app.open_pages(Layer::Background, pages::in_background());
        app.open_pages(Layer::Screen, pages::of_screen(app.route.screen, &app.data));
        app
    }

    /// Whatever must be stored has been by the time this returns.
    pub fn update(&mut self, input: impl Into<Input>) -> Vec<Effect> {
        self.data.look_at_the_calendar();
        self.take(input.into());
        while let Some(change) = self.data.next_change() {
            self.tell(|_| true, &Event::Changed(change));
            if change == Change::Catalogue {
                self.mention_a_damaged_save();
            } else if change == Change::Table {
                self.data.tables.forget_tidings();
            }
        }
        self.effects.extend(self.data.tend_tables(self.route.screen));
        if let Some(millis) = self.data.games.next_slice_in().filter(|_| self.reading.is_none()) {
            let ticket = *self.reading.insert(Ticket::next());
            self.effects.push(Effect::Wake { ticket, millis });
        }
        std::mem::take(&mut self.effects)
    }

    /// What a feature shows, while it is open.
    pub fn view<F: Listed>(&self) -> Option<<F as Feature>::View> {
        let feature = self.open.iter().rev().find_map(|open| F::within(&open.page))?;
        Some(feature.view(&self.data))
    }

    pub fn frame(&self) -> Frame {
        Frame {
            route: self.route,
            notice: self.notice.clone(),
            unsaved: self.data.store.fault().map(|fault| (fault, self.data.games.has_unsaved())),
            is_awaited: self.data.tables.awaiting_us().next().is_some(),
            theme: self.data.settings.theme,
            language: self.data.language(),
        }
    }

    pub const fn data(&self) -> &Data {
        &self.data
    }

    /// A finger or a mouse button goes down anywhere, at this place in CSS pixels. Tells whether it
    /// is the second half of a double tap, whose click must do nothing.
    pub fn press(&mut self, x: f64, y: f64) -> bool {
        self.data.taps.press(x, y, self.data.clock.now());
        self.data.taps.is_echo()
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Address { fragment, is_over_its_screen } => {
                self.is_over_its_screen = is_over_its_screen;
                self.follow(&fragment, true);
            }
            Input::Go(screen) => self.go(screen),
            Input::Open(sheet) => self.open_sheet(sheet),
            Input::CloseSheet => self.close_sheet(),
            Input::Dismiss => self.carry_out(Response::without_notice().and(Focus::Keep)),
            Input::Remedy(remedy) => self.remedy(remedy),
            Input::Page(input) => self.hand_over(input),
            Input::Reply(ticket, _) if self.reading == Some(ticket) => {
                self.reading = None;
                self.data.read_some_games();
            }
            Input::Reply(ticket, _) if self.fading == Some(ticket) => {
                self.notice.take_if(|notice| notice.is_fleeting());
            }
            Input::Reply(ticket, reply) => {
                self.tell(|open| open.tickets.contains(&ticket), &Event::Reply(ticket, reply));
                self.open.iter_mut().for_each(|open| open.tickets.retain(|&own| own != ticket));
            }
            Input::Lock(id, lock) => {
                self.data.games.note_lock(id, Some(lock));
                self.data.tables.note_lock(id, lock);
            }
            Input::Live(Some(report)) => self.data.tables.hear(*report, &mut self.data.games),
            Input::Live(None) => self.data.tables.cut_off(),
            Input::Stored(key) => self.data.follow(&key),
            Input::Held(change) => self.data.follow_held(change),
            Input::Leaving => self.let_go(),
            Input::Returned => {
                self.data.reload();
                self.claim();
            }
            Input::LanguageMissing(in_use) => {
                self.data.stand_in_language = Some(in_use);
                self.notice = Some(Notice::LanguageMissing);
            }
            Input::Tick => self.data.tables.try_again(),
        }
    }

    fn remedy(&mut self, remedy: Remedy) {
        match remedy {
            Remedy::Download(id) => self.take(export::Input::Save(id).into()),
            Remedy::DownloadUnsaved => self.take(export::Input::SaveUnsaved.into()),
            Remedy::Restore(ids) => self.take(games::Input::Restore(ids).into()),
            Remedy::FetchLanguage => {
                self.data.stand_in_language = None;
                self.take(Input::Dismiss);
            }
            Remedy::BringBack(id) => {
                self.data.people.set_removed(id, false);
                self.take(Input::Dismiss);
            }
            Remedy::Split(id) => {
                self.data.people.split(id);
                self.take(Input::Dismiss);
            }
        }
    }

    fn hand_over(&mut self, input: PageInput) {
        self.tell(|_| true, &Event::Input(input));
    }

    /// No response is carried out before all have been given, since one may close the others.
    fn tell(&mut self, is_for: impl Fn(&OpenPage) -> bool, event: &Event<PageInput>) {
        let mut responses = Response::default();
        for open in self.open.iter_mut().filter(|open| is_for(open)) {
            let response = open.page.update(event, &mut self.data);
            open.tickets.extend(response.effects.iter().filter_map(Effect::ticket));
            responses.add(response);
        }
        self.carry_out(responses);
    }

    fn open_pages(&mut self, layer: Layer, pages: Vec<Page>) {
        self.open.extend(pages.into_iter().map(|page| OpenPage { page, layer, tickets: vec![] }));
        self.tell(|open| open.layer == layer, &Event::Opened);
    }

    fn close_pages(&mut self, layer: Layer) {
        self.tell(|open| open.layer == layer, &Event::Closed);
        self.open.retain(|open| open.layer != layer);
    }

    fn carry_out(&mut self, response: Response) {
        response.effects.into_iter().for_each(|effect| self.emit(effect));
        if let Some(navigation) = response.navigation {
            self.navigate(navigation);
        }
        if let Some(notice) = response.notice {
            self.notice = notice.map(|notice| notice.after(self.notice.take()));
            if self.notice.as_ref().is_some_and(Notice::is_fleeting) {
                let ticket = *self.fading.insert(Ticket::next());
                self.effects.push(Effect::Wake { ticket, millis: FLEETING_NOTICE_MS });
            }
        }
    }

    /// A feature asks for a sound, and the settings say whether it is heard and felt.
    fn emit(&mut self, effect: Effect) {
        let (settings, device) = (&self.data.settings, &self.data.device);
        if let Effect::Sound(sound) = effect
            && settings.is_on(Switch::Vibration)
            && device.can_vibrate
        {
            self.effects.push(Effect::Vibrate(sound));
        }
        if settings.is_on(Switch::Sound) || !matches!(effect, Effect::Sound(_) | Effect::WakeAudio)
        {
            self.effects.push(effect);
        }
    }

    /// Once, and only where it interrupts nothing.
    fn mention_a_damaged_save(&mut self) {
        let catalogue = self.data.games.catalogue();
        if catalogue.revision() == 1 && self.route == Route::default() && self.notice.is_none() {
            let damaged = catalogue.unreadable().first().cloned();
            self.notice = damaged.map(|(id, error)| Notice::SaveUnreadable(id, error));
        }
    }
}
