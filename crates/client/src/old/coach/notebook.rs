//! Small facts in the store, as JSON under one key each, so that damage to one spoils no other.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::context::Context;
use crate::data::store::{Store, within_latin_1};
use crate::news::News;
use crate::notice::CoachNotice;
use crate::world::StoreFault;

const DAMAGED_KEYS: &str = "damaged:";

pub trait Entry: Clone + Serialize + DeserializeOwned {
    /// What the keys of these entries begin with. The rest of a key is the entry's name.
    const KEYS: &str;

    /// Joins what another tab or device knows under the same name.
    fn merge(self, other: Self) -> Self;
}

pub fn read<T: Entry>(store: &Store, name: &str) -> Option<T> {
    serde_json::from_str(&store.get(&key::<T>(name))?).ok()
}

/// Merges `entry` into what is stored. A value that cannot be read is set aside.
pub fn write<T: Entry>(store: &Store, name: &str, entry: T) -> Result<(), StoreFault> {
    let key = key::<T>(name);
    let merged = match store.get(&key).map(|text| serde_json::from_str::<T>(&text)) {
        None => entry,
        Some(Ok(stored)) => stored.merge(entry),
        Some(Err(_)) => store.rename(&key, &format!("{DAMAGED_KEYS}{key}")).map(|()| entry)?,
    };
    let json = serde_json::to_string(&merged).expect("an entry is plain data");
    store.set(&key, &within_latin_1(&json))
}

pub fn key<T: Entry>(name: &str) -> String {
    format!("{}{name}", T::KEYS)
}

/// All entries of one kind, by name.
pub struct Notebook<T>(BTreeMap<String, T>);

impl<T: Entry> Notebook<T> {
    pub fn load(store: &Store, keys: &[String]) -> Self {
        let names = keys.iter().filter_map(|key| key.strip_prefix(T::KEYS));
        Self(names.filter_map(|name| Some((name.to_owned(), read(store, name)?))).collect())
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(name, entry)| (name.as_str(), entry))
    }

    pub fn add(&mut self, cx: &mut Context, name: &str, entry: T) {
        let merged = self.0.remove(name).into_iter().rfold(entry, |new, old| old.merge(new));
        self.0.insert(name.to_owned(), merged.clone());
        if write(&cx.world.store, name, merged).is_err() {
            cx.tell(CoachNotice::NotSaved);
        }
    }

    pub fn remove(&mut self, store: &Store, name: &str) {
        self.0.remove(name);
        store.remove(&key::<T>(name));
    }

    /// Follows a change to `key` that was made elsewhere.
    pub fn refresh(&mut self, store: &Store, key: &str) {
        let Some(name) = key.strip_prefix(T::KEYS) else { return };
        self.0.remove(name);
        self.0.extend(read(store, name).map(|entry| (name.to_owned(), entry)));
    }
}

/// Adds the entries of one kind to `all`, under their keys.
pub fn export<T: Entry>(store: &Store, keys: &[String], all: &mut Map<String, Value>) {
    for (name, entry) in Notebook::<T>::load(store, keys).0 {
        all.extend(serde_json::to_value(entry).map(|value| (key::<T>(&name), value)));
    }
}

/// Merges in the entries of one kind that `all` holds, and tells how many could be read.
pub fn import<T: Entry>(cx: &mut Context, all: &Map<String, Value>) -> Result<usize, StoreFault> {
    let mut taken = 0;
    for (key, value) in all {
        if let (Some(name), Ok(entry)) = (key.strip_prefix(T::KEYS), T::deserialize(value)) {
            cx.spread(News::Stored(key.clone()));
            write(&cx.world.store, name, entry)?;
            taken += 1;
        }
    }
    Ok(taken)
}
