//! What people have chosen, under one key each.
//!
//! Only a value that changed is written. So two tabs never undo each other's choices, and a value
//! from a newer version stays where it is.

mod choices;
mod for_a_game;
mod next_game;
mod reminders;

use std::ops::Deref;
use std::rc::Rc;

pub use self::choices::{Choices, Switch, Theme};
pub(super) use self::for_a_game::keep_recorded_pace;
pub use self::next_game::NextGame;
use super::change::{Change, Changes};
use super::store::Store;
use crate::world::Clock;

const KEYS: [&str; 3] = ["setting:", "lobby:", for_a_game::KEYS];

/// Read it as its [`Choices`].
pub struct Settings {
    choices: Choices,
    store: Rc<Store>,
    clock: Rc<dyn Clock>,
    changes: Changes,
}

impl Deref for Settings {
    type Target = Choices;

    fn deref(&self) -> &Choices {
        &self.choices
    }
}

impl Settings {
    pub(super) fn load(store: Rc<Store>, clock: Rc<dyn Clock>, changes: Changes) -> Self {
        Self { choices: Choices::read(&store), store, clock, changes }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Choices)) {
        let before = self.choices.entries();
        change(&mut self.choices);
        self.write_what_differs(before);
    }

    fn write_what_differs(&self, before: Vec<(&str, String)>) {
        for ((key, value), _) in
            self.entries().into_iter().zip(before).filter(|(new, old)| new != old)
        {
            // What the storage refuses is held for it, and the player is told.
            let _ = self.store.set(key, &value);
        }
        self.changes.note(Change::Settings);
    }

    pub(super) fn follow(&mut self, key: &str) {
        if KEYS.iter().any(|keys| key.starts_with(keys)) {
            self.reload();
        }
    }

    pub(super) fn reload(&mut self) {
        self.choices = Choices::read(&self.store);
        self.changes.note(Change::Settings);
    }
}

#[cfg(test)]
mod tests {
    use pyk_game::Pace;

    use super::*;
    use crate::testing::{FakeClock, Memory};
    use crate::world::Storage;

    fn settings_in(storage: &Rc<Memory>) -> Settings {
        Settings::load(storage.open(), Rc::new(FakeClock::default()), Changes::default())
    }

    #[test]
    fn a_value_from_a_newer_version_gives_the_default_and_stays() {
        let storage = Rc::new(Memory::default());
        storage.set("setting:theme", "sepia").unwrap();
        let mut settings = settings_in(&storage);
        assert_eq!(settings.theme, Theme::Device);
        settings.choose_pace(Pace::Fast);
        assert_eq!(storage.get("setting:theme").as_deref(), Some("sepia"));
        assert_eq!(settings_in(&storage).pace, Pace::Fast);
    }
}
