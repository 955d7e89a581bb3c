//! Ending a game early and fairly: everyone gets one more turn.

use pyk_rules::Colour;

use crate::play::Play;
use crate::{Game, Phase, Refusal, Series};

impl Game {
    /// Whether the last round has been called, and is still being played.
    pub fn is_last_round(&self) -> bool {
        self.last_round_start().is_some() && !self.is_over()
    }

    /// Whether [`Command::LastRound`](crate::Command::LastRound) would do anything.
    pub fn can_call_last_round(&self) -> bool {
        matches!(self.phase(), Phase::Pop(_) | Phase::Move(_))
            && self.last_round_start().is_none()
            && !self.setup.series.is_some_and(Series::is_ladder)
    }

    /// Whether the last round has ended the game, in the race for the win or in that for places.
    pub const fn is_time_up(&self) -> bool {
        self.is_time_up
    }

    pub(crate) fn call_last_round(&mut self) -> Result<(), Refusal> {
        if !self.can_call_last_round() {
            return Err(Refusal::NoLastRound);
        }
        self.follow_redo(Play::LastRound);
        self.last_round_calls.push(self.turns.len());
        Ok(())
    }

    pub(crate) fn cancel_last_round(&mut self) -> Result<(), Refusal> {
        if !self.is_last_round() {
            return Err(Refusal::NotLastRound);
        }
        self.abandon_redo();
        self.last_round_calls.pop();
        Ok(())
    }

    /// Whether the turn that `mover` has just finished was the last of the last round.
    pub(crate) fn ends_last_round(&self, mover: Colour) -> bool {
        let Some(start) = self.last_round_start() else { return false };
        let caller = self.turns[start].choice.colour();
        let seats_after_caller = |colour: Colour| (colour.index() + 4 - caller.index()) % 4;
        self.position.winner().is_none()
            && seats_after_caller(self.position.turn()) < seats_after_caller(mover)
    }

    /// A call that a win overtook does not bind those who play on.
    fn last_round_start(&self) -> Option<usize> {
        let &call = self.last_round_calls.last()?;
        (call >= self.played_on_after().unwrap_or_default()).then_some(call)
    }
}
