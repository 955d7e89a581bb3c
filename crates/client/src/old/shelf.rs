//! The stored games, one key each.

mod bin;
mod bin_clock;
mod recent;

use std::collections::BTreeMap;
use std::rc::Rc;

use pyk_game::coach::Summary;
use pyk_game::{Game, GameId, Kinship, Merge, RecordError, keep_beside, kinship, merge};

pub use self::bin::binned_of_key;
pub use self::bin_clock::{BIN_DAYS, Wait};
pub use self::recent::MOST_RECENT;
use crate::data::store::{Store, within_latin_1};
use crate::world::StoreFault;

const GAME_KEYS: &str = "game:";

pub struct Shelf {
    store: Rc<Store>,
    /// What this tab has changed and the catalogue has not taken, with the stage of a saved game.
    changes: BTreeMap<GameId, Option<Stage>>,
}

/// How far a game has come, as far as its result goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stage {
    placed: usize,
    is_over: bool,
}

impl Stage {
    fn of(game: &Game) -> Self {
        Self { placed: game.placed().len(), is_over: is_over(game) }
    }

    fn of_summary(game: &Summary) -> Self {
        Self { placed: game.placed.len(), is_over: game.is_over() }
    }
}

fn is_over(game: &Game) -> bool {
    game.position().winner().is_some()
}

pub fn game_key(id: GameId) -> String {
    format!("{GAME_KEYS}{id}")
}

pub fn game_of_key(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(GAME_KEYS)?)
}

fn is_record_of(record: &str, game: &Game) -> bool {
    within_latin_1(record) == within_latin_1(&game.to_json())
}

fn replay(id: GameId, record: &str) -> Result<Game, RecordError> {
    // Saved again, a game under another's key would overwrite that one.
    let game = Game::from_json(record)?;
    (game.id() == id).then_some(game).ok_or(RecordError::BadField("id"))
}

impl Shelf {
    pub const fn new(store: Rc<Store>) -> Self {
        Self { store, changes: BTreeMap::new() }
    }

    /// Why some games are not in the storage.
    pub fn fault(&self) -> Option<StoreFault> {
        self.store.fault().filter(|_| !self.unsaved().is_empty())
    }

    pub fn unsaved(&self) -> Vec<GameId> {
        self.store.unsaved().iter().filter_map(|key| game_of_key(key)).collect()
    }

    pub fn ids(&self) -> Vec<GameId> {
        self.store.keys().iter().filter_map(|key| game_of_key(key)).collect()
    }

    /// A game's record exactly as it is kept, readable or not.
    pub fn record(&self, id: GameId) -> Option<String> {
        self.store.get(&game_key(id))
    }

    pub fn load(&self, id: GameId) -> Option<Result<Game, RecordError>> {
        Some(replay(id, &self.record(id)?))
    }

    /// What is kept under this game's key, if that is anything but the game itself.
    pub fn rival_of(&self, game: &Game) -> Option<Result<Game, RecordError>> {
        // This is asked before every command, and comparing the text saves replaying the record.
        self.record(game.id()).filter(|record| !is_record_of(record, game))?;
        self.load(game.id()).filter(|kept| kept.as_ref() != Ok(game))
    }

    /// Keeps a game that is being played here. One that was deleted meanwhile leaves the bin.
    pub fn save(&mut self, game: &Game) {
        let is_new = self.record(game.id()).is_none();
        if is_new {
            // If it finds no room, the deleted copy stays in the bin.
            let _ = self.move_from_bin(game.id());
        }
        self.put(game.id(), &game.to_json());
        if is_new {
            self.replace_unplayed(game);
        }
        self.changes.insert(game.id(), Some(Stage::of(game)));
        self.move_to_front(game);
    }

    /// A refusal shows as the shelf's [`fault`](Self::fault).
    pub fn put(&mut self, id: GameId, record: &str) {
        let _ = self.store.set(&game_key(id), &within_latin_1(record));
        self.changes.insert(id, None);
    }

    /// Stores a game from elsewhere, or else holds nothing of it. The caller tells the catalogue.
    pub(crate) fn admit(&mut self, game: &Game) -> Result<(), StoreFault> {
        self.store.try_set(&game_key(game.id()), &within_latin_1(&game.to_json()))?;
        if self.binned_record(game.id()).is_some_and(|binned| is_record_of(&binned, game)) {
            self.take_from_bin(game.id());
        }
        Ok(())
    }

    /// Another tab has changed `key`. A game that waited here joins what that tab has stored.
    pub fn follow(&mut self, key: &str) {
        let waiting = self.store.follow(key).filter(|_| game_of_key(key).is_some());
        let ours = waiting.and_then(|record| Game::from_json(&record).ok());
        if let Some(Merge::Add(game) | Merge::Extend(game)) = ours.map(|game| self.merge(game)) {
            self.put(game.id(), &game.to_json());
        }
    }

    /// How a game would join those on the shelf.
    pub fn merge(&self, game: Game) -> Merge {
        merge(game.clone(), &|id| self.occupant(id, &game))
    }

    pub(crate) fn kinship(&self, game: &Game) -> Kinship {
        kinship(game, &|id| self.occupant(id, game))
    }

    /// `game` under an id that is free, as a copy of its namesakes.
    pub(crate) fn beside_its_copies(&self, game: Game) -> Game {
        keep_beside(game.clone(), &|id| self.occupant(id, &game))
    }

    /// Another game in the bin keeps its id, since the bin has room for only one of each.
    fn occupant(&self, id: GameId, newcomer: &Game) -> Option<Option<Game>> {
        let binned = || self.binned_record(id).filter(|record| !is_record_of(record, newcomer));
        self.load(id).map(Result::ok).or_else(|| binned().map(|_| None))
    }

    /// Removes a game for good. What the player deletes goes to the bin: see [`Shelf::discard`].
    pub fn delete(&mut self, id: GameId) {
        self.store.remove(&game_key(id));
        self.changes.insert(id, None);
    }

    /// The games that this tab has changed. One that has only been played on since its `known`
    /// summary is left for a later call, so that a pop costs no replay.
    pub(crate) fn take_changes<'a>(
        &mut self,
        known: impl Fn(GameId) -> Option<&'a Summary>,
    ) -> Vec<GameId> {
        let mut taken = Vec::new();
        self.changes.retain(|&id, &mut stage| {
            let can_wait = stage.is_some() && stage == known(id).map(Stage::of_summary);
            taken.extend((!can_wait).then_some(id));
            can_wait
        });
        taken
    }
}
