//! Adding, renaming, merging and removing people. Nothing here is stored until `save`.

use pyk_game::{Name, Seat, Timestamp};

use super::People;
use super::face::Animal;
use super::person::{Helper, Helpers, Label, Person, PersonId, Tenure};
use crate::data::store::Store;
use crate::world::StoreFault;

/// Past this, a name in a game still counts as one person, who is just not remembered.
pub const MOST_PEOPLE: usize = 200;

/// Why a name cannot be given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    NoName,
    TooLong,
    /// Someone else is called this.
    Taken(Name),
    /// Other rules are kept under this name.
    TakenByRules(Name),
    TooManyPeople,
    TooManyRuleSets,
}

pub(super) fn label(text: &str) -> Result<Label, Objection> {
    Label::new(&Name::new(text).map_err(|_| Objection::TooLong)?).ok_or(Objection::NoName)
}

impl People {
    pub(crate) fn save(&self, store: &Store) -> Result<(), StoreFault> {
        self.people.save(store)
    }

    /// The first of the faces that the fewest have.
    pub fn free_face(&self) -> Animal {
        let wearers = |animal: &Animal| self.all().filter(|p| p.animal() == *animal).count();
        Animal::ALL.into_iter().min_by_key(wearers).unwrap_or(Animal::Fox)
    }

    /// Remembers the person in `seat`, and tells whether they were new.
    pub(crate) fn adopt(&mut self, seat: &Seat) -> bool {
        let Seat::Person(name) = seat else { return false };
        let is_new = !self.holders.contains_key(&name.key()) && self.has_room();
        let Some(label) = is_new.then(|| Label::new(name)).flatten() else { return false };
        // If it is free, they keep the face that they had as a stranger.
        let usual = Animal::suiting(&label.key);
        let is_worn = self.all().any(|person| person.animal() == usual);
        self.push(label, if is_worn { self.free_face() } else { usual }, Timestamp::default());
        true
    }

    /// Someone new, or else whoever has that name, who comes back if they were removed.
    pub(crate) fn add(
        &mut self,
        name: &str,
        face: Animal,
        now: Timestamp,
    ) -> Result<PersonId, Objection> {
        let label = label(name)?;
        let Some(id) = self.called(&label).map(Person::id) else {
            let has_room = self.has_room();
            return has_room.then(|| self.push(label, face, now)).ok_or(Objection::TooManyPeople);
        };
        self.change(id, now, |person| person.removed = false);
        self.secure_names(now);
        Ok(id)
    }

    pub(crate) fn rename(
        &mut self,
        id: PersonId,
        name: &str,
        now: Timestamp,
    ) -> Result<(), Objection> {
        let label = label(name)?;
        if let Some(other) = self.called(&label).filter(|p| p.id() != id && !p.removed) {
            return Err(Objection::Taken(other.name()));
        }
        self.change(id, now, |person| person.name = label);
        self.secure_names(now);
        Ok(())
    }

    pub(crate) fn set_face(&mut self, id: PersonId, face: Animal, now: Timestamp) {
        self.change(id, now, |person| person.face = face.name().to_owned());
    }

    pub(crate) fn set_helper(&mut self, id: PersonId, helper: Helper, on: bool, now: Timestamp) {
        self.change(id, now, |person| *person.helpers.switch(helper) = on);
    }

    pub(crate) fn remove(&mut self, id: PersonId, now: Timestamp) {
        self.change(id, now, |person| person.removed = true);
    }

    /// Gives the games of `double` to `kept`.
    pub(crate) fn merge(&mut self, double: PersonId, kept: PersonId, now: Timestamp) {
        let place = self.people.entries.iter().position(|person| person.id() == double);
        if let Some(place) = place.filter(|_| double != kept && self.get(kept).is_some()) {
            let double = self.people.entries.remove(place);
            self.change(kept, now, |person| person.absorb(double));
        }
    }

    /// Makes everyone's name theirs in the games begun from `now` on.
    pub(super) fn secure_names(&mut self, now: Timestamp) {
        for (place, person) in self.people.entries.iter_mut().enumerate() {
            let since = match self.holders.get(&person.name.key).and_then(|all| all.last()) {
                _ if person.removed => continue,
                Some(&(_, holder)) if holder == place => continue,
                Some(&(since, _)) => now.millis().max(since.saturating_add(1)),
                None => 0,
            };
            person.names.push(Tenure { name: person.name.clone(), since });
        }
        self.index();
    }

    pub(super) fn has_room(&self) -> bool {
        self.all().count() < MOST_PEOPLE
    }

    /// Whoever is called this today, someone who is here before someone who was removed.
    fn called(&self, label: &Label) -> Option<&Person> {
        let namesakes = self.people.entries.iter().filter(|person| person.name.key == label.key);
        namesakes.min_by_key(|person| person.removed)
    }

    fn push(&mut self, name: Label, face: Animal, now: Timestamp) -> PersonId {
        let place = self.people.entries.len();
        self.people.entries.push(Person {
            name,
            names: Vec::new(),
            face: face.name().to_owned(),
            helpers: Helpers::default(),
            removed: false,
            changed: now.millis(),
            newer: serde_json::Map::new(),
        });
        self.secure_names(now);
        self.people.entries[place].id()
    }

    fn change(&mut self, id: PersonId, now: Timestamp, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.people.entries.iter_mut().find(|person| person.id() == id) {
            change(person);
            person.changed = now.millis();
        }
        self.index();
    }
}
