//! Taking in the record that another tab or device has made.

use pyk_game::{Command, Event, Game, Phase};
use pyk_rules::Die;

use crate::{Entry, Table};

impl Table {
    /// Makes `record` the truth. If it goes on from the game as it stood, the log tells each new pop
    /// and move as if it had been made here. If not, it tells [`Event::Undone`].
    pub fn receive(&mut self, record: Game) {
        let (logged, turn) = (self.log.len(), self.game.turns().len());
        let is_ending = |game: &Game| game.is_last_round() || game.is_time_up();
        if self.game.is_last_round() && !is_ending(&record) && !record.is_over() {
            let _ = self.apply(Command::CancelLastRound);
        } else if is_ending(&record) && !is_ending(&self.game) {
            self.log.push(Entry { turn, event: Event::LastRoundCalled });
        }
        while next_command(&self.game, &record).is_some_and(|next| self.apply(next).is_ok()) {}
        if !stands_alike(&self.game, &record) {
            self.log.truncate(logged);
            self.log.push(Entry { turn, event: Event::Undone });
        } else if record.is_time_up() && !self.game.is_time_up() {
            self.log.push(Entry { turn: record.turns().len(), event: Event::TimeUp });
        }
        self.game = record;
    }
}

/// Whether `record` has all the pops and moves of `game`, and perhaps more.
pub fn goes_on_from(game: &Game, record: &Game) -> bool {
    let next_pop = record.turns().get(game.turns().len()).map(|turn| turn.choice.die());
    opening(record).starts_with(opening(game))
        && record.turns().starts_with(game.turns())
        && game.pending().is_none_or(|die| next_pop.or(record.pending()) == Some(die))
}

/// What was done next in `record`, at the point that `game` has reached.
pub fn next_command(game: &Game, record: &Game) -> Option<Command> {
    let next = record.turns().get(game.turns().len()).map(|turn| turn.choice);
    let is_level = record.turns().len() == game.turns().len();
    match game.phase() {
        Phase::Opening(_) => opening(record).get(opening(game).len()).copied().map(Command::Pop),
        Phase::Pop(_) => {
            let pending = record.pending().filter(|_| is_level);
            next.map(|choice| choice.die()).or(pending).map(Command::Pop)
        }
        Phase::Move(_) => next.map(|choice| Command::Move(choice.mv())),
        Phase::Over(_) => record.is_played_on().then_some(Command::PlayOn),
    }
}

fn stands_alike(one: &Game, other: &Game) -> bool {
    opening(one) == opening(other)
        && one.turns() == other.turns()
        && (one.pending(), one.position()) == (other.pending(), other.position())
        && (other.is_over() || !one.is_over())
}

fn opening(game: &Game) -> &[Die] {
    game.opening().map_or(&[], |opening| opening.pops())
}
