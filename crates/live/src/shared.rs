//! What all devices at a table come to agree on, and who may write it.

use pyk_game::Game;
use pyk_invite::next_person;
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::keys::Key;
use crate::roster::{Roster, RosterRank};
use crate::stage::{Stage, StageRank};

/// Each part has an order of its own, so a device that is behind in the game can seat a guest
/// without costing anyone a move.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Shared {
    pub roster: Roster,
    pub stage: Stage,
    pub is_ended: bool,
}

/// How far a device or a relay has come, in each part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub roster: RosterRank,
    pub stage: StageRank,
    pub is_ended: bool,
}

impl Progress {
    pub fn covers(self, other: Self) -> bool {
        self.with(other) == self
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            roster: self.roster.max(other.roster),
            stage: self.stage.max(other.stage),
            is_ended: self.is_ended || other.is_ended,
        }
    }
}

impl Shared {
    pub const fn game(&self) -> &Game {
        self.stage.game()
    }

    pub fn progress(&self) -> Progress {
        Progress { roster: self.roster.rank(), stage: self.stage.rank(), is_ended: self.is_ended }
    }

    pub const fn is_closed(&self) -> bool {
        self.is_ended || self.stage.is_outgrown()
    }

    pub fn is_open(&self, colour: Colour) -> bool {
        self.game().seats()[colour].is_person() && self.roster.holder(colour).is_none()
    }

    pub fn first_open(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.is_open(colour))
    }

    pub fn is_gathering(&self) -> bool {
        self.stage.claim().length == 0 && self.first_open().is_some()
    }

    pub fn keeper(&self) -> Option<Key> {
        self.roster.key(self.stage.terms().keeper).or_else(|| self.roster.keys().next())
    }

    /// The one device that may extend or amend the game. There is none while the game is over or
    /// waits for a guest.
    pub fn writer(&self) -> Option<Key> {
        self.writer_of(self.game()).filter(|_| !self.is_gathering() && !self.is_closed())
    }

    /// Who would write if the table's game had come to be `game`.
    pub fn writer_of(&self, game: &Game) -> Option<Key> {
        game.phase().awaited()?;
        next_person(game).map_or_else(|| self.keeper(), |colour| self.roster.key(colour))
    }
}
