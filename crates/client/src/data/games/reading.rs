//! Keeps the catalogue true: every game is read once, the latest first, and again when it changes.

use std::collections::BinaryHeap;

use pyk_game::GameId;
use serde::Deserialize;

use super::Games;
use crate::data::Change;
use crate::slices::run_a_slice;

/// Another tab's import writes thousands of keys, which are better read many at a time.
const GATHER_MS: u32 = 100;
/// Ahead of every date.
const AT_ONCE: u64 = u64::MAX;

pub(super) struct Reading {
    /// What the caches say is listed first. It is read before the store is searched.
    foremost: Vec<GameId>,
    has_foremost: bool,
    is_listed: bool,
    undated: Vec<GameId>,
    dated: BinaryHeap<(u64, GameId)>,
    is_under_way: bool,
}

/// A hundredth of the work of replaying a record.
#[derive(Deserialize)]
struct Dated {
    updated: u64,
}

impl Reading {
    pub fn new(foremost: Vec<GameId>) -> Self {
        Self {
            has_foremost: !foremost.is_empty(),
            foremost,
            is_listed: false,
            undated: Vec::new(),
            dated: BinaryHeap::new(),
            is_under_way: true,
        }
    }

    pub fn add(&mut self, id: GameId) {
        self.dated.push((AT_ONCE, id));
    }

    fn is_dated(&self) -> bool {
        self.is_listed && self.undated.is_empty()
    }

    fn is_done(&self) -> bool {
        self.is_dated() && self.dated.is_empty()
    }
}

impl Games {
    /// Whether the games read so far are the latest, so that a list of them only grows at its end.
    pub fn are_read_in_order(&self) -> bool {
        let reading = &self.reading;
        self.catalogue.is_complete()
            || (reading.foremost.is_empty() && (reading.has_foremost || reading.is_dated()))
    }

    /// In how many milliseconds to [read some](Games::read_some), if any wait.
    pub(crate) fn next_slice_in(&self) -> Option<u32> {
        let pause = if self.reading.is_under_way { 0 } else { GATHER_MS };
        (!self.reading.is_done()).then_some(pause)
    }

    /// Reads for one slice. A screen that lists games may call it to be whole sooner.
    pub fn read_some(&mut self) {
        let clock = self.clock.clone();
        if self.reading.foremost.is_empty() {
            self.reading.is_under_way = !run_a_slice(&*clock, &mut || self.read_next());
        } else {
            run_a_slice(&*clock, &mut || {
                self.reading.foremost.pop().map(|id| self.read(id)).is_some()
            });
        }
        self.changes.note(Change::MoreRead);
        self.publish();
    }

    /// Lets the features know of what has been read or admitted, once that is everything.
    pub fn publish(&mut self) {
        if self.reading.is_done() && self.catalogue.settle() {
            self.cache_the_foremost();
            self.changes.note(Change::Catalogue);
        }
    }

    fn read_next(&mut self) -> bool {
        if !self.reading.is_listed {
            self.reading.undated = [self.ids(), self.catalogue.ids()].concat();
            self.reading.is_listed = true;
            self.list_the_bin();
        } else if let Some(id) = self.reading.undated.pop() {
            let dated = self.store.read(&super::game_key(id));
            self.reading.dated.push((dated.map_or(AT_ONCE, |Dated { updated }| updated), id));
        } else if let Some((_, id)) = self.reading.dated.pop() {
            self.read(id);
        } else {
            return false;
        }
        true
    }

    pub(super) fn read(&mut self, id: GameId) {
        let save = self.load(id);
        self.catalogue.note(id, save.as_ref().map(|save| save.as_ref().map_err(Clone::clone)));
    }
}
