//! The stored games, one key each. What the store refuses stays here until it is taken.

use std::rc::Rc;

use pyk_game::{Game, GameId, Imported, Merge, Phase, RecordError, merge};

use crate::world::{Store, StoreFault};

const GAME_KEYS: &str = "game:";
/// A cache, so that the first screen need not read every game.
const RECENT_KEY: &str = "cache:recent";
pub const MOST_RECENT: usize = 3;

pub struct Shelf {
    store: Rc<dyn Store>,
    unsaved: Vec<(GameId, String)>,
    fault: Option<StoreFault>,
}

/// What came of an import.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub added: usize,
    pub extended: usize,
    pub known: usize,
    pub refused: usize,
    pub first_refusal: Option<RecordError>,
    /// Where the last game of the file now is.
    pub last: Option<GameId>,
}

pub fn game_key(id: GameId) -> String {
    format!("{GAME_KEYS}{id}")
}

pub fn game_of_key(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(GAME_KEYS)?)
}

impl Shelf {
    pub const fn new(store: Rc<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new(), fault: None }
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
        // Saved again, a game under another's key would overwrite that one.
        let is_at_home =
            |game: Game| (game.id() == id).then_some(game).ok_or(RecordError::BadField("id"));
        Some(Game::from_json(&self.record(id)?).and_then(is_at_home))
    }

    /// What is kept under this game's key, if that is anything but the game itself.
    pub fn rival_of(&self, game: &Game) -> Option<Result<Game, RecordError>> {
        // This is asked before every command, and comparing the text saves replaying the record.
        self.record(game.id()).filter(|record| *record != game.to_json())?;
        self.load(game.id()).filter(|kept| kept.as_ref() != Ok(game))
    }

    pub fn save(&mut self, game: &Game) {
        self.put(game.id(), game.to_json());
        let mut recent = self.recent_ids();
        recent.retain(|&id| id != game.id());
        if !matches!(game.phase(), Phase::Over(_)) {
            recent.insert(0, game.id());
        }
        self.note_recent(&recent);
    }

    pub fn put(&mut self, id: GameId, record: String) {
        self.unsaved.retain(|(other, _)| *other != id);
        self.unsaved.push((id, record));
        self.flush();
    }

    /// Another tab has stored this game, so a copy that waits here must not simply overwrite it.
    pub fn reconcile(&mut self, id: GameId) {
        let Some(place) = self.unsaved.iter().position(|(other, _)| *other == id) else { return };
        let ours = Game::from_json(&self.unsaved.remove(place).1);
        match ours.map(|game| self.merge(game)) {
            Ok(Merge::Add(game) | Merge::Extend(game)) => self.put(game.id(), game.to_json()),
            _ => self.flush(),
        }
    }

    /// How a game would join those on the shelf.
    pub fn merge(&self, game: Game) -> Merge {
        merge(game, &|id| self.load(id).map(Result::ok))
    }

    pub fn delete(&mut self, id: GameId) {
        self.unsaved.retain(|(other, _)| *other != id);
        self.store.remove(&game_key(id));
        self.flush();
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

    /// The unfinished games played last, the latest first.
    pub fn recent(&self) -> Vec<Game> {
        let games = self.recent_ids().into_iter().filter_map(|id| self.load(id)?.ok());
        games.filter(|game| !matches!(game.phase(), Phase::Over(_))).take(MOST_RECENT).collect()
    }

    pub fn recent_ids(&self) -> Vec<GameId> {
        let cached = self.store.get(RECENT_KEY).unwrap_or_default();
        let mut ids = self.unsaved();
        ids.reverse();
        for id in cached.split(',').filter_map(GameId::parse) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    pub fn note_recent(&self, ids: &[GameId]) {
        let ids: Vec<String> = ids.iter().take(MOST_RECENT).map(GameId::to_string).collect();
        if self.store.get(RECENT_KEY).unwrap_or_default() != ids.join(",") {
            // The catalogue rebuilds it, so a refusal loses nothing.
            let _ = self.store.set(RECENT_KEY, &ids.join(","));
        }
    }

    /// Takes in the next game of an import, and tells whether there was one.
    pub fn take_in(&mut self, games: &mut Imported, intake: &mut Intake) -> bool {
        let Some(game) = games.next() else { return false };
        let (count, game) = match game.map(|game| self.merge(game)) {
            Ok(Merge::Add(game)) => (&mut intake.added, game),
            Ok(Merge::Extend(game)) => (&mut intake.extended, game),
            Ok(Merge::Known(id)) => {
                intake.known += 1;
                intake.last = Some(id);
                return true;
            }
            Err(refusal) => {
                intake.refused += 1;
                intake.first_refusal.get_or_insert(refusal);
                return true;
            }
        };
        *count += 1;
        intake.last = Some(game.id());
        self.put(game.id(), game.to_json());
        true
    }
}
