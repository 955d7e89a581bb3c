use std::{fmt, str::FromStr};

use pyk_rules::{Choice, Choices};
use serde::{Deserialize, Serialize};

use crate::{baseline, gentle, hard, master};

/// How well a bot plays. A stronger level is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// For small children: it captures only when the rules leave it nothing else.
    Gentle,
    /// Moves a peg at random.
    Easy,
    /// Follows a fixed list of priorities.
    Normal,
    /// Plays well, but now and then takes a second-best move.
    Hard,
    /// Searches ahead with a trained net, and passes when that is best.
    Master,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = &[Self::Gentle, Self::Easy, Self::Normal, Self::Hard, Self::Master];

    /// How the level is written in links, files and flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    /// This level's move, or `None` if the game is over. `seed` fixes what is left to chance.
    pub fn choose(self, choices: &Choices, seed: u64) -> Option<Choice> {
        match self {
            Self::Gentle | Self::Easy | Self::Normal => self.choose_at_once(choices, seed),
            Self::Hard => hard::choose(choices, seed),
            Self::Master => master::choose(choices),
        }
    }

    /// As [`Level::choose`], but `None` for the levels that need the net. A program that calls
    /// only this is built without the weights.
    pub fn choose_at_once(self, choices: &Choices, seed: u64) -> Option<Choice> {
        match self {
            Self::Gentle => gentle::choose(choices, seed),
            Self::Easy => baseline::easy(choices, seed),
            Self::Normal => baseline::normal(choices),
            Self::Hard | Self::Master => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot level \"{0}\"; the levels are gentle, easy, normal, hard and master")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = Self::ALL.iter().find(|level| level.name() == text);
        level.copied().ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}
