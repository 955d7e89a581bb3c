//! What the first screen remembers beside the set-up in the settings, under one key each.

use pyk_game::{Name, Seat, Seats};
use pyk_rules::Rules;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::WINS_NEEDED;
use crate::data::store::{Store, within_latin_1};
use crate::world::StoreFault;

const KEYS: &str = "lobby:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// Every bot plays gently and everyone has all the helpers, whatever the set-up says.
    pub for_children: bool,
    pub wins_needed: u8,
    /// The last mix of rules that had no name.
    pub mix: Option<Rules>,
    pub before_two_sets: Option<Seats>,
    /// The last person at each colour.
    pub regulars: Seats,
}

impl Choices {
    pub fn load(store: &Store) -> Self {
        Self {
            for_children: read(store, "children").unwrap_or(false),
            wins_needed: read(store, "wins").filter(|n| WINS_NEEDED.contains(n)).unwrap_or(1),
            mix: read(store, "mix"),
            before_two_sets: read(store, "beforeTwoSets").and_then(seats_of),
            regulars: read(store, "regulars").and_then(seats_of).unwrap_or_default(),
        }
    }

    pub fn has_key(key: &str) -> bool {
        key.starts_with(KEYS)
    }

    pub fn save_changes(&self, before: &Self, store: &Store) -> Result<(), StoreFault> {
        let entries = self.entries().into_iter().zip(before.entries());
        let changed = entries.filter(|(new, old)| new != old);
        store.set_all(changed.map(|((name, new), _)| (key(name), within_latin_1(&new.to_string()))))
    }

    fn entries(&self) -> [(&'static str, Value); 5] {
        [
            ("children", json!(self.for_children)),
            ("wins", json!(self.wins_needed)),
            ("mix", json!(self.mix)),
            ("beforeTwoSets", json!(self.before_two_sets.as_ref().map(written))),
            ("regulars", json!(written(&self.regulars))),
        ]
    }
}

fn key(name: &str) -> String {
    format!("{KEYS}{name}")
}

fn read<T: DeserializeOwned>(store: &Store, name: &str) -> Option<T> {
    serde_json::from_str(&store.get(&key(name))?).ok()
}

fn written(seats: &Seats) -> (String, [&str; 4]) {
    (seats.to_string(), seats.0.each_ref().map(|seat| seat.name().unwrap_or_default()))
}

fn seats_of((kinds, names): (String, [String; 4])) -> Option<Seats> {
    let mut seats: Seats = kinds.parse().ok()?;
    for (seat, name) in seats.0.iter_mut().zip(names).filter(|(seat, _)| seat.is_person()) {
        *seat = Seat::Person(Name::new(&name).ok()?);
    }
    Some(seats)
}
