//! Whatever can be rebuilt gives way to what cannot.

use std::rc::Rc;

use super::recent::RECENT_KEY;
use crate::world::{Store, StoreFault};

const CACHE_KEYS: &str = "cache:";
/// Enough for the next few games, and few enough that little must be worked out again.
const DROPPED_AT_ONCE: usize = 50;

/// A store that drops caches when it has no room for anything else.
pub fn caches_give_way(store: Rc<dyn Store>) -> Rc<dyn Store> {
    Rc::new(Yielding(store))
}

struct Yielding(Rc<dyn Store>);

impl Yielding {
    fn make_room_for(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        let mut caches = self.keys();
        caches.retain(|key| key.starts_with(CACHE_KEYS) && key != RECENT_KEY);
        // The first screen needs this one, so it goes last.
        let last = [RECENT_KEY.to_owned()];
        for batch in caches.chunks(DROPPED_AT_ONCE).chain([&last[..]]) {
            batch.iter().for_each(|cache| self.remove(cache));
            if self.0.set(key, value).is_ok() {
                return Ok(());
            }
        }
        Err(StoreFault::Full)
    }
}

impl Store for Yielding {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        match self.0.set(key, value) {
            Err(StoreFault::Full) if !key.starts_with(CACHE_KEYS) => self.make_room_for(key, value),
            outcome => outcome,
        }
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}
