//! What the device keeps. Each part stores its own changes at once, and reports them as [`Change`]s.

mod change;
pub mod games;
pub mod helpers;
pub mod judgements;
pub mod ladder;
mod owner;
pub mod people;
pub mod progress;
pub mod rating;
pub mod reviews;
pub mod settings;
pub mod store;
pub mod tables;

pub mod company;
pub mod evening;
pub mod kinds;
pub mod rematch;
pub mod seating;
pub mod series;
mod wins;

pub mod extras;

use std::rc::Rc;

use pyk_game::Seat;
use pyk_rules::Rules;

pub use self::change::Change;
use self::change::Changes;
use self::games::Games;
use self::judgements::Judgements;
use self::owner::OwnerId;
use self::people::People;
use self::progress::Progress;
use self::reviews::Reviews;
use self::settings::Settings;
use self::store::{HeldChange, OWNER_KEY, Store};
use self::tables::Tables;
use crate::language::Language;
use crate::taps::Taps;
use crate::world::{Clock, Device, Dice};

pub struct Data {
    pub games: Games,
    pub people: People,
    pub settings: Settings,
    pub progress: Progress,
    pub judgements: Judgements,
    pub reviews: Reviews,
    pub tables: Tables,
    pub clock: Rc<dyn Clock>,
    pub dice: Rc<dyn Dice>,
    pub device: Device,
    pub taps: Taps,
    /// The last choice of a seat for the next game, which the next one may take back.
    pub last_seating: Option<seating::LastSeating>,
    /// The language in use while the chosen one cannot be had.
    pub stand_in_language: Option<Language>,
    /// The rules of the puzzle on the board, which belongs to no game.
    pub rules_on_show: Option<Rules>,
    /// For the parts above. A feature goes through them.
    pub(crate) store: Rc<Store>,
    changes: Changes,
    today: i64,
    /// Whether yesterday's games still count as today's.
    is_late_evening: bool,
}

impl Data {
    pub fn load(
        store: Rc<Store>,
        clock: Rc<dyn Clock>,
        dice: Rc<dyn Dice>,
        device: Device,
    ) -> Self {
        let changes = Changes::default();
        let owner = OwnerId::new(store.clone(), dice.person_id());
        let mut data = Self {
            games: Games::new(store.clone(), owner.clone(), clock.clone(), changes.clone()),
            people: People::load(store.clone(), owner, clock.clone(), changes.clone()),
            settings: Settings::load(store.clone(), clock.clone(), changes.clone()),
            progress: Progress::load(store.clone(), clock.clone(), changes.clone()),
            judgements: Judgements::new(store.clone(), changes.clone()),
            reviews: Reviews::new(store.clone()),
            tables: Tables::load(store.clone(), clock.clone(), dice.clone(), changes.clone()),
            today: clock.today(),
            clock,
            dice,
            device,
            taps: Taps::default(),
            last_seating: None,
            is_late_evening: false,
            stand_in_language: None,
            rules_on_show: None,
            store,
            changes,
        };
        data.meet_people();
        data
    }

    pub fn language(&self) -> Language {
        let chosen = self.stand_in_language.or(self.settings.language);
        chosen.unwrap_or_else(|| Language::choose(&self.device.languages))
    }

    /// The browser's own tag for the language in use, such as `en-GB`, by which dates are written.
    pub fn locale(&self) -> String {
        let language = self.language();
        let is_own = |tag: &&str| {
            Language::from_tag(tag) == Some(language)
                && tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        let own = self.device.languages.iter().map(String::as_str).find(is_own);
        own.unwrap_or(language.tag()).to_owned()
    }

    /// Takes up what another tab has stored under `key`.
    pub(crate) fn follow(&mut self, key: &str) {
        self.read_again(key, self.store.follow(key));
    }

    pub(crate) fn follow_held(&mut self, change: HeldChange) {
        let key = change.key.clone();
        self.store.follow_held(change);
        self.read_again(&key, None);
    }

    fn read_again(&mut self, key: &str, displaced: Option<String>) {
        self.games.follow(key, displaced);
        self.progress.follow(key);
        self.judgements.follow(key);
        self.people.follow(key);
        self.settings.follow(key);
        self.tables.follow(key);
        if key == OWNER_KEY {
            self.reload();
        }
    }

    pub(crate) fn reload(&mut self) {
        self.games.reload();
        self.progress.reload();
        self.people.reload();
        self.settings.reload();
        self.tables.reload();
    }

    pub(crate) fn look_at_the_calendar(&mut self) {
        let today = self.clock.today();
        if std::mem::replace(&mut self.today, today) != today {
            self.games.age_the_bin();
            self.changes.note(Change::Day);
        }
        let is_late = evening::runs_past_midnight(self.games.catalogue(), &*self.clock);
        if std::mem::replace(&mut self.is_late_evening, is_late) && !is_late {
            self.changes.note(Change::Day);
        }
    }

    pub(crate) fn read_some_games(&mut self) {
        self.games.read_some();
    }

    pub(crate) fn next_change(&mut self) -> Option<Change> {
        let change = self.changes.take_first()?;
        if let (Change::CurrentGame, Some(game)) = (change, self.games.current()) {
            self.tables.follow_game(game);
        }
        if change == Change::Catalogue {
            self.tables.prune(&self.games);
            self.meet_people();
            self.look_at_the_calendar();
        } else if change == Change::Settings {
            self.meet_people();
        }
        Some(change)
    }

    /// Everyone who is named in a game, or seated for the next, becomes a person of this device.
    /// All are met in one go, since those whom a full store refused are met anew each time.
    fn meet_people(&mut self) {
        self.people.name_newcomers_in(self.language());
        let catalogue = self.games.catalogue();
        let games =
            catalogue.is_complete().then(|| catalogue.counted().rev()).into_iter().flatten();
        let tables = games.map(|game| game.times_in_seats.iter().map(|time| &time.seat));
        let is_ours = |seat: &&Seat| !self.tables.is_stranger(seat);
        let next_table = self.settings.next_game.seats.0.iter().collect();
        let mut tables = tables.map(|seats| seats.filter(is_ours).collect()).chain([next_table]);
        self.people.meet(&mut tables);
    }
}
