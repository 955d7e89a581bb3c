//! Adding, renaming, merging and removing people. Each change begins from what is stored, so that
//! two tabs do not undo each other.

use std::collections::HashSet;

use pyk_game::{Animal, Name, Person, PersonId, Seat};
use serde_json::value::RawValue;

use super::member::{Helpers, Member, NameInUse, StoredName};
use super::{PEOPLE_KEY, People, READY_MADE_KEY, list};

/// Past this, a name in a game still counts as one person, who is just not remembered.
pub const MOST_PEOPLE: usize = 200;

/// Why a name cannot be given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    NoName,
    TooLong,
    /// This person is called so. They may have been removed.
    Taken(PersonId, Name),
    /// The newcomer is not the person who is called so.
    NeedsAnother(Name),
    /// A kind of game is called so, in some language.
    TakenByKind(Name),
    /// Other rules go by this name.
    TakenByRules(Name),
    TooManyPeople,
    TooManyRuleSets,
}

pub(super) fn label(text: &str) -> Result<StoredName, Objection> {
    Name::new(text).map_err(|_| Objection::TooLong)?.try_into().map_err(|_| Objection::NoName)
}

impl People {
    /// The first of the faces that the fewest have.
    pub fn free_face(&self) -> Animal {
        let wearers = |face: &Animal| self.all().filter(|member| member.face() == *face).count();
        Animal::ALL.into_iter().min_by_key(wearers).unwrap_or(Animal::Fox)
    }

    /// Someone new. A removed person's name is free only if the player says that it `is_another`.
    pub fn add(
        &mut self,
        name: &str,
        face: Animal,
        is_another: bool,
    ) -> Result<PersonId, Objection> {
        self.reload();
        self.take_on(self.owner_id);
        let label = label(name)?;
        if let Some(other) = self.called(&label.key).filter(|other| !(other.removed && is_another))
        {
            return Err(Objection::Taken(other.id(), other.name().clone()));
        }
        if !self.has_room() {
            return Err(Objection::TooManyPeople);
        }
        let id = self.push(None, label, face).id();
        self.change(id, &|_| {});
        Ok(id)
    }

    pub fn rename(&mut self, id: PersonId, name: &str) -> Result<(), Objection> {
        self.reload();
        let label = label(name)?;
        // A namesake may have come with a game, and must not keep them from mending their spelling.
        let is_theirs = self.get(id).is_some_and(|member| member.key() == label.key);
        if let Some(other) = self.called(&label.key).filter(|other| !is_theirs && !other.removed) {
            return Err(Objection::Taken(other.id(), other.name().clone()));
        }
        let in_use = (!is_theirs).then(|| self.use_from_now(&label));
        self.change(id, &|member| {
            member.id =
                Some(member.id()).filter(|_| member.id.is_some() || member.names.is_empty());
            member.name = label.clone();
            member.names.extend(in_use.clone());
        });
        Ok(())
    }

    pub fn set_face(&mut self, id: PersonId, face: Animal) {
        self.reload();
        self.change(id, &|member| member.wear(face));
    }

    pub fn set_little(&mut self, id: PersonId, is_little: bool) {
        self.reload();
        self.change(id, &|member| member.little = is_little);
    }

    pub(in crate::data) fn set_helpers(&mut self, id: PersonId, helpers: Helpers) {
        self.reload();
        self.change(id, &|member| (member.helpers, member.has_chosen_helpers) = (helpers, true));
    }

    pub fn set_removed(&mut self, id: PersonId, is_removed: bool) {
        self.reload();
        self.change(id, &|member| member.removed = is_removed);
    }

    /// Gives the games of `double` to `kept`, until they are [split](Self::split).
    pub fn merge(&mut self, double: PersonId, kept: PersonId) {
        self.reload();
        if self.get(kept).is_some_and(|heir| heir.id() != double) {
            self.take_on(kept);
            self.change(double, &|member| member.merged_into = Some(kept));
        }
    }

    pub fn split(&mut self, double: PersonId) {
        self.reload();
        self.change(double, &|member| member.merged_into = None);
    }

    /// Remembers those who sit at these tables and are not known yet.
    pub(in crate::data) fn meet(&mut self, tables: &mut dyn Iterator<Item = Vec<&Seat>>) {
        self.owner.keep();
        if !self.changed_lists().is_empty() {
            self.reload();
        }
        let (mut met, known) = (HashSet::new(), self.members.len());
        for table in tables {
            for person in table.iter().filter_map(|seat| seat.person()) {
                if met.insert(person) && self.has_room() {
                    self.adopt(person, &table);
                }
            }
        }
        if self.members.len() > known {
            // They are met again on the next visit, so a refusal loses nothing.
            for (key, list) in self.changed_lists() {
                self.store.write_if_room(key, &list);
            }
        }
    }

    /// A stranger with the name of someone here is taken for them, unless the two have met. Those
    /// who are ready-made on other devices are not remembered.
    fn adopt(&mut self, person: &Person, table: &[&Seat]) {
        if person.is_ready_made() {
            return person.id.into_iter().for_each(|id| self.take_on(id));
        }
        let Ok(label) = StoredName::try_from(person.name.clone()) else { return };
        let is_known = match person.id {
            Some(id) => self.places.contains_key(&id),
            None => self.holders.contains_key(&label.key),
        };
        if is_known || person.id.is_some_and(|id| self.get(id).is_some()) {
            return;
        }
        let ids = || table.iter().filter_map(|seat| self.get(seat.person()?.id?)).map(Member::id);
        let namesake = self.called(&label.key).filter(|one| !one.is_ready_made()).map(Member::id);
        let namesake = namesake.filter(|&namesake| ids().all(|id| id != namesake));
        // If it is free, they keep the face that they had as a stranger.
        let usual = Animal::suiting(&label.key);
        let is_worn = self.all().any(|member| member.face() == usual);
        let face = person.face.unwrap_or_else(|| if is_worn { self.free_face() } else { usual });
        self.push(person.id, label, face).merged_into = namesake;
    }

    pub(super) fn has_room(&self) -> bool {
        self.all().filter(|one| !one.is_ready_made()).count() < MOST_PEOPLE
            && self.members.len() < 2 * MOST_PEOPLE
    }

    fn use_from_now(&self, name: &StoredName) -> NameInUse {
        let last = self.holders.get(&name.key).into_iter().flatten().map(|&(since, _)| since).max();
        let since = last.map_or(0, |last| self.clock.now().millis().max(last.saturating_add(1)));
        NameInUse { name: name.clone(), since }
    }

    fn push(&mut self, id: Option<PersonId>, name: StoredName, face: Animal) -> &mut Member {
        let place = self.members.len();
        let names = vec![self.use_from_now(&name)];
        self.members.push(Member { names, ..Member::new(id, name, face) });
        self.index();
        &mut self.members[place]
    }

    fn change(&mut self, id: PersonId, change: &dyn Fn(&mut Member)) {
        self.take_on(id);
        if let Some(&place) = self.places.get(&id) {
            let member = &mut self.members[place];
            change(member);
            member.changed = self.clock.now().millis().max(member.changed.saturating_add(1));
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        self.owner.keep();
        for (key, list) in self.changed_lists() {
            self.store.write(key, &list);
        }
        self.index();
    }

    /// What to write, under each key whose members are not as they are stored.
    fn changed_lists(&self) -> Vec<(&'static str, Vec<Box<RawValue>>)> {
        let (ready_made, named): (Vec<_>, Vec<_>) =
            self.members.iter().cloned().partition(Member::is_ready_made);
        let lists = [(PEOPLE_KEY, named), (READY_MADE_KEY, ready_made)].into_iter();
        let changed =
            lists.filter(|(key, members)| list::read::<Member>(&self.store, key) != *members);
        changed.map(|(key, members)| (key, list::updated(&self.store, key, &members))).collect()
    }
}
