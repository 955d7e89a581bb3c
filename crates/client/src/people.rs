use pyk_game::{Game, Seat, Seats, Timestamp};
use pyk_rules::Colour;

use crate::world::Store;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Helpers {
    pub auto_move: bool,
    pub confirm: bool,
    pub always_hint: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Face;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Happy,
    Sad,
}

#[derive(Debug, Default)]
pub struct People;

impl People {
    pub(crate) fn load(_store: &dyn Store) -> Self {
        Self
    }

    /// The own helpers of whoever sits at `colour`. The table adds the device's settings.
    pub fn helpers(&self, _game: &Game, _colour: Colour) -> Helpers {
        Helpers::default()
    }

    /// The seats of a game that began at `created`, with the names that its people have today.
    pub fn named(&self, seats: &Seats, _created: Timestamp) -> Seats {
        seats.clone()
    }

    /// The face of a seat that has today's name.
    pub fn face(&self, _seat: &Seat, _colour: Colour) -> Face {
        Face
    }
}
