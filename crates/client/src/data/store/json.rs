//! Typed values in the store, as JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;

use super::{Store, is_cache, within_latin_1};
use crate::world::StoreFault;

impl Store {
    /// Nothing, if the key is absent or its value cannot be read.
    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    /// What the storage refuses is held, and the player is told: see [`Store::fault`]. A value that
    /// cannot be read, being damaged or from a newer version, is first set aside.
    pub fn write<T: Serialize + DeserializeOwned>(&self, key: &str, value: &T) {
        let _ = self.set_aside_if_unreadable::<T>(key);
        let _ = self.set(key, &to_json(value));
    }

    /// For what can be worked out again, so that a refusal needs no word. Tells whether it is stored.
    /// It never takes the place of a damaged value, which may have held more.
    pub fn write_if_room<T: Serialize>(&self, key: &str, value: &T) -> bool {
        let is_free = is_cache(key) || self.set_aside_if_unreadable::<IgnoredAny>(key).is_ok();
        is_free && self.try_set(key, &to_json(value)).is_ok()
    }

    fn set_aside_if_unreadable<T: DeserializeOwned>(&self, key: &str) -> Result<(), StoreFault> {
        match self.read::<T>(key) {
            Some(_) => Ok(()),
            None => self.rename(key, &format!("damaged:{key}")),
        }
    }
}

pub fn to_json<T: Serialize>(value: &T) -> String {
    within_latin_1(&serde_json::to_string(value).expect("stored values are plain data"))
}

/// Hands each part of a JSON object to `take`, and adds up what that leaves out. Nothing is built
/// of a part that nobody knows.
pub fn take_parts(object: &str, take: &mut dyn FnMut(&str, &RawValue) -> usize) -> usize {
    let Ok(parts) = serde_json::from_str::<BTreeMap<String, &RawValue>>(object) else { return 1 };
    parts.iter().map(|(name, part)| take(name, part)).sum()
}
