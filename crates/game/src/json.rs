//! Checks that a text is JSON, and leaves its values unread until they are asked for.

use serde_json::value::RawValue;

use crate::RecordError;

/// The most levels of lists and objects in a file.
pub const MAX_NESTING: usize = 100;

pub(crate) fn parse(text: &str) -> Result<&RawValue, RecordError> {
    match serde_json::from_str(text) {
        Err(error) if !error.is_eof() => {
            Err(RecordError::NotJson { line: error.line(), column: error.column() })
        }
        _ if depths(text.as_bytes()).any(|depth| depth > MAX_NESTING) => Err(RecordError::TooDeep),
        parsed => parsed.map_err(|_| RecordError::CutShort),
    }
}

/// How many lists and objects are open after each byte.
pub(crate) fn depths(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    bytes.iter().map(move |&byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth
    })
}
