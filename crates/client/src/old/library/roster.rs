//! Who is who across games.

use std::collections::HashMap;

use pyk_bot::Level;
use pyk_game::Seat;
use pyk_game::coach::Summary;
use pyk_rules::Colour;

use crate::people::{Face, Identity, People, Person, PersonId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    /// By today's name.
    Named(String),
    /// Whoever gave no name and was the only person in the game.
    You,
    /// All the others who gave none, and those who were removed.
    Others,
    Bots,
    /// Within one game, the person without a name at this colour.
    Colour(Colour),
    /// Within one game, a bot at this colour.
    Bot(Colour, Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Portrait {
    pub who: Who,
    /// A group has none.
    pub face: Option<Face>,
}

/// One sitter of one game.
#[derive(Clone, Debug)]
pub struct Sitter {
    key: Key,
    portrait: Portrait,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Key {
    /// The same through every spelling, renaming and merger.
    Person(PersonId),
    Nameless(Who),
}

impl Sitter {
    /// As they are known within `game`.
    pub fn within(people: &People, game: &Summary, colour: Colour, seat: &Seat) -> Self {
        let today = people.sitter(seat, colour, game.created);
        match (people.identity(seat, colour, game.created), today.seat) {
            (Some(Identity::Person(id)), Seat::Person(name)) => {
                let portrait = Portrait { who: Who::Named(name.shown()), face: Some(today.face) };
                Self { key: Key::Person(id), portrait }
            }
            (_, Seat::Bot(level)) => Self::nameless(Who::Bot(colour, level), Some(today.face)),
            _ => Self::nameless(Who::Colour(colour), Some(today.face)),
        }
    }

    /// As they are known across games.
    pub fn across(people: &People, game: &Summary, colour: Colour, seat: &Seat) -> Self {
        if !seat.is_person() {
            return Self::nameless(Who::Bots, None);
        }
        let sitter = Self::within(people, game, colour, seat);
        let mut persons = game.stints.iter().filter(|stint| stint.seat.is_person());
        match sitter.key {
            Key::Person(id) if !people.get(id).is_some_and(Person::is_removed) => sitter,
            Key::Nameless(_)
                if persons.all(|one| one.colour == colour && one.seat.name().is_none()) =>
            {
                Self::nameless(Who::You, sitter.portrait.face)
            }
            Key::Person(_) | Key::Nameless(_) => Self::nameless(Who::Others, None),
        }
    }

    fn nameless(who: Who, face: Option<Face>) -> Self {
        Self { key: Key::Nameless(who.clone()), portrait: Portrait { who, face } }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// What one person made of a game that has a winner.
pub struct Outcome {
    pub sitter: Sitter,
    pub colours: Vec<Colour>,
    /// The best of their colours' places. While others play on, as it stands.
    pub place: usize,
}

impl Outcome {
    /// One for each person who gets a result of `game` and can be told from the others.
    pub fn all(people: &People, game: &Summary) -> Vec<Self> {
        let mut outcomes: Vec<Self> = Vec::new();
        for colour in game.credited.people().into_iter().filter(|_| game.winner().is_some()) {
            let sitter = Sitter::across(people, game, colour, &game.credited[colour]);
            let standing = game.standing(colour).filter(|_| sitter.portrait.who != Who::Others);
            let Some(place) = standing.map(|standing| standing.place) else { continue };
            match outcomes.iter_mut().find(|outcome| outcome.sitter.is(&sitter)) {
                Some(outcome) => {
                    outcome.colours.push(colour);
                    outcome.place = outcome.place.min(place);
                }
                None => outcomes.push(Self { sitter, colours: vec![colour], place }),
            }
        }
        outcomes
    }
}

/// How often someone came first, second, third and fourth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Places(pub [u32; 4]);

impl Places {
    pub(super) const fn add(&mut self, place: usize) {
        self.0[place - 1] += 1;
    }

    pub const fn wins(self) -> u32 {
        self.0[0]
    }

    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }
}

/// A count for each sitter, in the order in which they were first met.
#[derive(Debug, Default)]
pub struct Roster<T> {
    pub entries: Vec<(Portrait, T)>,
    numbers: HashMap<Key, usize>,
}

impl<T: Default> Roster<T> {
    pub fn number(&mut self, sitter: &Sitter) -> usize {
        *self.numbers.entry(sitter.key.clone()).or_insert_with(|| {
            self.entries.push((sitter.portrait.clone(), T::default()));
            self.entries.len() - 1
        })
    }

    pub fn entry(&mut self, sitter: &Sitter) -> &mut T {
        let number = self.number(sitter);
        &mut self.entries[number].1
    }
}
