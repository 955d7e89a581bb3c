//! The one way to store a value: text under a key, in the browser's storage and in its mirror.

mod json;
mod mirror;
mod tabs;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::rc::Rc;

pub use self::json::{take_parts, to_json};
use self::mirror::Mirror;
pub use self::mirror::{MirrorEntry, Reconciliation};
pub use self::tabs::HeldChange;
use crate::world::{Storage, StoreFault};

/// What is under these keys can be worked out again, so it is not mirrored, and it gives way.
const CACHE_KEYS: &str = "cache:";
/// The first screen needs this cache, so it goes last.
pub const RECENT_KEY: &str = "cache:recent";
/// Drawn once on a device. One that was drawn after a clearing gives way to the mirror's.
pub const OWNER_KEY: &str = "people:owner";
/// Enough for the next few games, and few enough that little must be worked out again.
const CACHES_DROPPED_AT_ONCE: usize = 50;

pub struct Store {
    storage: Rc<dyn Storage>,
    /// What the storage has refused. It is read from here, and offered again at each change.
    unsaved: RefCell<BTreeMap<String, Held>>,
    fault: Cell<Option<StoreFault>>,
    mirror: RefCell<Mirror>,
}

struct Held {
    value: String,
    /// If another tab's change was refused, the fingerprint of what stayed in the storage.
    heard_over: Option<u32>,
}

impl Store {
    /// It takes no writes until it has been [reconciled](Reconciliation) or is left
    /// [without a mirror](Self::go_without_mirror).
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: RefCell::default(),
            fault: Cell::default(),
            mirror: RefCell::default(),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let held = self.unsaved.borrow().get(key).map(|held| held.value.clone());
        held.or_else(|| self.storage.get(key))
    }

    pub fn keys(&self) -> Vec<String> {
        let (mut keys, unsaved) = (self.storage.keys(), self.unsaved.borrow());
        keys.retain(|key| !unsaved.contains_key(key));
        keys.extend(unsaved.keys().cloned());
        keys
    }

    /// The keys whose values the storage has refused.
    pub fn unsaved(&self) -> Vec<String> {
        self.unsaved.borrow().keys().cloned().collect()
    }

    /// Why some values are not in the storage.
    pub fn fault(&self) -> Option<StoreFault> {
        self.fault.get().filter(|_| self.unsaved.borrow().keys().any(|key| !is_cache(key)))
    }

    /// A value that the storage refuses is still read back, and still goes to the mirror.
    pub fn set(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        let outcome = self.try_set(key, value);
        match outcome {
            Ok(()) => self.offer_unsaved(),
            Err(fault) if self.is_open() => {
                self.hold(key, value, fault);
                if fault == StoreFault::Full {
                    self.tell_held(key, Some(value));
                }
            }
            Err(_) => {}
        }
        outcome
    }

    /// Stores the value, or else keeps nothing of it.
    pub fn try_set(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        if !self.is_open() {
            return Err(StoreFault::Blocked);
        }
        let before = self.storage.get(key);
        self.put(key, value)?;
        self.release(key);
        self.note_change(key, before.as_deref(), Some(value), false);
        Ok(())
    }

    pub fn remove(&self, key: &str) {
        self.take(key);
        self.offer_unsaved();
    }

    /// Moves a value, or else changes nothing. A key that is no longer always finds room. What
    /// was [unsaved](Self::unsaved) may be so under its new key too.
    pub fn rename(&self, from: &str, to: &str) -> Result<(), StoreFault> {
        let Some(value) = self.get(from) else { return Ok(()) };
        if !self.is_open() {
            return Err(StoreFault::Blocked);
        }
        if self.try_set(to, &value).is_err() {
            if let Some(saved) = self.storage.get(from) {
                self.move_saved(from, to, &saved)?;
            }
            self.take(from);
            let _ = self.set(to, &value);
        }
        self.remove(from);
        Ok(())
    }

    /// With no room for two copies. The mirror has the old one until it takes both changes in one
    /// transaction.
    fn move_saved(&self, from: &str, to: &str, saved: &str) -> Result<(), StoreFault> {
        if !self.has_mirror() {
            // Only a storage that would take the value back may be asked to let go of it.
            self.storage.set(from, saved)?;
        }
        let before = self.storage.get(to);
        self.storage.remove(from);
        match self.put(to, saved) {
            Ok(()) => self.note_change(to, before.as_deref(), Some(saved), false),
            Err(fault) if self.storage.set(from, saved).is_ok() => return Err(fault),
            Err(_) => {}
        }
        self.note_change(from, Some(saved), None, false);
        Ok(())
    }

    fn take(&self, key: &str) {
        if self.is_open() && self.get(key).is_some() {
            let before = self.storage.get(key);
            self.storage.remove(key);
            self.release(key);
            self.note_change(key, before.as_deref(), None, false);
        }
    }

    fn hold(&self, key: &str, value: &str, fault: StoreFault) {
        if is_cache(key) && key != RECENT_KEY {
            return;
        }
        self.fault.set(Some(fault));
        let held = Held { value: value.to_owned(), heard_over: None };
        self.unsaved.borrow_mut().insert(key.to_owned(), held);
        self.note_change(key, self.storage.get(key).as_deref(), Some(value), true);
    }

    fn release(&self, key: &str) {
        if self.unsaved.borrow_mut().remove(key).is_some() {
            self.tell_held(key, None);
        }
    }

    /// Up to the first refusal, since each attempt searches the storage for caches.
    fn offer_unsaved(&self) {
        let next = || {
            let unsaved = self.unsaved.borrow();
            let (key, held) = unsaved.iter().find(|(key, _)| !is_cache(key))?;
            Some((key.clone(), held.value.clone()))
        };
        while next().is_some_and(|(key, value)| self.try_set(&key, &value).is_ok()) {}
    }

    fn put(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        match self.storage.set(key, value) {
            Err(StoreFault::Full) if !is_cache(key) => self.make_room_for(key, value),
            outcome => outcome,
        }
    }

    fn make_room_for(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        let mut caches = self.storage.keys();
        caches.retain(|key| is_cache(key) && key != RECENT_KEY);
        for batch in caches.chunks(CACHES_DROPPED_AT_ONCE).chain([&[RECENT_KEY.to_owned()][..]]) {
            batch.iter().for_each(|cache| self.storage.remove(cache));
            if self.storage.set(key, value).is_ok() {
                return Ok(());
            }
        }
        Err(StoreFault::Full)
    }
}

fn is_cache(key: &str) -> bool {
    key.starts_with(CACHE_KEYS)
}

/// The same JSON within Latin-1. WebKit counts any other text at two bytes a character.
pub fn within_latin_1(json: &str) -> String {
    let mut narrow = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) => narrow.push(byte.into()),
            Err(_) => write!(narrow, "\\u{unit:04x}").expect("a string takes any text"),
        }
    }
    narrow
}
