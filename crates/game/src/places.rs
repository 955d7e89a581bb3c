//! Playing on for places after the first win.

use pyk_rules::Colour;

use crate::play::Play;
use crate::standings::ALL_HOME;
use crate::{Game, Phase, Refusal, Seat, Standing, standings};

impl Game {
    /// The colour that came home first, also while the others play on; or else, after the last
    /// round, the leader, who is the first of those level. Its partner, if any, is first too.
    pub fn winner(&self) -> Option<Colour> {
        let leader = || standings(&self.position).first().map(|standing| standing.side);
        self.first_home().or_else(|| self.is_time_up.then(leader).flatten())
    }

    /// Whether the side of `colour` scores a win. The lead after a last round does so only if it is
    /// not shared, and for people only against another person.
    pub fn has_won(&self, colour: Colour) -> bool {
        if !self.winner().is_some_and(|winner| self.position.allied(winner, colour)) {
            return false;
        }
        let is_shared = || self.places().get(1).is_some_and(|second| second.place == 1);
        self.first_home().is_some() || !(is_shared() || self.plays_bots_alone(colour))
    }

    /// Whether people play the side of `colour`, and no other person plays against them.
    fn plays_bots_alone(&self, colour: Colour) -> bool {
        let credited = self.credited();
        let people = |is_allied: bool| {
            let side = Colour::ALL
                .into_iter()
                .filter(move |&c| self.position.allied(colour, c) == is_allied);
            side.map(|colour| &credited[colour]).filter_map(Seat::person)
        };
        people(true).any(|own| people(false).all(|rival| !own.is_guest() && own.is_same(rival)))
    }

    pub(crate) fn first_home(&self) -> Option<Colour> {
        self.retired.first().copied().or_else(|| self.position.winner())
    }

    /// The colours that have come home so far, the winner first. With two sets, only the winner.
    pub fn placed(&self) -> Vec<Colour> {
        self.retired.iter().copied().chain(self.position.winner()).collect()
    }

    /// Every side in order: those that are home as they arrived, then the others by progress.
    pub fn places(&self) -> Vec<Standing> {
        let home = (1..).zip(&self.retired).map(|(place, &side)| Standing {
            place,
            side,
            pegs_home: 4,
            steps: ALL_HOME,
        });
        let behind = |standing: Standing| Standing {
            place: standing.place + self.retired.len(),
            ..standing
        };
        home.chain(standings(&self.position).into_iter().map(behind)).collect()
    }

    /// Whether [`Command::PlayOn`](crate::Command::PlayOn) would do anything.
    pub fn can_play_on(&self) -> bool {
        matches!(self.phase(), Phase::Over(_)) && self.position.play_on().is_some()
    }

    /// Whether the game has gone on past its first win.
    pub const fn is_played_on(&self) -> bool {
        !self.retired.is_empty()
    }

    /// How many turns it took to decide the winner, if the game has gone on since.
    pub fn played_on_after(&self) -> Option<usize> {
        let &winner = self.retired.first()?;
        Some(self.turns.partition_point(|turn| turn.choice.before().plays(winner)))
    }

    /// How many turns belong to the race for the win.
    pub(crate) fn race_turns(&self) -> usize {
        self.played_on_after().unwrap_or(self.turns.len())
    }

    pub(crate) fn play_on(&mut self) -> Result<(), Refusal> {
        if !self.can_play_on() {
            return Err(Refusal::NoPlacesLeft);
        }
        self.follow_redo(Play::On);
        self.retire_winner();
        Ok(())
    }

    /// Takes a colour that is home out of the position, if two others are left to race.
    pub(crate) fn retire_winner(&mut self) {
        if let Some(rest) = self.position.play_on() {
            self.retired.extend(self.position.winner());
            self.position = rest;
        }
    }
}
