use pyk_rules::{ParsePositionError, ParseRulesError};
use serde_json::error::Category;

use crate::quoting::excerpt;
use crate::{FORMAT, MAX_POPS, MAX_RECORD_BYTES, MAX_SEAT_CHANGES, SeatsError};

/// Why a text is not the record of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The field at this path, such as `changes[0].turn`, is absent.
    #[error("the field \"{0}\" is missing")]
    MissingField(String),
    /// The field at this path is given twice, or its value is of the wrong kind or out of range.
    #[error("the field \"{0}\" holds a value that it cannot have")]
    BadField(String),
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
    /// The game is past [`MAX_SEAT_CHANGES`].
    #[error("a game may have at most {MAX_SEAT_CHANGES} changes of seat")]
    TooManySeatChanges,
    /// The record is past [`MAX_RECORD_BYTES`].
    #[error("the record of one game may take at most {} MB", MAX_RECORD_BYTES / 1_000_000)]
    TooLarge,
}

impl RecordError {
    pub(crate) fn bad(field: &str) -> Self {
        Self::BadField(field.to_owned())
    }

    /// The fault that serde met in a text that may not be JSON at all.
    pub(super) fn of_text(error: &serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::CutShort,
            Category::Data => Self::of_field(".", error),
            Category::Syntax | Category::Io => {
                Self::NotJson { line: error.line(), column: error.column() }
            }
        }
    }

    /// The fault that serde met at `path` in valid JSON. Only its message tells the kinds apart.
    pub(super) fn of_field(path: &str, error: &serde_json::Error) -> Self {
        let (message, path) = (error.to_string(), excerpt(path));
        let mut parts = message.split('`');
        let (kind, field) = (parts.next(), parts.next().unwrap_or_default());
        let inner = || if path == "." { field.to_owned() } else { format!("{path}.{field}") };
        match kind {
            Some("missing field ") => Self::MissingField(inner()),
            Some("duplicate field ") => Self::BadField(inner()),
            Some("unknown field ") => Self::UnknownField(path),
            _ => Self::BadField(path),
        }
    }
}
