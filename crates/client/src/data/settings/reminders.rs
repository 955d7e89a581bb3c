//! What the player has already been told or asked on this device.

use super::Settings;

const ASKED_TO_PERSIST_KEY: &str = "asked:persist";
/// When installing was put off, in milliseconds since 1970.
const INSTALL_LATER_KEY: &str = "later:install";
const LATER_MS: u64 = 14 * 86_400_000;

impl Settings {
    /// Whether something that is said once on a device has been.
    pub fn was_said(&self, name: &str) -> bool {
        self.store.get(&format!("said:{name}")).is_some()
    }

    /// Tells whether that could be remembered.
    pub fn note_said(&mut self, name: &str) -> bool {
        self.store.write_if_room(&format!("said:{name}"), &true)
    }

    /// Tells whether it is the first, and will be remembered.
    pub fn note_first_asking_to_persist(&mut self) -> bool {
        self.store.get(ASKED_TO_PERSIST_KEY).is_none()
            && self.store.write_if_room(ASKED_TO_PERSIST_KEY, &true)
    }

    pub fn put_off_installing(&mut self) {
        self.store.write(INSTALL_LATER_KEY, &self.clock.now().millis());
    }

    pub fn is_installing_put_off(&self) -> bool {
        let moment = self.store.read(INSTALL_LATER_KEY);
        moment.is_some_and(|moment| self.clock.now().millis().abs_diff(moment) < LATER_MS)
    }
}
