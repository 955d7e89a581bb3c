//! A list under one key of the store, which keeps what it cannot read.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::data::store::Store;

fn entries(store: &Store, key: &str) -> Vec<Box<RawValue>> {
    store.read(key).unwrap_or_default()
}

pub fn read<T: DeserializeOwned>(store: &Store, key: &str) -> Vec<T> {
    entries(store, key).iter().filter_map(|entry| serde_json::from_str(entry.get()).ok()).collect()
}

/// The list to store for `values`. An entry that has not changed stays as it was written, and so
/// does one that is damaged or from a newer version.
pub fn updated<T>(store: &Store, key: &str, values: &[T]) -> Vec<Box<RawValue>>
where
    T: Serialize + DeserializeOwned + PartialEq,
{
    let read = |entry: Box<RawValue>| (serde_json::from_str::<T>(entry.get()).ok(), entry);
    let stored: Vec<_> = entries(store, key).into_iter().map(read).collect();
    let written = values.iter().filter_map(|value| {
        let same = stored.iter().find(|(stored, _)| stored.as_ref() == Some(value));
        same.map(|(_, entry)| entry.clone()).or_else(|| serde_json::value::to_raw_value(value).ok())
    });
    let unreadable = stored.iter().filter(|(value, _)| value.is_none());
    written.chain(unreadable.map(|(_, entry)| entry.clone())).collect()
}
