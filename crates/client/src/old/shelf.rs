//! The stored games, one key each. What the store refuses stays here until it is taken.

mod bin;
mod recent;
mod room;

use std::collections::BTreeMap;
use std::rc::Rc;

use pyk_game::coach::Summary;
use pyk_game::{Game, GameId, Kinship, Merge, RecordError, keep_beside, kinship, merge};

pub use self::bin::{BIN_DAYS, binned_of_key};
pub use self::recent::MOST_RECENT;
pub use self::room::caches_give_way;
use crate::world::{Store, StoreFault};

const GAME_KEYS: &str = "game:";

pub struct Shelf {
    store: Rc<dyn Store>,
    unsaved: Vec<(GameId, String)>,
    /// What is in the bin but not in the store.
    unsaved_bin: BTreeMap<GameId, String>,
    fault: Option<StoreFault>,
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

fn replay(id: GameId, record: &str) -> Result<Game, RecordError> {
    // Saved again, a game under another's key would overwrite that one.
    let game = Game::from_json(record)?;
    (game.id() == id).then_some(game).ok_or(RecordError::BadField("id"))
}

impl Shelf {
    pub const fn new(store: Rc<dyn Store>) -> Self {
        Self {
            store,
            unsaved: Vec::new(),
            unsaved_bin: BTreeMap::new(),
            fault: None,
            changes: BTreeMap::new(),
        }
    }

    /// Why some games are not in the store.
    pub const fn fault(&self) -> Option<StoreFault> {
        self.fault
    }

    pub fn unsaved(&self) -> Vec<GameId> {
        self.unsaved.iter().map(|&(id, _)| id).collect()
    }

    pub fn ids(&self) -> Vec<GameId> {
        let (keys, unsaved) = (self.store.keys(), self.unsaved());
        let stored = keys.iter().filter_map(|key| game_of_key(key));
        stored.filter(|id| !unsaved.contains(id)).chain(self.unsaved()).collect()
    }

    /// A game's record exactly as it is kept, readable or not.
    pub fn record(&self, id: GameId) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(other, _)| *other == id);
        unsaved.map(|(_, record)| record.clone()).or_else(|| self.store.get(&game_key(id)))
    }

    pub fn load(&self, id: GameId) -> Option<Result<Game, RecordError>> {
        Some(replay(id, &self.record(id)?))
    }

    /// What is kept under this game's key, if that is anything but the game itself.
    pub fn rival_of(&self, game: &Game) -> Option<Result<Game, RecordError>> {
        // This is asked before every command, and comparing the text saves replaying the record.
        self.record(game.id()).filter(|record| *record != game.to_json())?;
        self.load(game.id()).filter(|kept| kept.as_ref() != Ok(game))
    }

    /// Keeps a game that is being played here. One that was deleted meanwhile leaves the bin.
    pub fn save(&mut self, game: &Game) {
        if self.record(game.id()).is_none() {
            self.take_from_bin(game.id());
            self.replace_unplayed(game);
        }
        self.put(game.id(), game.to_json());
        self.changes.insert(game.id(), Some(Stage::of(game)));
        self.move_to_front(game);
    }

    pub fn put(&mut self, id: GameId, record: String) {
        self.unsaved.retain(|(other, _)| *other != id);
        self.unsaved.push((id, record));
        self.changes.insert(id, None);
        self.flush();
    }

    /// Stores a game from elsewhere, or else holds nothing of it. The caller tells the catalogue.
    pub(crate) fn admit(&mut self, game: &Game) -> Result<(), StoreFault> {
        let (id, record) = (game.id(), game.to_json());
        self.store.set(&game_key(id), &record)?;
        self.unsaved.retain(|(other, _)| *other != id);
        if self.binned_record(id) == Some(record) {
            self.take_from_bin(id);
        }
        Ok(())
    }

    /// Another tab has stored this game, so a copy that waits here must not simply overwrite it.
    pub fn reconcile(&mut self, id: GameId) {
        let Some(place) = self.unsaved.iter().position(|(other, _)| *other == id) else { return };
        let ours = Game::from_json(&self.unsaved.remove(place).1);
        match ours.map(|game| self.merge(game)) {
            Ok(Merge::Add(game) | Merge::Extend(game)) => self.put(game.id(), game.to_json()),
            Ok(Merge::Known(_)) | Err(_) => self.flush(),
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
        let binned = || self.binned_record(id).filter(|record| *record != newcomer.to_json());
        self.load(id).map(Result::ok).or_else(|| binned().map(|_| None))
    }

    /// Removes a game for good. What the player deletes goes to the bin: see [`Shelf::discard`].
    pub fn delete(&mut self, id: GameId) {
        self.remove(id);
        self.flush();
    }

    fn remove(&mut self, id: GameId) {
        self.unsaved.retain(|(other, _)| *other != id);
        self.store.remove(&game_key(id));
        self.changes.insert(id, None);
    }

    /// Stores what waits, the latest first, up to the first refusal.
    fn flush(&mut self) {
        self.fault = None;
        while let (Some((id, record)), None) = (self.unsaved.last(), self.fault) {
            match self.store.set(&game_key(*id), record) {
                Ok(()) => drop(self.unsaved.pop()),
                Err(fault) => self.fault = Some(fault),
            }
        }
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
