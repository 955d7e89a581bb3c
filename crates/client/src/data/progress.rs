//! The puzzles that were answered, and the mistakes that wait to be put right.
//!
//! Each day and each mistake has a key of its own, so that damage to one spoils no other.

mod days;
mod exercise;
mod missed;
mod transfer;

use std::rc::Rc;

use serde::de::DeserializeOwned;

pub use self::days::Answers;
use self::days::StreakDay;
pub use self::exercise::Exercise;
pub use self::transfer::TooMuch;
use super::change::{Change, Changes};
use super::store::Store;
use crate::world::Clock;

const KEYS: &str = "puzzles:";
const EXTRAS_KEY: &str = "puzzles:extras";

pub struct Progress {
    /// The days that count for the streak, in order.
    kept: Vec<(i64, StreakDay)>,
    store: Rc<Store>,
    clock: Rc<dyn Clock>,
    changes: Changes,
}

impl Progress {
    pub(super) fn load(store: Rc<Store>, clock: Rc<dyn Clock>, changes: Changes) -> Self {
        let mut progress = Self { kept: Vec::new(), store, clock, changes };
        progress.reload();
        progress
    }

    /// How many of the puzzles that belong to no day have been answered.
    pub fn extras_answered(&self) -> u32 {
        self.store.read(EXTRAS_KEY).unwrap_or_default()
    }

    /// They are numbered from 0.
    pub fn answer_extra(&mut self, number: u32) {
        self.store.write(EXTRAS_KEY, &self.extras_answered().max(number.saturating_add(1)));
        self.changes.note(Change::Progress);
    }

    pub(super) fn follow(&mut self, key: &str) {
        if key.starts_with(KEYS) {
            self.read_day(key);
            self.changes.note(Change::Progress);
        }
    }

    pub(super) fn reload(&mut self) {
        self.kept.clear();
        self.store.keys().iter().for_each(|key| self.read_day(key));
        self.changes.note(Change::Progress);
    }

    /// The values that can be read under the keys that begin with `prefix`.
    fn entries<T: DeserializeOwned>(&self, prefix: &str) -> impl Iterator<Item = (String, T)> {
        let keys = self.store.keys().into_iter().filter(move |key| key.starts_with(prefix));
        keys.filter_map(|key| self.store.read(&key).map(|value| (key, value)))
    }
}
