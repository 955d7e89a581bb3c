//! Trying a move of a game again.

use pyk_rules::Colour;

use crate::{DiceSource, Game, GameId, Seat, Seats, Setup, Timestamp, Turn};

impl Game {
    /// Whether turn `index` is worth a [`Game::retry`]: a person had more than one move to pick from.
    pub fn can_retry(&self, index: usize) -> bool {
        self.turns.get(index).is_some_and(|Turn { choice, .. }| {
            self.seat_at(index, choice.colour()).is_person()
                && choice.before().choices(choice.die()).len() > 1
        })
    }

    /// A practice copy that begins with the pop of turn `index` awaiting its move again, with those
    /// who were still racing then. Later pops are fresh, and a real die stays real.
    pub fn retry(&self, index: usize, id: GameId, now: Timestamp) -> Option<Self> {
        let choice = self.turns.get(index)?.choice;
        let seats = Seats(Colour::ALL.map(|colour| match choice.before().plays(colour) {
            true => self.seat_at(index, colour).clone(),
            false => Seat::Empty,
        }));
        let is_real = self.setup.dice == DiceSource::Real;
        let dice = if is_real { DiceSource::Real } else { DiceSource::Random };
        let setup = Setup { seats, dice, series: None, ..self.setup.clone() };
        let pending = Some(choice.die()).filter(|_| !choice.is_stuck());
        Some(Self {
            practice: true,
            pending,
            held: pending.is_some(),
            ..Self::at(id, now, setup, *choice.before())
        })
    }
}
