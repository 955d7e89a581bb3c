use std::fmt;

use serde::{Deserialize, Serialize};

/// A face of the die, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Die(u8);

/// A number that is on no face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a die shows 1 to 6, not {0}")]
pub struct InvalidDie(u8);

impl Die {
    /// The six faces, ascending.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The face that enters a peg under [`Rule::EnterOnOne`](crate::Rule::EnterOnOne).
    pub const ONE: Self = Self(1);
    /// The face that enters a peg and gives another pop.
    pub const SIX: Self = Self(6);

    /// The face with this many pips.
    pub const fn new(pips: u8) -> Result<Self, InvalidDie> {
        match pips {
            1..=6 => Ok(Self(pips)),
            _ => Err(InvalidDie(pips)),
        }
    }

    /// The face written as this digit.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)? as u8).ok()
    }

    /// The number on the face.
    #[inline]
    pub const fn pips(self) -> u8 {
        self.0
    }

    /// The place in [`Die::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
