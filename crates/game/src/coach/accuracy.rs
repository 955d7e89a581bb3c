//! How well someone chose, on one scale that agrees with the list of their slips.

use std::{fmt, ops::Add, ops::Index};

use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use super::{Grade, Hint, Mistake};

/// What a choice can score.
const FULL: u64 = 100;
/// What a slip scores. A blunder scores nothing.
const FOR_A_SLIP: u64 = 30;

/// An [`Accuracy`] in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// Slips and blunders were much of the play.
    Shaky,
    /// There was a slip or a blunder.
    Mixed,
    /// There was one slip at most. Without a slip, no verdict is lower.
    Good,
    /// There was neither a slip nor a blunder.
    Excellent,
}

impl Verdict {
    /// The accuracy at which this verdict begins, in percent.
    pub const fn least_percent(self) -> u8 {
        match self {
            Self::Shaky => 0,
            Self::Mixed => 60,
            Self::Good => 80,
            Self::Excellent => 95,
        }
    }

    /// The verdict for an accuracy in percent.
    pub fn of(percent: u8) -> Self {
        let mut from_the_top = [Self::Excellent, Self::Good, Self::Mixed].into_iter();
        from_the_top.find(|verdict| percent >= verdict.least_percent()).unwrap_or(Self::Shaky)
    }
}

/// The mean score of someone's own choices that mattered. Accuracies add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    missed: u64,
    possible: u64,
}

impl Accuracy {
    /// 100 for the best move every time, 0 for nothing but blunders, and `None` if no choice mattered.
    pub fn percent(self) -> Option<u8> {
        Some(((self.possible - self.missed) * 100).checked_div(self.possible)? as u8)
    }

    /// The same in a word.
    pub fn verdict(self) -> Option<Verdict> {
        self.percent().map(Verdict::of)
    }

    /// One choice that gave away `loss`. Unless it is flagged, it scores as [`Verdict::Good`] at least.
    pub(super) fn of_choice(loss: f32, grade: Option<Grade>) -> Self {
        let towards_a_slip = (loss - Hint::TOLERANCE) / (Grade::SLIP - Hint::TOLERANCE);
        let most_unflagged = FULL - u64::from(Verdict::Good.least_percent());
        let missed = match grade {
            None => (towards_a_slip.clamp(0.0, 1.0) * most_unflagged as f32) as u64,
            Some(Grade::Slip) => FULL - FOR_A_SLIP,
            Some(Grade::Blunder) => FULL,
        };
        Self { missed, possible: FULL }
    }

    /// Lowered if need be, so that many easy choices do not hide the `mistakes`.
    pub(super) fn in_view_of<'a>(self, mut mistakes: impl Iterator<Item = &'a Mistake>) -> Self {
        let out_of_reach = match (mistakes.next().map(|first| first.grade), mistakes.next()) {
            (None, _) => return self,
            (Some(Grade::Slip), None) => Verdict::Excellent,
            (Some(_), _) => Verdict::Good,
        };
        let least_missed = self.possible * (101 - u64::from(out_of_reach.least_percent())) / 100;
        Self { missed: self.missed.max(least_missed), ..self }
    }
}

impl Add for Accuracy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { missed: self.missed + other.missed, possible: self.possible + other.possible }
    }
}

/// Each colour's accuracy in one game, over the moves of whoever gets its result. It is written as
/// a short text that a cache can hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Accuracies(pub(super) [Accuracy; 4]);

impl Accuracies {
    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        // Forty bits hold any game, and leave room to add up all that can be stored.
        let mut numbers = text.split(',').map(|n| n.parse().ok().filter(|&n: &u64| n >> 40 == 0));
        let mut all = Self::default();
        for accuracy in &mut all.0 {
            let (missed, possible) = (numbers.next()??, numbers.next()??);
            *accuracy = (missed <= possible).then_some(Accuracy { missed, possible })?;
        }
        numbers.next().is_none().then_some(all)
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
        for Accuracy { missed, possible } in &self.0 {
            write!(f, "{comma}{missed},{possible}")?;
            comma = ",";
        }
        Ok(())
    }
}
