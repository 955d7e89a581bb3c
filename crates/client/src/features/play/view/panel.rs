//! Under or beside the board: what the thumb is asked for, and the last moves.

use pyk_game::Seats;
use pyk_rules::{Choice, Colour, Die, Move, Position};
use pyk_table::Awaited;

use crate::data::people::People;
use crate::features::play::Play;
use crate::features::play::saving::Access;
use crate::features::play::scene::Moment;
use crate::features::play::unattended::Unattended;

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
    /// The chance to win, when it was asked for after a hint.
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

impl Play {
    pub(super) fn ask(&self) -> Ask {
        let is_shown = self.awaiting.is_shown();
        match (self.access, self.table.awaited()) {
            (Access::Deleted, _) => Ask::KeepOrLeave,
            _ if matches!(self.scene.moment, Moment::Home(..) | Moment::Over(_)) => Ask::Nothing,
            (Access::Claiming, _) => Ask::Nothing,
            (Access::Watching, _) => Ask::TakeOver,
            (_, Awaited::Move(choices)) if is_shown => {
                Ask::Move(*choices.position(), choices.die())
            }
            (_, Awaited::Face(_)) if is_shown => Ask::Face,
            (_, Awaited::Pop(_)) if is_shown => Ask::Pop,
            _ if self.unattended == Unattended::Failed => Ask::Retry,
            _ if self.is_person(self.scene.turn) || self.is_opening() => Ask::Nothing,
            _ if self.is_simple() => Ask::Nothing,
            _ => Ask::Hurry,
        }
    }

    /// Whether it has yet to be shown who begins.
    pub(super) fn is_opening(&self) -> bool {
        self.scene.first.is_none() && self.table.game().opening().is_some()
    }

    pub(super) fn offer(&self, mv: Move) -> Offer {
        let hint = self.advice.hint();
        Offer {
            chance: hint
                .filter(|_| self.advice.are_figures_wanted)
                .and_then(|hint| hint.chance_after(mv)),
            is_hinted: hint.is_some_and(|hint| hint.best.mv() == mv),
            is_previewed: self.picking.previewed == Some(mv),
            is_selected: self.picking.selected == Some(mv),
        }
    }

    pub(super) fn log(&self, people: &People) -> Vec<LogLine> {
        let game = self.table.game();
        let seats_at = |turn| people.seats_today(&game.seats_at(turn), game.created());
        let turns = self.turns_shown().iter().enumerate().rev().map(|(index, turn)| LogLine {
            number: index + 1,
            colour: turn.choice.colour(),
            die: Some(turn.choice.die()),
            choice: Some(turn.choice),
            seats: seats_at(index),
        });
        let opening = self.scene.first.map(|colour| {
            let die = game.opening().and_then(|opening| opening.latest(colour));
            LogLine { number: 0, colour, die, choice: None, seats: seats_at(0) }
        });
        turns.chain(opening).take(LOG_LINES).collect()
    }
}
