//! Reads a JSON object field by field, so that every complaint names its field.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::{FORMAT, RecordError};

/// More than the longest position, rules or seats need. Messages quote these, so they stay short.
pub(crate) const MAX_NOTATION_BYTES: usize = 250;

/// As much of a wrong name as a message quotes.
pub(crate) fn excerpt(name: &str) -> String {
    name.chars().take(40).collect()
}

/// A list and not a map, which would hide that a field is given twice.
pub(crate) struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Fields<'a> {
    pub fn of(json: &'a RawValue) -> Result<Self, RecordError> {
        let fields = json.deserialize_map(EveryField).ok();
        fields.filter(|fields| fields.has("format")).ok_or(RecordError::NotAGame)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(other, _)| other == name)
    }

    /// Removes a field and reads it.
    pub fn get<T: Deserialize<'a>>(&mut self, name: &'static str) -> Result<T, RecordError> {
        let place = self.0.iter().position(|(other, _)| other == name);
        let (_, value) = self.0.remove(place.ok_or(RecordError::MissingField(name))?);
        // Of a field that is given twice, nobody can say which value is meant.
        T::deserialize(value).ok().filter(|_| !self.has(name)).ok_or(RecordError::BadField(name))
    }

    /// The same, converted; `None` from `convert` means that the value is wrong.
    pub fn take<T: Deserialize<'a>, U>(
        &mut self,
        name: &'static str,
        convert: impl FnOnce(T) -> Option<U>,
    ) -> Result<U, RecordError> {
        convert(self.get(name)?).ok_or(RecordError::BadField(name))
    }

    /// A position, rules or seats.
    pub fn notation(&mut self, name: &'static str) -> Result<String, RecordError> {
        self.take(name, |text: String| (text.len() <= MAX_NOTATION_BYTES).then_some(text))
    }

    /// The number of the format, if this version reads it.
    pub fn format(&mut self) -> Result<u64, RecordError> {
        match self.get("format")? {
            0 => Err(RecordError::BadField("format")),
            known @ 1..=FORMAT => Ok(known),
            newer => Err(RecordError::Newer(newer)),
        }
    }

    /// Refuses a field that nobody took: saving the game again would drop it.
    pub fn finish(self) -> Result<(), RecordError> {
        self.0.first().map_or(Ok(()), |(name, _)| Err(RecordError::UnknownField(excerpt(name))))
    }
}

struct EveryField;

impl<'a> Visitor<'a> for EveryField {
    type Value = Fields<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Fields<'a>, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect::<Result<_, _>>().map(Fields)
    }
}
