//! The stored games, one key each, and the one that is on the screen.

mod bin;
mod bin_clock;
mod catalogue;
mod current;
mod first_formats;
mod reading;
mod recent;
mod unplayed;

use std::borrow::Cow;
use std::rc::Rc;

use pyk_game::{Game, GameId, Kinship, Merge, RecordError, keep_beside, kinship, merge};

use self::bin::Binned;
pub use self::bin_clock::BIN_DAYS;
pub use self::catalogue::Catalogue;
use self::current::Current;
pub use self::current::Lock;
pub use self::first_formats::{AIDED_KEYS, AidedTurns};
use self::reading::Reading;
pub use self::recent::MOST_RECENT;
use super::change::{Change, Changes};
use super::judgements::forget_judgement;
use super::owner::OwnerId;
use super::store::Store;
use crate::world::{Clock, StoreFault};

const GAME_KEYS: &str = "game:";

pub struct Games {
    store: Rc<Store>,
    owner: OwnerId,
    clock: Rc<dyn Clock>,
    changes: Changes,
    catalogue: Catalogue,
    reading: Reading,
    bin: Binned,
    current: Option<Current>,
    /// A game that is dropped if it is left before its first move.
    trial: Option<GameId>,
}

/// Why a game cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missing {
    Absent,
    InBin,
    Unreadable(RecordError),
}

pub fn game_key(id: GameId) -> String {
    format!("{GAME_KEYS}{id}")
}

pub fn game_of_key(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(GAME_KEYS)?)
}

impl Games {
    pub(super) fn new(
        store: Rc<Store>,
        owner: OwnerId,
        clock: Rc<dyn Clock>,
        changes: Changes,
    ) -> Self {
        Self {
            reading: Reading::new(recent::foremost_ids(&store)),
            store,
            owner,
            clock,
            changes,
            catalogue: Catalogue::default(),
            bin: Binned::default(),
            current: None,
            trial: None,
        }
    }

    pub const fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    pub fn ids(&self) -> Vec<GameId> {
        self.store.keys().iter().filter_map(|key| game_of_key(key)).collect()
    }

    /// The games that the storage has refused.
    pub fn unsaved(&self) -> Vec<GameId> {
        self.store.unsaved().iter().filter_map(|key| game_of_key(key)).collect()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved().is_empty()
    }

    /// A game's record exactly as it is kept, readable or not.
    pub fn record(&self, id: GameId) -> Option<String> {
        self.store.get(&game_key(id))
    }

    /// Whether the game is on this device, if only in the bin.
    pub fn has(&self, id: GameId) -> bool {
        self.record(id).or_else(|| self.binned_record(id)).is_some()
    }

    pub fn load(&self, id: GameId) -> Option<Result<Game, RecordError>> {
        Some(self.replay(id, &self.record(id)?))
    }

    /// As [`Games::load`], but one that was dropped unplayed comes back, as Back and Forward need.
    pub fn find(&mut self, id: GameId) -> Result<Game, Missing> {
        match self.load(id) {
            Some(loaded) => loaded.map_err(Missing::Unreadable),
            None if self.binned_record(id).is_some() => Err(Missing::InBin),
            None => self.take_up_dropped(id).ok_or(Missing::Absent),
        }
    }

    fn replay(&self, id: GameId, record: &str) -> Result<Game, RecordError> {
        let mut game = Game::from_json(record)?;
        if game.id() != id {
            // Saved again, it would overwrite another game.
            return Err(RecordError::BadField("id".into()));
        }
        if first_formats::is_old(record) {
            self.complete(&mut game, &self.old_games_for_children());
        }
        if game.has_guests() {
            game.identify_guests(self.owner.get());
        }
        Ok(game)
    }

    /// A game as it is once it has been stored and read again.
    fn without_guests<'a>(&self, game: &'a Game) -> Cow<'a, Game> {
        let mut game = Cow::Borrowed(game);
        if game.has_guests() {
            game.to_mut().identify_guests(self.owner.get());
        }
        game
    }

    /// Stores a new game, which takes the place of one that was begun before it and left unplayed.
    pub fn begin(&mut self, game: &Game) {
        self.replace_unplayed(game);
        self.save(game);
        self.changes.note(Change::Begun(game.id()));
    }

    /// Stores a game that is dropped again if it is left before its first move.
    pub fn begin_trial(&mut self, game: &Game) {
        self.trial = Some(game.id());
        self.save(game);
    }

    /// Keeps a game, if need be only until there is room. One that was deleted leaves the bin.
    pub fn save(&mut self, game: &Game) {
        let (record, game) = (game.to_json(), &*self.without_guests(game));
        self.owner.keep();
        self.keep_own_pace(game.id());
        if self.store.set(&game_key(game.id()), &record).is_ok() {
            self.take_from_bin(game.id());
        }
        self.move_to_front(game);
        if !self.update_current(game, record) {
            self.catalogue.note(game.id(), Some(Ok(game)));
            self.publish();
        }
    }

    /// Stores a game from elsewhere, or else holds nothing of it. [`Games::publish`] the last one.
    pub fn admit(&mut self, game: &Game) -> Result<(), StoreFault> {
        let (id, record, game) = (game.id(), game.to_json(), &*self.without_guests(game));
        self.keep_own_pace(id);
        self.store.try_set(&game_key(id), &record)?;
        forget_judgement(&self.store, id);
        if self.load_binned(id).is_some_and(|binned| binned.as_ref() == Ok(game)) {
            self.take_from_bin(id);
        }
        self.update_current(game, record);
        self.catalogue.note(id, Some(Ok(game)));
        Ok(())
    }

    /// How a game would join those that are stored.
    pub fn merge(&self, game: &Game) -> Merge {
        merge(game.clone(), &|id| self.occupant(id, game))
    }

    pub fn kinship(&self, game: &Game) -> Kinship {
        kinship(game, &|id| self.occupant(id, game))
    }

    /// `game` under an id that is free, as a copy of its namesakes.
    pub fn beside_its_copies(&self, game: &Game) -> Game {
        keep_beside(game.clone(), &|id| self.occupant(id, game))
    }

    /// Another game in the bin keeps its id, since the bin has room for only one of each.
    fn occupant(&self, id: GameId, newcomer: &Game) -> Option<Option<Game>> {
        let is_another =
            |binned: &Result<Game, _>| binned.as_ref() != Ok(&*self.without_guests(newcomer));
        let binned = || self.load_binned(id).filter(is_another);
        self.load(id).map(Result::ok).or_else(|| binned().map(|_| None))
    }

    /// `displaced` is a record that waited here for room. It must not be lost, nor overwrite.
    pub(super) fn follow(&mut self, key: &str, displaced: Option<String>) {
        self.follow_bin(key);
        let Some(id) = game_of_key(key) else { return };
        let ours = displaced.filter(|_| self.record(id).is_some());
        if let Some(Ok(ours)) = ours.map(|record| self.replay(id, &record))
            && let Merge::Add(game) | Merge::Extend(game) = self.merge(&ours)
        {
            self.save(&game);
        }
        self.follow_current(id);
        self.reading.add(id);
    }

    pub(super) fn reload(&mut self) {
        (self.reading, self.bin) = (Reading::new(Vec::new()), Binned::default());
        self.refresh_current();
    }
}
