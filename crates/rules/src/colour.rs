use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the four colours, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(into = "char", try_from = "char")]
pub enum Colour {
    /// Written `r`.
    Red,
    /// Written `b`.
    Blue,
    /// Written `y`.
    Yellow,
    /// Written `g`.
    Green,
}

impl Colour {
    /// The colours, clockwise from red.
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Yellow, Self::Green];

    /// The place in [`Colour::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The colour that sits `seats` places further clockwise.
    #[inline]
    pub const fn clockwise(self, seats: usize) -> Self {
        Self::ALL[(self.index() + seats % 4) % 4]
    }

    /// The colour across the board: the partner in a game of two sets.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }

    /// The letter in the notation.
    pub const fn letter(self) -> char {
        ['r', 'b', 'y', 'g'][self.index()]
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["red", "blue", "yellow", "green"][self.index()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
