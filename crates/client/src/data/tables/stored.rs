//! What is stored of a table. It holds the link's secret and the device's key, so no export has it.

use pyk_game::{Game, GameId};
use pyk_invite::{Place, TableId, View};
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use super::Tables;
use crate::data::Change;
use crate::data::games::Games;

const TABLE_KEYS: &str = "table:";
const STRANGERS_KEY: &str = "strangers";
const MOST_STRANGERS: usize = 500;
const DAY_MILLIS: u64 = 86_400_000;
/// As long as the relays keep a table.
const DAYS_OF_INTEREST: u64 = 30;

#[derive(Default, Deserialize, Serialize)]
pub struct StoredTable {
    pub game: Option<GameId>,
    pub colour: Option<Colour>,
    /// The fragment of the last invitation that was opened here.
    pub link: String,
    /// The protocol's own state.
    pub saved: Option<String>,
    /// Until when it is worth asking the relays whose turn it is.
    pub until: u64,
}

fn key_of(id: TableId) -> String {
    format!("{TABLE_KEYS}{id}")
}

impl Tables {
    pub(super) fn keep(&mut self, index: usize) {
        let table = &mut self.all[index];
        // After the end only a rematch can come.
        let is_done = table.view.is_sent && table.game().is_some_and(Game::is_over);
        let days = if is_done { 1 } else { DAYS_OF_INTEREST };
        table.stored.until = self.clock.now().millis() + days * DAY_MILLIS;
        if let Some(id) = table.id {
            self.store.write(&key_of(id), &table.stored);
        }
    }

    pub(super) fn forget(&mut self, index: usize) {
        self.stop(index);
        if let Some(id) = self.all.remove(index).id {
            self.store.remove(&key_of(id));
        }
        self.changes.note(Change::Table);
    }

    pub(super) fn note_strangers(&mut self, view: &View) {
        for place in &view.places {
            if let Place::There(person) = place
                && let Some(id) = person.id.filter(|id| !self.strangers.contains(id))
            {
                self.strangers.push(id);
                self.strangers.drain(..self.strangers.len().saturating_sub(MOST_STRANGERS));
                self.store.write(STRANGERS_KEY, &self.strangers);
            }
        }
    }

    /// A table goes with its game, and an invitation that led to none goes when it is old.
    pub(in crate::data) fn prune(&mut self, games: &Games) {
        for index in (0..self.all.len()).rev() {
            let table = &mut self.all[index];
            table.is_in_bin = table.stored.game.is_some_and(|id| games.record(id).is_none());
            let is_old = table.stored.until < self.clock.now().millis();
            if table.stored.game.map_or(is_old, |id| !games.has(id)) {
                self.forget(index);
            }
        }
    }

    pub(in crate::data) fn follow(&mut self, key: &str) {
        if key == STRANGERS_KEY {
            self.strangers = self.store.read(key).unwrap_or_default();
        }
        let Some(id) = key.strip_prefix(TABLE_KEYS).and_then(TableId::parse) else { return };
        let index = self.place_of(id);
        if let Some(stored) = self.store.read::<StoredTable>(key) {
            let games = self.all[index].stored.game.zip(stored.game);
            self.tidings.moved = games.filter(|(before, now)| before != now);
            self.all[index].stored = stored;
        } else {
            self.stop(index);
            self.all.remove(index);
        }
        self.changes.note(Change::Table);
    }

    pub(in crate::data) fn reload(&mut self) {
        (0..self.all.len()).for_each(|index| self.stop(index));
        self.all.retain(|table| table.id.is_none());
        self.store.keys().iter().for_each(|key| self.follow(key));
    }
}
