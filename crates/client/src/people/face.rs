//! Which drawing of assets/faces.svg shows a player.

use pyk_bot::Level;
use pyk_game::Seat;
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

/// The faces that people choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animal {
    Fox,
    Frog,
    Rabbit,
    Bear,
    Cat,
    Lion,
    Pig,
    Owl,
    Panda,
    Dog,
    Mouse,
    Dragon,
}

impl Animal {
    pub const ALL: [Self; 12] = [
        Self::Fox,
        Self::Frog,
        Self::Rabbit,
        Self::Bear,
        Self::Cat,
        Self::Lion,
        Self::Pig,
        Self::Owl,
        Self::Panda,
        Self::Dog,
        Self::Mouse,
        Self::Dragon,
    ];

    /// How it is stored, and what its drawing is called.
    pub const fn name(self) -> &'static str {
        [
            "fox", "frog", "rabbit", "bear", "cat", "lion", "pig", "owl", "panda", "dog", "mouse",
            "dragon",
        ][self as usize]
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|animal| animal.name() == name)
    }

    /// Always the same for one name.
    pub(super) fn suiting(key: &str) -> Self {
        Self::ALL[key.bytes().map(usize::from).sum::<usize>() % Self::ALL.len()]
    }
}

impl Face {
    /// What its drawing is called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Nobody => "nobody",
            Self::Guest(_) => "guest",
            Self::Animal(animal) => animal.name(),
            Self::Bot(level) => level.name(),
        }
    }

    /// The face of anyone who is not remembered.
    pub(super) fn of_stranger(seat: &Seat, colour: Colour) -> Self {
        match seat {
            Seat::Empty => Self::Nobody,
            Seat::Bot(level) => Self::Bot(*level),
            Seat::Person(_) if seat.name().is_none() => Self::Guest(colour),
            Seat::Person(name) => Self::Animal(Animal::suiting(&name.key())),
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
