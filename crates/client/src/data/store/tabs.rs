//! What tabs learn of each other's changes. The browser tells them only of what the storage took.
//! A tab that knew nothing of the rest would build on a stale value, and write it over the newer one.

use serde::{Deserialize, Serialize};

use super::mirror::fingerprint;
use super::{Held, Store, is_cache};
use crate::world::StoreFault;

/// A change to what a tab holds for want of room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HeldChange {
    pub key: String,
    /// Without one, what is in the storage counts again.
    value: Option<String>,
    /// The fingerprint of what the storage had, which tells a message that comes too late.
    over: u32,
}

impl Store {
    /// Another tab has changed `key`, which makes that the newest value. Gives the one that this
    /// tab had failed to save, if any.
    pub fn follow(&self, key: &str) -> Option<String> {
        self.mirror_as_it_stands(key);
        let mut unsaved = self.unsaved.borrow_mut();
        // The storage's event may come after the message of a later change.
        if unsaved.get(key)?.heard_over == Some(self.stored_print(key)) {
            return None;
        }
        unsaved.remove(key).filter(|held| held.heard_over.is_none()).map(|held| held.value)
    }

    /// Holds what another tab holds. That tab has mirrored it.
    pub fn follow_held(&self, HeldChange { key, value, over }: HeldChange) {
        if over != self.stored_print(&key) {
            return;
        }
        let mut unsaved = self.unsaved.borrow_mut();
        if let Some(value) = value {
            self.fault.set(Some(StoreFault::Full));
            unsaved.insert(key, Held { value, heard_over: Some(over) });
        } else {
            unsaved.remove(&key);
        }
    }

    pub(super) fn tell_held(&self, key: &str, value: Option<&str>) {
        if !is_cache(key) {
            let (value, over) = (value.map(str::to_owned), self.stored_print(key));
            self.storage.tell_other_tabs(HeldChange { key: key.to_owned(), value, over });
        }
    }

    fn stored_print(&self, key: &str) -> u32 {
        fingerprint(self.storage.get(key).as_deref())
    }
}
