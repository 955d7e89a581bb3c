use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Step;
use crate::step::parse_step;

/// What a player does with a pop, written `5-8` or `pass`. It may or may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// A peg moves. A move onto a mine names the mine's step.
    Peg {
        /// Where the peg stands.
        from: Step,
        /// Where it lands.
        to: Step,
    },
    /// No peg moves.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Peg { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// A text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a move: write two steps from 0 to 32, as in 5-8, or pass")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "pass" {
            return Ok(Self::Pass);
        }
        text.split_once('-')
            .and_then(|(from, to)| Some(Self::Peg { from: parse_step(from)?, to: parse_step(to)? }))
            .ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}
