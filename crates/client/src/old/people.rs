//! The people who play on this device.
//!
//! A game holds only names, so that it opens anywhere. Whose a name was when a game began is kept
//! here, and so nobody's games are touched when they are renamed, merged or removed.

mod changes;
mod face;
mod list;
mod own_rules;
mod person;
mod transfer;

use std::collections::HashMap;

use pyk_bot::Level;
use pyk_game::{Game, GameId, Name, Seat, Seats, Timestamp};
use pyk_rules::Colour;

pub use self::changes::{MOST_PEOPLE, Objection};
pub use self::face::{Animal, Face, Mood};
use self::list::List;
pub use self::own_rules::{MOST_RULE_SETS, OwnRules};
pub use self::person::{Helper, Helpers, Person, PersonId};
use crate::data::store::Store;
use crate::world::StoreFault;

const PEOPLE_KEY: &str = "people";
const RULES_KEY: &str = "people:rules";
const CHILDREN_KEY: &str = "people:children";

/// Who sat in a seat, the same in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Identity {
    Person(PersonId),
    /// Someone without a name, known only by their colour.
    Guest(Colour),
    Bot(Level),
}

/// A seat as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sitter {
    pub colour: Colour,
    /// With today's name.
    pub seat: Seat,
    pub face: Face,
}

#[derive(Clone, Debug)]
pub struct People {
    people: List<Person>,
    rule_sets: List<OwnRules>,
    /// The ids of the games that were begun for small children, the latest last.
    children_games: List<String>,
    /// For the key of each name: since when it was whose, in order.
    holders: HashMap<String, Vec<(u64, usize)>>,
    revision: u64,
}

impl People {
    pub(crate) fn load(store: &Store) -> Self {
        let mut people = Self {
            people: List::load(store, PEOPLE_KEY),
            rule_sets: List::load(store, RULES_KEY),
            children_games: List::load(store, CHILDREN_KEY),
            holders: HashMap::new(),
            revision: 0,
        };
        people.index();
        people
    }

    pub(crate) fn has_key(key: &str) -> bool {
        [PEOPLE_KEY, RULES_KEY, CHILDREN_KEY].contains(&key)
    }

    /// Takes up what another tab has stored.
    pub(crate) fn reload(&mut self, store: &Store) {
        self.restore(Self::load(store));
    }

    pub(crate) fn restore(&mut self, other: Self) {
        *self = Self { revision: self.revision + 1, ..other };
    }

    /// Grows with every change, so that what is worked out from people can be kept.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// Everyone who has not been removed, in the order in which they came.
    pub fn all(&self) -> impl Iterator<Item = &Person> {
        self.people.entries.iter().filter(|person| !person.is_removed())
    }

    /// Also someone who was removed.
    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.people.entries.iter().find(|person| person.id() == id)
    }

    /// Who sits in `seat` of a game that began at `created`, if they are remembered.
    pub fn person(&self, seat: &Seat, created: Timestamp) -> Option<&Person> {
        let Seat::Person(name) = seat else { return None };
        self.holder(&name.key(), created).map(|place| &self.people.entries[place])
    }

    /// Who sits at `colour` in a game that began at `created`, unless the seat is empty.
    pub fn identity(&self, seat: &Seat, colour: Colour, created: Timestamp) -> Option<Identity> {
        Some(match seat {
            Seat::Empty => return None,
            Seat::Bot(level) => Identity::Bot(*level),
            Seat::Person(_) if seat.name().is_none() => Identity::Guest(colour),
            Seat::Person(name) => {
                let known = self.person(seat, created).map(Person::id);
                Identity::Person(known.unwrap_or_else(|| PersonId::of(&name.key(), 0)))
            }
        })
    }

    /// Today's name and face of whoever sits at `colour` in a game that began at `created`.
    pub fn sitter(&self, seat: &Seat, colour: Colour, created: Timestamp) -> Sitter {
        match self.person(seat, created) {
            Some(person) => Sitter { colour, seat: person.seat(), face: person.face() },
            None => Sitter { colour, seat: seat.clone(), face: Face::of_stranger(seat, colour) },
        }
    }

    /// The seats of a game that began at `created`, with the names that its people have today.
    pub fn named(&self, seats: &Seats, created: Timestamp) -> Seats {
        Seats(Colour::ALL.map(|colour| self.sitter(&seats[colour], colour, created).seat))
    }

    /// The face of a seat that has today's name.
    pub fn face(&self, seat: &Seat, colour: Colour) -> Face {
        let Seat::Person(name) = seat else { return Face::of_stranger(seat, colour) };
        let latest = self.holders.get(&name.key()).and_then(|holders| holders.last());
        let known = latest.map(|&(_, place)| self.people.entries[place].face());
        known.unwrap_or_else(|| Face::of_stranger(seat, colour))
    }

    /// The own helpers of whoever sits at `colour`. The table adds the device's settings.
    pub fn helpers(&self, game: &Game, colour: Colour) -> Helpers {
        let seat = &game.seats()[colour];
        if seat.is_person() && self.is_for_children(game.id()) {
            return Helpers::ALL_ON;
        }
        self.person(seat, game.created()).map(Person::helpers).unwrap_or_default()
    }

    pub(crate) fn is_for_children(&self, game: GameId) -> bool {
        self.children_games.entries.iter().any(|id| GameId::parse(id) == Some(game))
    }

    pub(crate) fn mark_for_children(
        &mut self,
        game: GameId,
        is_marked: bool,
        store: &Store,
    ) -> Result<(), StoreFault> {
        let (games, id) = (&mut self.children_games.entries, game.to_string());
        games.retain(|other| *other != id);
        games.extend(is_marked.then_some(id));
        self.children_games.save(store)
    }

    /// A name by which a game that began at `created` knows this person, today's if that will do.
    pub(crate) fn name_in(&self, id: PersonId, created: Timestamp) -> Option<Name> {
        let person = self.get(id)?;
        let is_theirs = |name: &Name| {
            self.holder(&name.key(), created).map(|at| self.people.entries[at].id()) == Some(id)
        };
        [person.name()].into_iter().chain(person.former_names()).find(is_theirs)
    }

    /// A name is its first holder's from the beginning of time.
    fn holder(&self, key: &str, moment: Timestamp) -> Option<usize> {
        let holders = self.holders.get(key)?;
        let then = holders.iter().rfind(|&&(since, _)| since <= moment.millis());
        then.or(holders.first()).map(|&(_, place)| place)
    }

    fn index(&mut self) {
        self.holders.clear();
        for (place, person) in self.people.entries.iter().enumerate() {
            for tenure in &person.names {
                self.holders.entry(tenure.key()).or_default().push((tenure.since, place));
            }
        }
        self.holders.values_mut().for_each(|holders| holders.sort_unstable());
        self.revision += 1;
    }
}
