//! Deleted games, which can be brought back for a month.

use std::collections::HashSet;

use pyk_game::{Game, GameId, Merge, RecordError, Timestamp};

use super::{Shelf, Wait, game_key, replay};
use crate::world::StoreFault;

/// Shorter than a game's key, so that a game can be deleted however full the store is.
const RECORD_KEYS: &str = "bin:";
const DATE_KEYS: &str = "binned:";

fn record_key(id: GameId) -> String {
    format!("{RECORD_KEYS}{id}")
}

fn date_key(id: GameId) -> String {
    format!("{DATE_KEYS}{id}")
}

pub fn binned_of_key(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(RECORD_KEYS)?)
}

impl Shelf {
    pub(crate) fn binned_ids(&self) -> Vec<GameId> {
        self.store.keys().iter().filter_map(|key| binned_of_key(key)).collect()
    }

    pub(crate) fn binned_record(&self, id: GameId) -> Option<String> {
        self.store.get(&record_key(id))
    }

    pub(crate) fn load_binned(&self, id: GameId) -> Option<Result<Game, RecordError>> {
        Some(replay(id, &self.binned_record(id)?))
    }

    /// Reads the clock for a game in the bin. Gives nothing once the game has had its month.
    pub(crate) fn note_wait(&self, id: GameId, now: Timestamp) -> Option<Wait> {
        let before = self.store.get(&date_key(id)).and_then(|text| Wait::parse(&text));
        let wait = before.map_or(Some(Wait::begin(now)), |wait| wait.until(now))?;
        if before != Some(wait) {
            // A refusal only makes the game wait longer.
            let _ = self.store.try_set(&date_key(id), &wait.to_string());
        }
        Some(wait)
    }

    /// Moves a game to the bin, or else leaves it where it is.
    pub fn discard(&mut self, id: GameId, now: Timestamp) -> Result<(), StoreFault> {
        self.store.rename(&game_key(id), &record_key(id))?;
        self.changes.insert(id, None);
        self.store.remove(&date_key(id));
        self.note_wait(id, now);
        Ok(())
    }

    /// Brings a game back from the bin, or else leaves it there. Tells whether it is back.
    pub fn restore(&mut self, id: GameId) -> Result<bool, StoreFault> {
        let Some(binned) = self.load_binned(id) else { return Ok(false) };
        if self.record(id).is_none() {
            return self.move_from_bin(id).map(|()| true);
        }
        // A tab of an older version has saved the game again.
        let Ok(game) = binned else { return Ok(false) };
        if let Merge::Add(game) | Merge::Extend(game) = self.merge(game) {
            self.admit(&game)?;
            self.changes.insert(game.id(), None);
        }
        self.take_from_bin(id);
        Ok(true)
    }

    pub(super) fn move_from_bin(&mut self, id: GameId) -> Result<(), StoreFault> {
        // First, since the game may need its room. If the game stays, its month begins anew.
        self.store.remove(&date_key(id));
        self.changes.insert(id, None);
        self.store.rename(&record_key(id), &game_key(id))
    }

    pub(super) fn take_from_bin(&mut self, id: GameId) {
        self.store.remove(&record_key(id));
        self.store.remove(&date_key(id));
    }

    /// Removes games from the bin for good, with every key that ends in one of their ids.
    pub(crate) fn purge(&mut self, ids: &[GameId]) {
        if ids.is_empty() {
            return;
        }
        ids.iter().for_each(|&id| self.take_from_bin(id));
        let gone: HashSet<_> = ids.iter().filter(|&&id| self.record(id).is_none()).collect();
        for key in self.store.keys() {
            let owner = key.rsplit_once(':').and_then(|(_, id)| GameId::parse(id));
            if owner.is_some_and(|id| gone.contains(&id)) {
                self.store.remove(&key);
            }
        }
    }
}
