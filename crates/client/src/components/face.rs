//! Which drawing of assets/faces.svg shows a player.

use pyk_bot::Level;
use pyk_game::{Animal, Seat};
use pyk_rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    /// An empty seat.
    #[default]
    Nobody,
    /// A person without a name.
    Guest(Colour),
    Animal(Animal),
    Bot(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Happy,
    Sad,
}

impl Face {
    pub fn of(seat: &Seat, colour: Colour) -> Self {
        match seat {
            Seat::Empty => Self::Nobody,
            Seat::Bot(level) => Self::Bot(*level),
            Seat::Person(_) if seat.name().is_none() => Self::Guest(colour),
            Seat::Person(person) => {
                Self::Animal(person.face.unwrap_or_else(|| Animal::suiting(&person.name.key())))
            }
        }
    }

    /// What its drawing is called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Nobody => "nobody",
            Self::Guest(_) => "guest",
            Self::Animal(animal) => animal.name(),
            Self::Bot(level) => level.name(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_has_a_drawing() {
        let artwork = include_str!("../../../../assets/faces.svg");
        let bots = Level::ALL.iter().copied().map(Face::Bot);
        let others = [Face::Nobody, Face::Guest(Colour::Red)];
        for face in Animal::ALL.map(Face::Animal).into_iter().chain(bots).chain(others) {
            assert!(artwork.contains(&format!("id=\"avatar-{}\"", face.name())), "{face:?}");
        }
    }
}
