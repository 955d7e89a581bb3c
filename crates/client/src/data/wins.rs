//! Counts wins as the family table does: each is for whoever is credited with the colour.

use pyk_bot::Level;
use pyk_game::coach::Summary;
use pyk_game::{PersonId, Seat, Seats, Timestamp};
use pyk_rules::Colour;

use super::people::People;

/// Guests, and bots of one level, are told apart by their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Contestant {
    Person(PersonId),
    Guest(Colour),
    Bot(Level, Colour),
}

/// Who plays red, blue, yellow and green, in a form that is the same from game to game.
#[derive(Clone, Copy, Debug)]
pub struct LineUp([Option<Contestant>; 4]);

impl LineUp {
    pub fn of(seats: &Seats, created: Timestamp, people: &People) -> Self {
        Self(Colour::ALL.map(|colour| match &seats[colour] {
            Seat::Empty => None,
            Seat::Bot(level) => Some(Contestant::Bot(*level, colour)),
            Seat::Person(person) => {
                let id = people.today(person, created).id;
                Some(id.map_or(Contestant::Guest(colour), Contestant::Person))
            }
        }))
    }

    pub fn credited(game: &Summary, people: &People) -> Self {
        Self::of(&game.credited, game.created, people)
    }

    /// People may have changed colours.
    pub fn is_same(&self, other: &Self) -> bool {
        let has_all = |one: &Self, of: &Self| of.0.iter().all(|player| one.0.contains(player));
        has_all(self, other) && has_all(other, self)
    }
}

/// A winner for each win.
#[derive(Debug, Default)]
pub struct Wins(Vec<Contestant>);

impl Wins {
    pub fn add(&mut self, game: &Summary, people: &People) {
        let before = self.0.len();
        for (colour, player) in Colour::ALL.into_iter().zip(LineUp::credited(game, people).0) {
            // Two sets in one pair of hands are one win.
            let is_new = |player: &Contestant| !self.0[before..].contains(player);
            self.0.extend(player.filter(|player| game.has_won(colour) && is_new(player)));
        }
    }

    /// The wins of those who are credited with red, blue, yellow and green in `game`.
    pub fn at(&self, game: &Summary, people: &People) -> [u32; 4] {
        LineUp::credited(game, people).0.map(|player| player.map_or(0, |player| self.of(player)))
    }

    pub fn most(&self) -> u32 {
        self.0.iter().map(|&player| self.of(player)).max().unwrap_or(0)
    }

    fn of(&self, player: Contestant) -> u32 {
        self.0.iter().filter(|&&winner| winner == player).count() as u32
    }
}
