use serde::{Deserialize, Serialize};

use crate::GameId;

/// What ties the games of a series together. The score is counted from those games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Series {
    id: GameId,
    wins_needed: u8,
    ladder: bool,
}

impl Series {
    /// The series `id`, which whoever first has `wins_needed` wins takes. With 0 it has no end.
    pub const fn new(id: GameId, wins_needed: u8, ladder: bool) -> Self {
        Self { id, wins_needed, ladder }
    }

    /// What all its games share.
    pub const fn id(self) -> GameId {
        self.id
    }

    /// How many wins take it, or 0 if it only keeps a running score.
    pub const fn wins_needed(self) -> u8 {
        self.wins_needed
    }

    /// Whether it is a rung of the ladder against the bots.
    pub const fn is_ladder(self) -> bool {
        self.ladder
    }
}
