//! The people who play on this device.
//!
//! A game names each of its people by an id, so nobody's games are touched when they are renamed,
//! merged or removed. Records from before format 3 have only names: for them, each member keeps
//! which names were theirs, and since when.

mod changes;
mod list;
mod member;
mod own_rules;
mod ready_made;
mod transfer;

use std::collections::HashMap;
use std::rc::Rc;

use pyk_game::{Animal, Game, Person, PersonId, Seat, Seats, Timestamp};

pub use self::changes::{MOST_PEOPLE, Objection};
pub use self::member::{Helper, Helpers, Member};
pub use self::own_rules::{MOST_RULE_SETS, OwnRules};
pub(super) use self::transfer::PeopleFile;
use super::change::{Change, Changes};
use super::owner::OwnerId;
use super::store::Store;
use crate::language::Language;
use crate::world::Clock;

const PEOPLE_KEY: &str = "people";
/// Members for whom no name was typed. They are kept apart, where an older version leaves them alone.
const READY_MADE_KEY: &str = "people:readyMade";
const RULES_KEY: &str = "people:rules";

pub struct People {
    members: Vec<Member>,
    /// Ready-made people who are no members yet.
    waiting: Vec<Member>,
    /// That of their names.
    language: Language,
    owner: OwnerId,
    /// As it was when the members were read.
    owner_id: PersonId,
    rule_sets: Vec<OwnRules>,
    /// Every id that a member goes by, with their place.
    places: HashMap<PersonId, usize>,
    /// For the key of each name: since when it was whose.
    holders: HashMap<String, Vec<(u64, usize)>>,
    store: Rc<Store>,
    clock: Rc<dyn Clock>,
    changes: Changes,
}

impl People {
    pub(super) fn load(
        store: Rc<Store>,
        owner: OwnerId,
        clock: Rc<dyn Clock>,
        changes: Changes,
    ) -> Self {
        let mut people = Self {
            members: Vec::new(),
            waiting: Vec::new(),
            language: Language::default(),
            owner_id: owner.get(),
            owner,
            rule_sets: Vec::new(),
            places: HashMap::new(),
            holders: HashMap::new(),
            store,
            clock,
            changes,
        };
        people.reload();
        people
    }

    /// Everyone who is neither removed nor merged into another: the owner, and then the others in the
    /// order in which they came.
    pub fn all(&self) -> impl Iterator<Item = &Member> {
        let owner = self.owner();
        let is_other = move |member: &&Member| member.is_present() && !std::ptr::eq(*member, owner);
        std::iter::once(owner).chain(self.members.iter().filter(is_other))
    }

    /// Whoever has the games of this id today. They may have been removed.
    pub fn get(&self, id: PersonId) -> Option<&Member> {
        let member = self.places.get(&id).map(|&place| self.heir(place));
        member.or_else(|| self.waiting.iter().find(|one| one.id() == id))
    }

    /// Those who were merged into this person, and can be split off again.
    pub fn merged_into(&self, id: PersonId) -> impl Iterator<Item = &Member> {
        let is_theirs = move |member: &&Member| {
            member.merged_into.is_some() && self.get(member.id()).is_some_and(|to| to.id() == id)
        };
        self.members.iter().filter(is_theirs)
    }

    /// A person of a game that began at `created`, with the id, name and face that they have today.
    /// Everyone in a stored game has an id then, remembered or not.
    pub fn today(&self, person: &Person, created: Timestamp) -> Person {
        let identified = self.identified(person, created);
        match identified.id.and_then(|id| self.get(id)) {
            Some(member) => Person { is_little: person.is_little, ..member.person() },
            None if identified.id.is_some() && identified.name.key().is_empty() => {
                let face = identified.face.unwrap_or(Animal::Fox);
                Person { name: face.called(self.language.tag()), face: Some(face), ..identified }
            }
            None => identified,
        }
    }

    pub fn seat_today(&self, seat: &Seat, created: Timestamp) -> Seat {
        seat.person()
            .map_or_else(|| seat.clone(), |person| Seat::Person(self.today(person, created)))
    }

    pub fn seats_today(&self, seats: &Seats, created: Timestamp) -> Seats {
        self.tell_apart(Seats(seats.0.each_ref().map(|seat| self.seat_today(seat, created))))
    }

    /// The seats for a new game, as today. The place of anyone who is nameless or was removed goes to
    /// the owner, or else to someone ready-made.
    pub fn present(&self, seats: &Seats) -> Seats {
        let mut present = Seats(seats.0.each_ref().map(|seat| {
            let Some(person) = seat.person() else { return seat.clone() };
            let by_name = || self.last_called(&person.name.key());
            match person.id.or_else(by_name).and_then(|id| self.get(id)) {
                Some(member) if !member.is_removed() => member.seat(),
                None if seat.name().is_some() => seat.clone(),
                Some(_) | None => Seat::Person(Person::default()),
            }
        }));
        for colour in present.people() {
            if present[colour].name().is_none() {
                let owner = Some(self.owner()).filter(|owner| !Self::sits(owner, &present));
                present[colour] = owner.unwrap_or_else(|| self.next_ready_made(&present)).seat();
            }
        }
        present
    }

    /// Writes everyone's id, and today's name and face, into a game that is played or handed on.
    /// A merged person keeps their own, so that the two can be split again.
    pub fn identify(&self, game: &mut Game) {
        let created = game.created();
        game.update_people(|person| {
            *person = self.identified(person, created);
            let member = person.id.and_then(|id| self.places.get(&id)).map(|&at| &self.members[at]);
            let today = member.map_or_else(|| self.today(person, created), Member::person);
            (person.name, person.face) = (today.name, today.face);
        });
    }

    /// A name is its first holder's from the beginning of time.
    fn identified(&self, person: &Person, created: Timestamp) -> Person {
        let by_name = || {
            let key = Some(person.name.key()).filter(|key| !key.is_empty())?;
            let holders = || self.holders.get(&key).into_iter().flatten();
            let then = holders().filter(|&&(since, _)| since <= created.millis()).max();
            let holder = then.or_else(|| holders().min());
            Some(holder.map_or(PersonId::of_first_name(&key, 0), |&(_, at)| self.members[at].id()))
        };
        Person { id: person.id.or_else(by_name), ..person.clone() }
    }

    /// Whoever is called this today, someone who is here before someone who was removed.
    fn called(&self, key: &str) -> Option<&Member> {
        let is_namesake = |member: &&Member| member.key() == key && member.merged_into.is_none();
        self.members.iter().filter(is_namesake).min_by_key(|member| member.is_removed())
    }

    /// Whoever is called this today, or else was the last to be.
    fn last_called(&self, key: &str) -> Option<PersonId> {
        let former = || self.holders.get(key)?.iter().max().map(|&(_, at)| &self.members[at]);
        self.called(key).or_else(former).map(Member::id)
    }

    fn heir(&self, place: usize) -> &Member {
        &self.members[self.line_of_heirs(place).last().unwrap_or(place)]
    }

    /// This place, and each that it was merged into. Bounded, since a file may hold a circle.
    fn line_of_heirs(&self, place: usize) -> impl Iterator<Item = usize> {
        let next = |&place: &usize| self.places.get(&self.members[place].merged_into?).copied();
        std::iter::successors(Some(place), next).take(self.members.len() + 1)
    }

    pub(super) fn follow(&mut self, key: &str) {
        if [PEOPLE_KEY, READY_MADE_KEY, RULES_KEY].contains(&key) {
            self.reload();
        }
    }

    pub(super) fn reload(&mut self) {
        self.owner_id = self.owner.get();
        self.rule_sets = list::read(&self.store, RULES_KEY);
        self.members = list::read(&self.store, PEOPLE_KEY);
        let mut ready_made: Vec<Member> = list::read(&self.store, READY_MADE_KEY);
        // Whoever takes a name is in both lists between two writes.
        ready_made.retain(|one| self.members.iter().all(|named| named.id != one.id));
        self.members.append(&mut ready_made);
        self.index();
    }

    fn index(&mut self) {
        self.places.clear();
        self.holders.clear();
        for (place, member) in self.members.iter().enumerate() {
            for in_use in &member.names {
                self.places.entry(in_use.id()).or_insert(place);
                self.holders
                    .entry(in_use.key().to_owned())
                    .or_default()
                    .push((in_use.since, place));
            }
            self.places.insert(member.id(), place);
        }
        self.line_up_those_who_wait();
        self.changes.note(Change::People);
    }
}
