//! A game in an address: `#game=` and the record in base64url.
//!
//! The record ends in `}`, whose code ends in a letter or a digit. So whatever else a sentence
//! leaves after the link can be dropped.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;
use serde_json::Value;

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

pub(super) fn read(text: &str) -> Result<Value, ImportError> {
    let mut text = text.to_owned();
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    let (_, rest) = text.split_once(MARKER).ok_or(ImportError::Unrecognised)?;
    // A mail program may have wrapped the line, so each further line is tried as part of the link.
    let mut code = String::new();
    for line in rest.lines().take(MOST_LINES) {
        let is_code = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let line = line.trim_start_matches([' ', '\t', '>']);
        code.extend(line.chars().take_while(|&c| is_code(c)));
        if let Some(record) = decode(code.trim_end_matches(['-', '_'])) {
            return Ok(record);
        }
    }
    Err(ImportError::DamagedLink)
}

/// Bounds the work on a huge text; a usual link wraps into 15 lines.
const MOST_LINES: usize = 200;

fn decode(code: &str) -> Option<Value> {
    parse_json(str::from_utf8(&URL_SAFE_NO_PAD.decode(code).ok()?).ok()?).ok()
}
