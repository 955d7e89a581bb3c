//! A list under one key of the store, which keeps what it cannot read.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::data::store::{Store, within_latin_1};
use crate::world::StoreFault;

#[derive(Clone, Debug)]
pub struct List<T> {
    key: &'static str,
    pub entries: Vec<T>,
    /// Damaged, or from a newer version. They are written back as they came.
    unreadable: Vec<Value>,
}

impl<T: Serialize + DeserializeOwned> List<T> {
    pub fn load(store: &Store, key: &'static str) -> Self {
        let mut list = Self { key, entries: Vec::new(), unreadable: Vec::new() };
        let parse = |text: String| serde_json::from_str(&text).unwrap_or(vec![Value::String(text)]);
        for value in store.get(key).map(parse).unwrap_or_default() {
            match T::deserialize(&value) {
                Ok(entry) => list.entries.push(entry),
                Err(_) => list.unreadable.push(value),
            }
        }
        list
    }

    pub fn save(&self, store: &Store) -> Result<(), StoreFault> {
        store.set(self.key, &within_latin_1(&self.to_json().to_string()))
    }

    pub fn to_json(&self) -> Value {
        let entries = self.entries.iter().filter_map(|entry| serde_json::to_value(entry).ok());
        entries.chain(self.unreadable.iter().cloned()).collect()
    }
}
