//! Deleted games, which can be brought back for a month.

use std::collections::{HashMap, HashSet};

use pyk_game::{Game, GameId, Merge, RecordError};

use super::bin_clock::Wait;
use super::{Games, game_key};
use crate::data::Change;
use crate::world::StoreFault;

/// Shorter than a game's key, so that a game can be deleted however full the store is.
const RECORD_KEYS: &str = "bin:";
const WAIT_KEYS: &str = "binned:";

#[derive(Default)]
pub(super) struct Binned(HashMap<GameId, Wait>);

fn record_key(id: GameId) -> String {
    format!("{RECORD_KEYS}{id}")
}

fn wait_key(id: GameId) -> String {
    format!("{WAIT_KEYS}{id}")
}

fn binned_of_key(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(RECORD_KEYS)?)
}

impl Games {
    pub fn count_in_bin(&self) -> usize {
        self.bin.0.len()
    }

    /// Each game with the days that it has left at least, the one deleted last first.
    pub fn binned(&self) -> Vec<(GameId, u64)> {
        let mut games: Vec<_> = self.bin.0.iter().map(|(&id, wait)| (wait.began(), id)).collect();
        games.sort_unstable();
        games.into_iter().rev().map(|(_, id)| (id, self.bin.0[&id].days_left())).collect()
    }

    pub fn load_binned(&self, id: GameId) -> Option<Result<Game, RecordError>> {
        Some(self.replay(id, &self.binned_record(id)?))
    }

    pub(super) fn binned_record(&self, id: GameId) -> Option<String> {
        self.store.get(&record_key(id))
    }

    /// Moves a game to the bin, or else leaves it where it is. Tells whether there was one.
    pub fn delete(&mut self, id: GameId) -> Result<bool, StoreFault> {
        if self.record(id).is_none() {
            return Ok(false);
        }
        self.store.rename(&game_key(id), &record_key(id))?;
        self.store.remove(&wait_key(id));
        self.moved(id);
        Ok(true)
    }

    /// Brings a game back from the bin, or else leaves it there. Tells whether it is back.
    pub fn restore(&mut self, id: GameId) -> Result<bool, StoreFault> {
        let Some(binned) = self.load_binned(id) else { return Ok(false) };
        if self.record(id).is_none() {
            // First, since the game may need its room. If the game stays, its month begins anew.
            self.store.remove(&wait_key(id));
            self.store.rename(&record_key(id), &game_key(id))?;
        } else {
            // A tab of an older version has saved the game again.
            let Ok(binned) = binned else { return Ok(false) };
            if let Merge::Add(game) | Merge::Extend(game) = self.merge(&binned) {
                self.admit(&game)?;
            }
            self.take_from_bin(id);
        }
        self.moved(id);
        Ok(true)
    }

    pub fn empty_the_bin(&mut self) {
        self.purge(&self.bin.0.keys().copied().collect::<Vec<_>>());
    }

    pub(super) fn list_the_bin(&mut self) {
        let keys = self.store.keys();
        keys.iter().filter_map(|key| binned_of_key(key)).for_each(|id| self.look_in_bin(id));
        self.age_the_bin();
    }

    pub(super) fn follow_bin(&mut self, key: &str) {
        binned_of_key(key).into_iter().for_each(|id| self.look_in_bin(id));
    }

    /// Removes for good what has had its month.
    pub(in crate::data) fn age_the_bin(&mut self) {
        let (now, mut expired) = (self.clock.now(), Vec::new());
        for id in self.bin.0.keys().copied().collect::<Vec<_>>() {
            let stored = self.stored_wait(id);
            match stored.map_or(Some(Wait::begin(now)), |wait| wait.until(now)) {
                Some(wait) if Some(wait) != stored => self.keep_wait(id, wait),
                Some(_) => {}
                None => expired.push(id),
            }
        }
        self.purge(&expired);
    }

    pub(super) fn take_from_bin(&mut self, id: GameId) {
        if self.binned_record(id).is_some() {
            self.store.remove(&record_key(id));
            self.store.remove(&wait_key(id));
            self.look_in_bin(id);
        }
    }

    fn moved(&mut self, id: GameId) {
        self.look_in_bin(id);
        if let Some(&wait) = self.bin.0.get(&id) {
            self.keep_wait(id, wait);
        }
        self.read(id);
        self.publish();
    }

    fn look_in_bin(&mut self, id: GameId) {
        let fresh = Wait::begin(self.clock.now());
        match self.binned_record(id) {
            Some(_) => self.bin.0.insert(id, self.stored_wait(id).unwrap_or(fresh)),
            None => self.bin.0.remove(&id),
        };
        self.changes.note(Change::Bin);
    }

    fn stored_wait(&self, id: GameId) -> Option<Wait> {
        Wait::parse(&self.store.get(&wait_key(id))?)
    }

    fn keep_wait(&mut self, id: GameId, wait: Wait) {
        // Without room for this the game only stays longer.
        let _ = self.store.try_set(&wait_key(id), &wait.to_string());
        self.bin.0.insert(id, wait);
        self.changes.note(Change::Bin);
    }

    /// Every key that ends in one of their ids goes with them.
    fn purge(&mut self, ids: &[GameId]) {
        if ids.is_empty() {
            return;
        }
        ids.iter().for_each(|&id| self.take_from_bin(id));
        let gone: HashSet<_> =
            ids.iter().copied().filter(|&id| self.record(id).is_none()).collect();
        for key in self.store.keys() {
            let owner = key.rsplit_once(':').and_then(|(_, id)| GameId::parse(id));
            if owner.is_some_and(|id| gone.contains(&id)) {
                self.store.remove(&key);
            }
        }
    }
}
