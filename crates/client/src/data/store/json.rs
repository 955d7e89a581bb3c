//! Typed values in the store, as JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, within_latin_1};

impl Store {
    /// Nothing, if the key is absent or its value cannot be read.
    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    /// What the storage refuses is held, and the player is told: see [`Store::fault`]. A value that
    /// cannot be read, being damaged or from a newer version, is first set aside.
    pub fn write<T: Serialize + DeserializeOwned>(&self, key: &str, value: &T) {
        if self.read::<T>(key).is_none() {
            let _ = self.rename(key, &format!("damaged:{key}"));
        }
        let _ = self.set(key, &to_json(value));
    }

    /// For what can be worked out again, so that a refusal needs no word. Tells whether it is stored.
    pub fn write_if_room<T: Serialize>(&self, key: &str, value: &T) -> bool {
        self.try_set(key, &to_json(value)).is_ok()
    }
}

pub fn to_json<T: Serialize>(value: &T) -> String {
    within_latin_1(&serde_json::to_string(value).expect("stored values are plain data"))
}
