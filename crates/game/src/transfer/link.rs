//! A game in an address: `#game=` and the record in base64url.
//!
//! The record says itself where it ends. So a link may be wrapped and quoted anywhere, and
//! whatever follows it is dropped.

use crate::json::Json;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;

use crate::record::parse_json;
use crate::{Game, ImportError};

const MARKER: &str = "#game=";

/// Mail filters and messengers each add a layer of percent-encoding.
const MOST_ENCODINGS: usize = 3;

impl Game {
    /// The fragment, with its `#`, that carries this game to another device.
    pub fn to_fragment(&self) -> String {
        format!("{MARKER}{}", URL_SAFE_NO_PAD.encode(self.to_json()))
    }
}

/// The record of every whole link in `text`.
pub(super) fn read(text: &str) -> Result<Vec<Json>, ImportError> {
    let is_kept = |c: char| is_code(c) || matches!(c, '#' | '=' | '%');
    let mut text: String = text.chars().filter(|&c| is_kept(c)).collect();
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    let (mut records, mut last) = (Vec::new(), String::new());
    let mut failure = ImportError::Unrecognised;
    for rest in text.split(MARKER).skip(1) {
        failure = ImportError::DamagedLink;
        // Mail often shows a link twice: as its own text, perhaps shortened, and as the address.
        let Some(record) = decode(rest).filter(|record| *record != last) else { continue };
        records.extend(parse_json(&record).ok());
        last = record;
    }
    if records.is_empty() { Err(failure) } else { Ok(records) }
}

fn is_code(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn decode(rest: &str) -> Option<String> {
    let mut code: String = rest.chars().filter(|&c| is_code(c)).collect();
    while !code.len().is_multiple_of(4) {
        code.push('A');
    }
    let mut bytes = URL_SAFE_NO_PAD.decode(code).ok()?;
    bytes.truncate(closing_brace(&bytes)? + 1);
    String::from_utf8(bytes).ok()
}

/// Where the JSON object at the start of `bytes` ends.
fn closing_brace(bytes: &[u8]) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    bytes.iter().position(|&byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}
