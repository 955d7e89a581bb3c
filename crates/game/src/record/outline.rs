//! A first look at a JSON text, which builds nothing and so costs no memory whatever is in it.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{FORMAT, RecordError};

/// What tells a record from a file of many games, and one format from another.
#[derive(Deserialize)]
pub(crate) struct Outline<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
}

impl<'a> Outline<'a> {
    /// Also checks that the whole text is JSON.
    pub fn of(text: &'a str) -> Result<Self, RecordError> {
        let outline = if text.trim_ascii_start().starts_with('{') {
            serde_json::from_str(text)
        } else {
            serde_json::from_str(text).map(|_: &RawValue| Self { format: None, games: None })
        };
        outline.map_err(|error| RecordError::of_text(&error))
    }

    /// The number of the format, if this version reads it.
    pub fn format(&self) -> Result<u64, RecordError> {
        match self.format.ok_or(RecordError::NotAGame)?.get().parse() {
            Ok(0) | Err(_) => Err(RecordError::bad("format")),
            Ok(known @ 1..=FORMAT) => Ok(known),
            Ok(newer) => Err(RecordError::Newer(newer)),
        }
    }

    pub const fn has_many_games(&self) -> bool {
        self.games.is_some()
    }
}

/// Reads JSON that has had its [`Outline`] taken, and names the field that is wrong.
pub(crate) fn from_str<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, RecordError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| RecordError::of_field(&error.path().to_string(), error.inner()))
}
