//! Reads a JSON object field by field, so that every complaint names its field.

use serde_json::{Map, Value};

use crate::RecordError;

/// Twice what the longest position, rules or seats need. Messages quote these, so they stay short.
pub(crate) const MAX_NOTATION_BYTES: usize = 250;

/// As much of a wrong name as a message quotes.
pub(crate) fn excerpt(name: &str) -> String {
    name.chars().take(40).collect()
}

pub(crate) struct Fields(Map<String, Value>);

impl Fields {
    pub fn of(value: Value) -> Result<Self, RecordError> {
        match value {
            Value::Object(fields) if fields.contains_key("format") => Ok(Self(fields)),
            _ => Err(RecordError::NotAGame),
        }
    }

    /// Removes a field and converts it; `None` from `convert` means that the value is wrong.
    pub fn take<T>(
        &mut self,
        name: &'static str,
        convert: impl FnOnce(Value) -> Option<T>,
    ) -> Result<T, RecordError> {
        convert(self.value(name)?).ok_or(RecordError::BadField(name))
    }

    fn value(&mut self, name: &'static str) -> Result<Value, RecordError> {
        self.0.remove(name).ok_or(RecordError::MissingField(name))
    }

    /// A position, rules or seats.
    pub fn text(&mut self, name: &'static str) -> Result<String, RecordError> {
        self.take(name, |value| {
            value.as_str().filter(|text| text.len() <= MAX_NOTATION_BYTES).map(str::to_owned)
        })
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool, RecordError> {
        self.take(name, |value| value.as_bool())
    }

    /// Refuses a field that nobody took: saving the game again would drop it.
    pub fn finish(self) -> Result<(), RecordError> {
        self.0.keys().next().map_or(Ok(()), |name| Err(RecordError::UnknownField(excerpt(name))))
    }
}
