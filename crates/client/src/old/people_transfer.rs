//! People and their rules in a file of Export all.

use pyk_game::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::own_rules::{MOST_RULE_SETS, OwnRules};
use super::person::Person;
use super::{MOST_PEOPLE, People};
use crate::world::{Store, StoreFault};

/// People and their names, removed people included. A family has far fewer.
const MOST_READ: usize = 2 * MOST_PEOPLE;

impl People {
    /// Nothing, if the games' own names say it all.
    pub fn export(&self) -> Option<Value> {
        let has_news = !self.rule_sets.entries.is_empty()
            || self.people.entries.iter().any(|person| person.changed > 0);
        let (people, rules) = (self.people.to_json(), self.rule_sets.to_json());
        has_news.then(|| json!({ "people": people, "rules": rules }))
    }

    /// Takes in what `export` gave on any device, and skips what it cannot read. Of two accounts
    /// of one person, the one that was changed later holds.
    pub fn import(
        &mut self,
        file: &Value,
        now: Timestamp,
        store: &dyn Store,
    ) -> Result<(), StoreFault> {
        for person in readable::<Person>(&file["people"]) {
            if person.names.len() <= MOST_READ {
                self.take_in(person);
            }
        }
        self.join_namesakes();
        self.index();
        self.secure_names(now);
        for own in readable::<OwnRules>(&file["rules"]) {
            let sets = &mut self.rule_sets.entries;
            if sets.len() < MOST_RULE_SETS && !sets.iter().any(|other| other.clashes_with(&own)) {
                sets.push(own);
            }
        }
        self.save(store).and_then(|()| self.save_rule_sets(store))
    }

    /// Whoever had one of the same names from the same time on is the same person.
    fn take_in(&mut self, person: Person) {
        let names = person.names.clone();
        let is_same = |other: &Person| {
            other.names.iter().any(|theirs| names.iter().any(|name| name.is_same(theirs)))
        };
        if self.has_room() || self.people.entries.iter().any(is_same) {
            self.people.entries.push(person);
            self.join(is_same);
        }
    }

    fn join_namesakes(&mut self) {
        let keys: Vec<String> = self.all().map(|person| person.name.key.clone()).collect();
        for key in keys {
            self.join(|person| !person.removed && person.name.key == key);
        }
    }

    /// Makes one person of those who match, in the place of the first.
    fn join(&mut self, matches: impl Fn(&Person) -> bool) {
        let people = &mut self.people.entries;
        let Some(first) = people.iter().position(&matches) else { return };
        let doubles: Vec<Person> = people.extract_if(first + 1.., |other| matches(other)).collect();
        for mut double in doubles {
            let kept = &mut people[first];
            if double.changed > kept.changed {
                std::mem::swap(kept, &mut double);
                std::mem::swap(&mut kept.names, &mut double.names);
            }
            kept.absorb(double);
        }
    }
}

fn readable<T: DeserializeOwned>(list: &Value) -> impl Iterator<Item = T> {
    let values = list.as_array().into_iter().flatten().take(MOST_READ);
    values.filter_map(|value| T::deserialize(value).ok())
}
