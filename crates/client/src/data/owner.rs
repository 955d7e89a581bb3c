//! The id of the device's owner, from which those of its ready-made people follow.

use std::rc::Rc;

use pyk_game::PersonId;

use super::store::Store;

pub(super) const OWNER_KEY: &str = "people:owner";

#[derive(Clone)]
pub(super) struct OwnerId {
    store: Rc<Store>,
    /// Drawn for this visit. It holds unless the store has one, or gets one from its mirror.
    drawn: PersonId,
}

impl OwnerId {
    pub const fn new(store: Rc<Store>, drawn: PersonId) -> Self {
        Self { store, drawn }
    }

    pub fn get(&self) -> PersonId {
        self.store.read(OWNER_KEY).unwrap_or(self.drawn)
    }

    /// As soon as the store takes it. Whatever holds the id is refused too until then, and says so.
    pub fn keep(&self) {
        if self.store.read::<PersonId>(OWNER_KEY).is_none() {
            self.store.write_if_room(OWNER_KEY, &self.drawn);
        }
    }
}
