//! What every part of the client shares, and its way to ask for effects.

use std::collections::VecDeque;

use pyk_game::{Game, GameId, Practice, Setup, Timestamp};

use crate::catalogue::Catalogue;
use crate::effect::{Asset, Effect, Focus, Sound, Ticket};
use crate::language::Language;
use crate::news::News;
use crate::notice::Notice;
use crate::people::People;
use crate::route::{Route, Screen, Sheet};
use crate::settings::{Settings, Switch};
use crate::shelf::Shelf;
use crate::taps::Taps;
use crate::think::Question;
use crate::world::World;

pub struct Context {
    pub world: World,
    pub settings: Settings,
    pub shelf: Shelf,
    pub catalogue: Catalogue,
    pub people: People,
    pub route: Route,
    pub notice: Option<Notice>,
    pub(crate) taps: Taps,
    pub(crate) effects: Vec<Effect>,
    pub(crate) errands: VecDeque<Errand>,
    tickets: u32,
    /// A language that could not be had, and the one that stands in for it.
    missing_language: Option<(Language, Language)>,
}

/// What one part leaves for the client to do once that part has finished.
#[derive(Debug)]
pub(crate) enum Errand {
    Go(Screen),
    Open(Sheet),
    CloseSheet,
    Spread(News),
    Tell(Notice),
}

impl Context {
    pub(crate) fn new(world: World) -> Self {
        Self {
            settings: Settings::load(&world.store),
            shelf: Shelf::new(world.store.clone()),
            catalogue: Catalogue::default(),
            people: People::load(&world.store),
            route: Route::default(),
            notice: None,
            taps: Taps::default(),
            effects: Vec::new(),
            errands: VecDeque::new(),
            tickets: 0,
            missing_language: None,
            world,
        }
    }

    pub fn now(&self) -> Timestamp {
        self.world.clock.now()
    }

    /// The device's calendar day, counted from 1970-01-01.
    pub fn today(&self) -> i64 {
        self.world.clock.day(self.now())
    }

    /// The language in use: the chosen one, unless it could not be had.
    pub fn language(&self) -> Language {
        let chosen = self.chosen_language();
        let missing = self.missing_language.filter(|&(missing, _)| missing == chosen);
        missing.map_or(chosen, |(_, instead)| instead)
    }

    fn chosen_language(&self) -> Language {
        self.settings.language.unwrap_or_else(|| Language::choose(&self.world.device.languages))
    }

    pub(crate) fn fall_back_to(&mut self, instead: Language) {
        self.missing_language = Some((self.chosen_language(), instead));
        self.tell(Notice::LanguageMissing);
    }

    /// The page fetches whichever language is named as in use.
    pub(crate) fn retry_language(&mut self) {
        self.missing_language = None;
        if self.notice.take_if(|notice| *notice == Notice::LanguageMissing).is_some() {
            self.emit(Effect::Focus(Focus::Keep));
        }
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Emits an effect that is answered, and gives the ticket that the answer will carry.
    pub(crate) fn request(&mut self, effect: impl FnOnce(Ticket) -> Effect) -> Ticket {
        self.tickets = self.tickets.wrapping_add(1);
        let ticket = Ticket(self.tickets);
        self.emit(effect(ticket));
        ticket
    }

    pub(crate) fn wake_after(&mut self, millis: u32) -> Ticket {
        self.request(|ticket| Effect::Wake { ticket, millis })
    }

    pub(crate) fn think(&mut self, question: Question) -> Ticket {
        self.request(|ticket| Effect::Think { ticket, question })
    }

    pub(crate) fn fetch(&mut self, asset: Asset) -> Ticket {
        self.request(|ticket| Effect::Fetch { ticket, asset })
    }

    pub(crate) fn wake_audio(&mut self) {
        if self.settings.is_on(Switch::Sound) {
            self.emit(Effect::WakeAudio);
        }
    }

    /// Sounds and vibrates, as far as the settings allow.
    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings.is_on(Switch::Sound) {
            self.emit(Effect::Sound(sound));
        }
        if self.settings.is_on(Switch::Vibration) && self.world.device.can_vibrate {
            self.emit(Effect::Vibrate(sound));
        }
    }

    pub(crate) fn go(&mut self, screen: Screen) {
        self.errands.push_back(Errand::Go(screen));
    }

    pub(crate) fn open_sheet(&mut self, sheet: Sheet) {
        self.errands.push_back(Errand::Open(sheet));
    }

    pub(crate) fn close_sheet(&mut self) {
        self.errands.push_back(Errand::CloseSheet);
    }

    pub(crate) fn spread(&mut self, news: News) {
        self.errands.push_back(Errand::Spread(news));
    }

    /// Moving clears the notice, so ask for the move first.
    pub(crate) fn tell(&mut self, notice: impl Into<Notice>) {
        self.errands.push_back(Errand::Tell(notice.into()));
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.save_changes(&before, &self.world.store).is_err() {
            self.tell(Notice::SettingNotSaved);
        }
        self.spread(News::SettingsChanged);
    }

    /// A stored game. If there is none to be had, the player is told why.
    pub(crate) fn open_game(&mut self, id: GameId) -> Option<Game> {
        match self.shelf.load(id) {
            Some(Ok(game)) => return Some(game),
            Some(Err(error)) => self.tell(Notice::SaveUnreadable(id, error)),
            None => self.tell(Notice::NoSuchGame),
        }
        None
    }

    pub(crate) fn save(&mut self, game: &Game) {
        self.shelf.save(game);
        self.spread(News::Shelved(game.id()));
    }

    /// Begins a new game, or tells the player why `setup` makes none.
    pub(crate) fn start(&mut self, setup: Setup) -> Option<GameId> {
        let game = Game::new(self.world.dice.game_id(), self.now(), setup);
        let game = game.map_err(|error| self.tell(Notice::CannotStart(error))).ok()?;
        self.begin(&game);
        Some(game.id())
    }

    /// The game of a practice link. If there is none, the player is told why.
    pub(crate) fn practice(&mut self, query: &str) -> Option<Game> {
        let practice = query.parse::<Practice>();
        let practice = practice.map_err(|error| self.tell(Notice::BadPracticeLink(error))).ok()?;
        let practice = practice.or_pace(self.settings.setup.pace);
        Some(Game::practice(self.world.dice.game_id(), self.now(), practice))
    }

    /// Changes with any game on the shelf and any person.
    pub(crate) const fn revision(&self) -> [u64; 2] {
        [self.catalogue.revision(), self.people.revision()]
    }

    /// Stores a game and sits down to it.
    pub(crate) fn begin(&mut self, game: &Game) {
        self.save(game);
        self.spread(News::Begun);
        self.go(Screen::Game(game.id()));
    }
}
