//! A pop and its move as one character of the record.

use pyk_rules::{Choice, Die, Move, Position};

use crate::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    /// The pop still awaits its move.
    Pending(Die),
    Pass(Die),
    /// The mover's peg at this place, 0 to 3, when they are counted from the rearmost on.
    Peg(Die, u8),
    /// No pop, but the decision to play on for places.
    On,
    /// No pop, but the call for the last round.
    LastRound,
}

impl Play {
    pub fn of(choice: &Choice) -> Self {
        let Move::Peg { from, .. } = choice.mv() else { return Self::Pass(choice.die()) };
        let steps = choice.before().steps(choice.colour()).unwrap_or_default();
        Self::Peg(choice.die(), steps.iter().filter(|&&step| step < from).count() as u8)
    }

    pub const fn die(self) -> Option<Die> {
        match self {
            Self::Pending(die) | Self::Pass(die) | Self::Peg(die, _) => Some(die),
            Self::On | Self::LastRound => None,
        }
    }

    /// The legal move that this stands for in `position`.
    pub fn resolve(self, position: &Position) -> Option<Choice> {
        position.choices(self.die()?).iter().find(|choice| Self::of(choice) == self)
    }

    pub fn to_char(self) -> char {
        let (first, die) = match self {
            Self::Pending(die) => (b'A', die),
            Self::Pass(die) => (b'1', die),
            Self::Peg(die, rank) => (b'a' + 6 * rank, die),
            Self::On => return '+',
            Self::LastRound => return '!',
        };
        char::from(first + die.index() as u8)
    }

    pub fn from_char(code: char) -> Option<Self> {
        let die = |offset: u8| Die::ALL[usize::from(offset % 6)];
        match u8::try_from(code).ok()? {
            byte @ b'A'..=b'F' => Some(Self::Pending(die(byte - b'A'))),
            byte @ b'1'..=b'6' => Some(Self::Pass(die(byte - b'1'))),
            byte @ b'a'..=b'x' => Some(Self::Peg(die(byte - b'a'), (byte - b'a') / 6)),
            b'+' => Some(Self::On),
            b'!' => Some(Self::LastRound),
            _ => None,
        }
    }
}

impl Game {
    /// All that was played from the pop of turn `first` on. For the whole game, see [`Game::plays`].
    pub(crate) fn plays_from(&self, first: usize) -> Vec<Play> {
        let turns = self.turns[first..].iter().map(|turn| Play::of(&turn.choice));
        let mut plays: Vec<Play> = turns.chain(self.pending.map(Play::Pending)).collect();
        for (turn, decision) in self.decisions().into_iter().rev().filter(|&(turn, _)| turn > first)
        {
            plays.insert(turn - first, decision);
        }
        plays
    }

    /// All that was played.
    pub(crate) fn plays(&self) -> impl Iterator<Item = Play> {
        let before_any_pop = self.decisions().into_iter().filter(|&(turn, _)| turn == 0);
        before_any_pop.map(|(_, decision)| decision).chain(self.plays_from(0))
    }

    /// The plays that are no pops, in order, each with the turn that it comes before.
    fn decisions(&self) -> Vec<(usize, Play)> {
        let calls = &self.last_round_calls;
        let mut decisions: Vec<_> = calls.iter().map(|&turn| (turn, Play::LastRound)).collect();
        if let Some(win) = self.played_on_after() {
            decisions.insert(calls.partition_point(|&call| call < win), (win, Play::On));
        }
        decisions
    }
}
