//! Which drawing of assets/faces.svg shows a player.

use pyk_bot::Level;
use pyk_game::{Animal, Seat, Seats};
use pyk_rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    /// An empty seat.
    #[default]
    Nobody,
    Animal(Animal),
    Bot(Level),
    /// The second, third or fourth bot of this level at a table.
    OtherBot(Level, usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Happy,
    Sad,
}

impl Face {
    /// Whoever plays `colour` at a table.
    pub fn at(seats: &Seats, colour: Colour) -> Self {
        match (&seats[colour], seats.bots_before(colour)) {
            (&Seat::Bot(level), before @ 1..) => Self::OtherBot(level, before + 1),
            (seat, _) => Self::of(seat, colour),
        }
    }

    /// Someone away from any table. Where there is one, use [`Face::at`].
    pub fn of(seat: &Seat, colour: Colour) -> Self {
        match seat {
            Seat::Empty => Self::Nobody,
            Seat::Bot(level) => Self::Bot(*level),
            Seat::Person(_) if seat.name().is_none() => Self::Animal(Animal::ALL[colour.index()]),
            Seat::Person(person) => {
                Self::Animal(person.face.unwrap_or_else(|| Animal::suiting(&person.name.key())))
            }
        }
    }

    /// What its drawing is called.
    pub fn name(self) -> String {
        match self {
            Self::Nobody => "nobody".to_owned(),
            Self::Animal(animal) => animal.name().to_owned(),
            Self::Bot(level) => level.name().to_owned(),
            Self::OtherBot(level, number) => format!("{}-{number}", level.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_has_a_drawing() {
        let artwork = include_str!("../../../../assets/faces.svg");
        let tables = Level::ALL.iter().map(|&level| Seats(Colour::ALL.map(|_| Seat::Bot(level))));
        let bots = tables.flat_map(|seats| Colour::ALL.map(|colour| Face::at(&seats, colour)));
        for face in Animal::ALL.map(Face::Animal).into_iter().chain(bots).chain([Face::Nobody]) {
            assert!(artwork.contains(&format!("id=\"avatar-{}\"", face.name())), "{face:?}");
        }
    }
}
