//! What the copies of one game have in common.

use pyk_rules::Position;

use crate::{Game, GameId, Seat, Timestamp};

/// A copy from before format 3 names no original, but its id is at most this far above that one's.
const FURTHEST_OLD_COPY: u64 = 255;

/// How a game began, without anything that can be changed later, such as a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Beginning {
    created: Timestamp,
    seats: [&'static str; 4],
    start: Position,
}

impl GameId {
    /// Whether two games that began alike and have these originals are copies of one game.
    pub(crate) const fn is_akin_to(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= FURTHEST_OLD_COPY
    }
}

impl Game {
    /// The id of the game that this one is a copy of, or else its own.
    pub const fn original(&self) -> GameId {
        self.original
    }

    pub(crate) fn beginning(&self) -> Beginning {
        let seats = self.first_seats().0.each_ref().map(Seat::kind);
        Beginning { created: self.created, seats, start: self.start }
    }

    pub(crate) fn is_copy_of(&self, other: &Self) -> bool {
        self.original.is_akin_to(other.original) && self.beginning() == other.beginning()
    }
}
