//! The table as plain data, for the page to draw.

mod board;
mod cards;
mod panel;
mod prompt;

use pyk_game::{Phase, Turn};
use pyk_rules::Colour;

pub use self::board::{Badge, Dome, DomeRole};
pub use self::cards::Card;
pub use self::panel::{Ask, LogLine, Offer};
use super::Table;

/// What a person's very next tap can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Awaited {
    #[default]
    Nothing,
    Pop,
    Move,
    Results,
}

impl Table {
    pub fn awaited(&self) -> Awaited {
        match self.game.phase() {
            _ if self.shows_results() && !self.is_playing() => Awaited::Results,
            _ if !self.gate.is_open() => Awaited::Nothing,
            Phase::Opening(_) | Phase::Pop(_) => Awaited::Pop,
            Phase::Move(_) => Awaited::Move,
            Phase::Over(_) => Awaited::Results,
        }
    }

    pub const fn turn_shown(&self) -> Colour {
        self.scene.turn
    }

    pub fn can_undo(&self) -> bool {
        self.is_playing() && self.game.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.is_playing() && self.game.can_redo()
    }

    fn turns_shown(&self) -> &[Turn] {
        self.game.turns().get(..self.scene.turns_shown).unwrap_or_default()
    }
}
