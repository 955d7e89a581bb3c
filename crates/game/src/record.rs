//! The one format of saves, files and links. docs/format.md describes it.

mod additions;
mod read;
mod write;

use pyk_bot::Level;
use pyk_rules::{ParsePositionError, ParseRulesError, Rule};

use crate::play::Play;
use crate::{Game, MAX_NESTING, MAX_POPS, Seat, SeatsError};

/// The number of the newest format, which is the highest that this version reads.
pub const FORMAT: u64 = 2;

const FORMAT_1_LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Master];
const FORMAT_1_RULES: [Rule; 11] = [
    Rule::Teams,
    Rule::MustMove,
    Rule::MustCapture,
    Rule::EnterOnOne,
    Rule::ThreeTries,
    Rule::NoJumpInFinish,
    Rule::HeadStart,
    Rule::SafeStart,
    Rule::MineStart,
    Rule::BounceFinish,
    Rule::GenerousFinish,
];

/// Why a text is not the record of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is not JSON.
    #[error("the text is not JSON: it goes wrong at line {line}, column {column}")]
    NotJson {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
    },
    /// The JSON stops in the middle.
    #[error("the text is cut short")]
    CutShort,
    /// The JSON is something else.
    #[error("this is not a Pyk! game: it has no format number")]
    NotAGame,
    /// A later version wrote it, in this format.
    #[error("the game is in format {0}, from a newer version; this one reads up to {FORMAT}")]
    Newer(u64),
    /// This field is absent.
    #[error("the field \"{0}\" is missing")]
    MissingField(&'static str),
    /// This field's value is of the wrong kind or out of range.
    #[error("the field \"{0}\" holds a value that it cannot have")]
    BadField(&'static str),
    /// The format has no such field.
    #[error("the format has no field \"{0}\"")]
    UnknownField(String),
    /// The rules cannot be read.
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
    /// The start position cannot be read.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// The seats cannot be read, or do not fit the position.
    #[error(transparent)]
    Seats(#[from] SeatsError),
    /// This pop, counted from 1, is no legal play.
    #[error("pop {0} is not a legal move in its position")]
    IllegalPlay(usize),
    /// The game is past [`MAX_POPS`].
    #[error("a game may have at most {MAX_POPS} pops")]
    TooManyPops,
    /// The JSON is past [`MAX_NESTING`].
    #[error("the JSON is nested more than {MAX_NESTING} levels deep")]
    TooDeep,
}

impl Game {
    /// The format of this game's record: the oldest that can hold it, so that it opens in as many
    /// versions as possible.
    pub fn format(&self) -> u64 {
        let is_new =
            |seat: &Seat| matches!(seat, Seat::Bot(level) if !FORMAT_1_LEVELS.contains(level));
        let needs_format_2 = self.rules().iter().any(|rule| !FORMAT_1_RULES.contains(&rule))
            || self.seats().0.iter().any(is_new)
            || !self.seat_changes().is_empty()
            || self.setup.series.is_some()
            || self.is_played_on()
            || self.redo.contains(&Play::On);
        if needs_format_2 { 2 } else { 1 }
    }
}
