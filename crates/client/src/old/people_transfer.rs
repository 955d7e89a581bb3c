//! People and their rules in a file of Export all.

use pyk_game::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::person::Person;
use super::{MOST_PEOPLE, People};
use crate::data::store::Store;
use crate::world::StoreFault;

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

    /// Takes in what `export` gave on any device, and adds to `left_out` what it cannot. Of two
    /// accounts of one person, the one that was changed later holds.
    pub fn import(
        &mut self,
        file: &Value,
        now: Timestamp,
        store: &Store,
        left_out: &mut usize,
    ) -> Result<(), StoreFault> {
        let is_unknown = |name: &&String| !["people", "rules"].contains(&name.as_str());
        *left_out += file.as_object().map_or(1, |lists| lists.keys().filter(is_unknown).count());
        *left_out += offer_each(&file["people"], |person| self.take_in(person));
        self.join_namesakes();
        self.index();
        self.secure_names(now);
        *left_out += offer_each(&file["rules"], |own| self.take_in_rules(own));
        self.save(store).and(self.save_rule_sets(store))
    }

    /// Whoever had one of the same names from the same time on is the same person.
    fn take_in(&mut self, person: Person) -> bool {
        if person.names.len() > MOST_READ {
            return false;
        }
        let names = person.names.clone();
        let is_same = |other: &Person| {
            other.names.iter().any(|theirs| names.iter().any(|name| name.is_same(theirs)))
        };
        let fits = person.removed || self.has_room() || self.people.entries.iter().any(is_same);
        if fits {
            self.people.entries.push(person);
            self.join(is_same);
        }
        fits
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

/// Offers each entry of `list` to `take`, and tells how many were not taken.
fn offer_each<T: DeserializeOwned>(list: &Value, mut take: impl FnMut(T) -> bool) -> usize {
    let Some(values) = list.as_array() else { return usize::from(!list.is_null()) };
    let is_taken = |value: &&Value| T::deserialize(*value).is_ok_and(&mut take);
    values.len() - values.iter().take(MOST_READ).filter(is_taken).count()
}
