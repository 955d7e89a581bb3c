//! Deleted games, which can be brought back for a month.

use std::collections::HashSet;

use pyk_game::{Game, GameId, Merge, RecordError, Timestamp};

use super::{Shelf, game_key, replay};

pub const BIN_DAYS: u64 = 30;
/// Shorter than a game's key, so that a game can be deleted however full the store is.
const RECORD_KEYS: &str = "bin:";
const DATE_KEYS: &str = "binned:";

fn record_key(id: GameId) -> String {
    format!("{RECORD_KEYS}{id}")
}

pub fn binned_of_key(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(RECORD_KEYS)?)
}

impl Shelf {
    pub(crate) fn binned_ids(&self) -> Vec<GameId> {
        let keys = self.store.keys();
        let stored = keys.iter().filter_map(|key| binned_of_key(key));
        stored.chain(self.unsaved_bin.keys().copied()).collect()
    }

    pub(crate) fn binned_record(&self, id: GameId) -> Option<String> {
        self.unsaved_bin.get(&id).cloned().or_else(|| self.store.get(&record_key(id)))
    }

    pub(crate) fn load_binned(&self, id: GameId) -> Option<Result<Game, RecordError>> {
        Some(replay(id, &self.binned_record(id)?))
    }

    /// When a game in the bin was deleted. If the date found no room then, its month begins now.
    pub(crate) fn date_binned(&self, id: GameId, now: Timestamp) -> Timestamp {
        let key = format!("{DATE_KEYS}{id}");
        let date = self.store.get(&key).and_then(|date| Timestamp::from_millis(date.parse().ok()?));
        date.unwrap_or_else(|| {
            let _ = self.store.set(&key, &now.millis().to_string());
            now
        })
    }

    /// Moves a game to the bin.
    pub fn discard(&mut self, id: GameId, now: Timestamp) {
        let Some(record) = self.record(id) else { return };
        let stored = self.store.get(&game_key(id));
        self.take_from_bin(id);
        self.remove(id);
        if self.store.set(&record_key(id), &record).is_err() {
            // Its last moves were never saved. What was saved fits into the room that it has left.
            let _ = stored.map(|stored| self.store.set(&record_key(id), &stored));
            self.unsaved_bin.insert(id, record);
        }
        self.date_binned(id, now);
        self.flush();
    }

    /// Brings a game back from the bin.
    pub fn restore(&mut self, id: GameId) {
        let Some(record) = self.binned_record(id) else { return };
        // A tab of an older version may have saved the game again.
        let (place, record) = match self.record(id).map(|_| replay(id, &record)) {
            None => (id, record),
            Some(Ok(game)) => match self.merge(game) {
                Merge::Add(game) | Merge::Extend(game) => (game.id(), game.to_json()),
                Merge::Known(_) => return self.take_from_bin(id),
            },
            Some(Err(_)) => return,
        };
        self.take_from_bin(id);
        self.put(place, record);
    }

    pub(super) fn take_from_bin(&mut self, id: GameId) {
        self.unsaved_bin.remove(&id);
        self.store.remove(&record_key(id));
        self.store.remove(&format!("{DATE_KEYS}{id}"));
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
        self.flush();
    }
}
