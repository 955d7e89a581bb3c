use std::{fmt, ops::Add, ops::Index};

use pyk_rules::{Choice, Colour};
use serde::{Deserialize, Serialize};

use super::decision::Decision;
use crate::Game;

/// Chances are kept as whole numbers of this many to a win, so that they are written exactly.
const UNITS: f32 = 100_000.0;

/// How much of what was at stake in some choices was kept. Accuracies add up.
///
/// A choice's stake is the gap between its best and its worst move. A pass counts as the worst
/// only if it was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    given_away: u64,
    at_stake: u64,
}

impl Accuracy {
    /// 100 for the best move every time, 0 for the worst, and `None` if nothing was at stake.
    pub fn percent(self) -> Option<u8> {
        Some(((self.at_stake - self.given_away) * 100).checked_div(self.at_stake)? as u8)
    }
}

impl Add for Accuracy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            given_away: self.given_away + other.given_away,
            at_stake: self.at_stake + other.at_stake,
        }
    }
}

/// Each colour's accuracy in one game, over the moves of whoever gets its result. It is written as
/// a short text that a cache can hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Accuracies([Accuracy; 4]);

impl Accuracies {
    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        // Forty bits hold any game, and leave room to add up all that can be stored.
        let mut numbers = text.split(',').map(|n| n.parse().ok().filter(|&n: &u64| n >> 40 == 0));
        let mut all = Self::default();
        for accuracy in &mut all.0 {
            let (given_away, at_stake) = (numbers.next()??, numbers.next()??);
            *accuracy = (given_away <= at_stake).then_some(Accuracy { given_away, at_stake })?;
        }
        numbers.next().is_none().then_some(all)
    }

    pub(super) fn count(&mut self, decision: &Decision) {
        let accuracy = &mut self.0[decision.played.choice.colour().index()];
        let (given_away, at_stake) = (decision.loss() * UNITS, decision.stake() * UNITS);
        *accuracy =
            *accuracy + Accuracy { given_away: given_away as u64, at_stake: at_stake as u64 };
    }
}

impl TryFrom<String> for Accuracies {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("accuracies are eight counts with commas between them")
    }
}

impl From<Accuracies> for String {
    fn from(accuracies: Accuracies) -> Self {
        accuracies.to_string()
    }
}

impl Index<Colour> for Accuracies {
    type Output = Accuracy;

    fn index(&self, colour: Colour) -> &Accuracy {
        &self.0[colour.index()]
    }
}

impl fmt::Display for Accuracies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut comma = "";
        for Accuracy { given_away, at_stake } in &self.0 {
            write!(f, "{comma}{given_away},{at_stake}")?;
            comma = ",";
        }
        Ok(())
    }
}

/// Finds the accuracy of a game's people, as a [`Review`](super::Review) would, in far less time.
#[derive(Clone, Debug)]
pub struct AccuracyCheck {
    waiting: Vec<Choice>,
    accuracies: Accuracies,
}

impl AccuracyCheck {
    /// A check that has judged nothing yet.
    pub fn new(game: &Game) -> Self {
        let credited = game.credited();
        let own = game.turns().iter().enumerate().filter(|&(index, _)| game.is_own_turn(index));
        let is_by_person = |c: &Choice| !c.is_stuck() && credited[c.colour()].is_person();
        let waiting = own.map(|(_, turn)| turn.choice).filter(is_by_person).collect();
        Self { waiting, accuracies: Accuracies::default() }
    }

    /// Judges one more choice, in about the time of one of Master's moves at most.
    /// Gives the result once none is left.
    pub fn step(&mut self) -> Option<Accuracies> {
        if let Some(decision) = self.waiting.pop().as_ref().and_then(Decision::of) {
            self.accuracies.count(&decision);
        }
        self.waiting.is_empty().then_some(self.accuracies)
    }
}
