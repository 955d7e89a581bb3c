//! Reads a JSON object field by field, so that every complaint names its field.

use crate::json::Json;

use crate::RecordError;

/// Twice what the longest position, rules or seats need. Messages quote these, so they stay short.
pub(crate) const MAX_NOTATION_BYTES: usize = 250;

/// As much of a wrong name as a message quotes.
pub(crate) fn excerpt(name: &str) -> String {
    name.chars().take(40).collect()
}

pub(crate) struct Fields(Vec<(String, Json)>);

impl Fields {
    pub fn of(value: Json) -> Result<Self, RecordError> {
        match (value.has("format"), value) {
            (true, Json::Object(fields)) => Ok(Self(fields)),
            _ => Err(RecordError::NotAGame),
        }
    }

    /// Removes a field and converts it; `None` from `convert` means that the value is wrong.
    pub fn take<T>(
        &mut self,
        name: &'static str,
        convert: impl FnOnce(Json) -> Option<T>,
    ) -> Result<T, RecordError> {
        convert(self.value(name)?).ok_or(RecordError::BadField(name))
    }

    fn value(&mut self, name: &'static str) -> Result<Json, RecordError> {
        let place = self.0.iter().position(|(other, _)| other == name);
        let (_, value) = self.0.remove(place.ok_or(RecordError::MissingField(name))?);
        // Of a field that is given twice, nobody can say which value is meant.
        let is_repeated = self.0.iter().any(|(other, _)| other == name);
        if is_repeated { Err(RecordError::BadField(name)) } else { Ok(value) }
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
        self.0.first().map_or(Ok(()), |(name, _)| Err(RecordError::UnknownField(excerpt(name))))
    }
}
