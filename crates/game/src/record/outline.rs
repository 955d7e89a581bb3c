//! A first look at a JSON text, which builds nothing and so costs no memory whatever is in it.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_path_to_error::Track;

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
    pub fn of(text: &'a str) -> Result<Self, RecordError> {
        if !text.trim_ascii_start().starts_with('{') {
            return from_str::<&RawValue>(text).and(Err(RecordError::NotAGame));
        }
        from_str(text)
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

/// Reads a whole JSON text, and names the field or the place where it is wrong.
pub(crate) fn from_str<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, RecordError> {
    let (mut json, mut track) = (serde_json::Deserializer::from_str(text), Track::new());
    let value = T::deserialize(serde_path_to_error::Deserializer::new(&mut json, &mut track));
    value
        .and_then(|value| json.end().map(|()| value))
        .map_err(|error| RecordError::at(&track.path(), &error))
}
