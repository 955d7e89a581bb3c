//! Who is who across games.

use std::collections::HashMap;

use pyk_bot::Level;
use pyk_game::coach::Summary;
use pyk_game::{PersonId, Seat};
use pyk_rules::Colour;

use crate::components::face::Face;
use crate::data::people::{Member, People};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// By today's name.
    Named(String),
    /// Someone who is ready-made on another device, where a name may be in use that is also here.
    Visitor(String),
    /// Those who were removed.
    Others,
    Bots,
    /// Within one game, a bot, after so many others of its level.
    Bot(Level, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portrait {
    pub who: Who,
    /// A group has none.
    pub face: Option<Face>,
    /// The same through every spelling, renaming and merger.
    id: Option<PersonId>,
}

impl Portrait {
    /// Whoever sits in `seat`, as they are known within `game`.
    pub(super) fn within(game: &Summary, colour: Colour, seat: &Seat, people: &People) -> Self {
        let mut seats = game.seats.clone();
        seats[colour] = seat.clone();
        let seats = people.seats_today(&seats, game.created);
        let who = match &seats[colour] {
            Seat::Person(person) => Who::Named(person.name.shown()),
            Seat::Bot(level) => Who::Bot(*level, seats.bots_before(colour)),
            Seat::Empty => Who::Others,
        };
        let id = seats[colour].person().and_then(|person| person.id);
        Self { who, face: Some(Face::at(&seats, colour)), id }
    }

    /// The same, as they are known across games.
    pub(super) fn across(game: &Summary, colour: Colour, seat: &Seat, people: &People) -> Self {
        let group = |who| Self { who, face: None, id: None };
        let seat = people.seat_today(seat, game.created);
        let Some(person) = seat.person() else { return group(Who::Bots) };
        if person.id.and_then(|id| people.get(id)).is_some_and(Member::is_removed) {
            return group(Who::Others);
        }
        let who = if people.is_visitor(person) { Who::Visitor } else { Who::Named };
        Self { who: who(person.name.shown()), face: Some(Face::of(&seat, colour)), id: person.id }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        self.id == other.id && (self.id.is_some() || self.who == other.who)
    }
}

/// What one person made of a game that has a winner.
pub struct Placing {
    pub player: Portrait,
    pub colours: Vec<Colour>,
    /// The best of their colours' places. While others play on, as it stands.
    pub place: usize,
    /// A first place after a last round may be none.
    pub is_win: bool,
}

impl Placing {
    /// One for each person who gets a result of `game` and has not been removed.
    pub fn all(game: &Summary, people: &People) -> Vec<Self> {
        let mut placings: Vec<Self> = Vec::new();
        for colour in game.credited.people().into_iter().filter(|_| game.winner().is_some()) {
            let player = Portrait::across(game, colour, &game.credited[colour], people);
            let standing = game.standing(colour).filter(|_| player.who != Who::Others);
            let Some(place) = standing.map(|standing| standing.place) else { continue };
            let is_win = game.has_won(colour);
            match placings.iter_mut().find(|placing| placing.player.is(&player)) {
                Some(placing) => {
                    placing.colours.push(colour);
                    placing.place = placing.place.min(place);
                    placing.is_win |= is_win;
                }
                None => placings.push(Self { player, colours: vec![colour], place, is_win }),
            }
        }
        placings
    }
}

/// Ordered by wins, then by first places, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Places {
    pub wins: u32,
    /// How often someone came first, second, third and fourth.
    pub counts: [u32; 4],
}

impl Places {
    pub(super) const fn add(&mut self, placing: &Placing) {
        self.counts[placing.place - 1] += 1;
        self.wins += placing.is_win as u32;
    }

    pub fn games(self) -> u32 {
        self.counts.iter().sum()
    }
}

/// A count for each player, in the order in which they were first met.
#[derive(Default)]
pub struct ByPlayer<T> {
    pub entries: Vec<(Portrait, T)>,
    numbers: HashMap<PersonId, usize>,
}

impl<T: Default> ByPlayer<T> {
    pub fn number(&mut self, player: &Portrait) -> usize {
        let next = self.entries.len();
        let number = match player.id {
            Some(id) => *self.numbers.entry(id).or_insert(next),
            None => self.entries.iter().position(|(other, _)| other.is(player)).unwrap_or(next),
        };
        if number == next {
            self.entries.push((player.clone(), T::default()));
        }
        number
    }

    pub fn entry(&mut self, player: &Portrait) -> &mut T {
        let number = self.number(player);
        &mut self.entries[number].1
    }
}

/// The highest score first, and equals in their order. It weighs far less than a sort for each kind.
pub fn ranked<T, Score: Ord>(items: Vec<T>, score: fn(&T) -> Score) -> Vec<T> {
    let mut ranked = Vec::new();
    for item in items {
        ranked.insert(ranked.partition_point(|other| score(other) >= score(&item)), item);
    }
    ranked
}
