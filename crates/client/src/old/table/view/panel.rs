use pyk_game::{DiceSource, Seats};
use pyk_rules::{Choice, Colour, Die, Move, Position};

use crate::context::Context;
use crate::speech::Aside;
use crate::table::Table;
use crate::table::custody::Custody;
use crate::table::flow::BotMove;
use crate::table::scene::Moment;

const LOG_LINES: usize = 6;

/// What the place under the thumb holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ask {
    #[default]
    Nothing,
    Hurry,
    Pop,
    /// The face that a real die shows.
    Face,
    /// One of the legal moves for this pop.
    Move(Position, Die),
    TakeOver,
    KeepOrLeave,
    Retry,
}

/// How a move on offer stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offer {
    /// After a hint, the chance to win.
    pub chance: Option<f32>,
    pub is_hinted: bool,
    pub is_selected: bool,
    pub is_previewed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// How many turns had been played with it.
    pub number: usize,
    pub colour: Colour,
    pub die: Option<Die>,
    /// `None` for the winning of the opening.
    pub choice: Option<Choice>,
    /// Who sat at the table then, with today's names.
    pub seats: Seats,
}

impl Table {
    pub fn ask(&self) -> Ask {
        match (self.custody, self.choices()) {
            (Custody::Deleted, _) => Ask::KeepOrLeave,
            _ if matches!(self.scene.moment, Moment::Home(..) | Moment::Over(_)) => Ask::Nothing,
            (Custody::Claiming | Custody::TakingOverToPlayOn, _) => Ask::Nothing,
            (Custody::Watching, _) => Ask::TakeOver,
            (_, Some(choices)) => Ask::Move(*choices.position(), choices.die()),
            _ if self.bot_move == BotMove::Failed => Ask::Retry,
            _ if !self.gate.is_shown() && self.is_person(self.scene.turn) => Ask::Nothing,
            _ if !self.gate.is_shown() => Ask::Hurry,
            _ if self.game.setup().dice == DiceSource::Real => Ask::Face,
            _ => Ask::Pop,
        }
    }

    pub fn offer(&self, mv: Move) -> Offer {
        let hint = self.advice.hint();
        Offer {
            chance: hint.and_then(|hint| hint.chance_after(mv)),
            is_hinted: hint.is_some_and(|hint| hint.best.mv() == mv),
            is_previewed: self.picking.previewed == Some(mv),
            is_selected: self.picking.selected == Some(mv),
        }
    }

    pub fn aside(&self, cx: &Context) -> Option<Aside> {
        self.asides.shown(cx)
    }

    /// The last moves, the latest first.
    pub fn log(&self, cx: &Context) -> Vec<LogLine> {
        let seats_at = |turn| cx.people.named(&self.game.seats_at(turn), self.game.created());
        let turns = self.turns_shown().iter().enumerate().rev().map(|(index, turn)| LogLine {
            number: index + 1,
            colour: turn.choice.colour(),
            die: Some(turn.choice.die()),
            choice: Some(turn.choice),
            seats: seats_at(index),
        });
        let opening = self.scene.first.map(|colour| {
            let die = self.game.opening().and_then(|opening| opening.latest(colour));
            LogLine { number: 0, colour, die, choice: None, seats: seats_at(0) }
        });
        turns.chain(opening).take(LOG_LINES).collect()
    }
}
