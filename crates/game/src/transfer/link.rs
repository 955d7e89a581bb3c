//! A game in an address: `#game=`, and in base64url the record and its checksum.
//!
//! The record says itself where it ends. So a link may be wrapped and quoted anywhere, and
//! whatever follows it is dropped.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::record::Outline;
use crate::{Game, ImportError, MAX_FILE_GAMES, RecordError};

const MARKER: &str = "#game=";

/// Mail filters and messengers each add a layer of percent-encoding.
const MOST_ENCODINGS: usize = 3;

impl Game {
    /// The fragment, with its `#`, that carries this game to another device.
    pub fn to_fragment(&self) -> String {
        format!("{MARKER}{}", with_checksum(&self.to_json()))
    }
}

/// The record of every whole link in `text`.
pub(super) fn read(text: &str) -> Result<Vec<String>, ImportError> {
    let is_kept = |c: char| is_code(c) || matches!(c, '#' | '=' | '%');
    let mut text: String = text.chars().filter(|&c| is_kept(c)).collect();
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    let mut records = Vec::new();
    for (index, rest) in text.split(MARKER).skip(1).enumerate() {
        if index == MAX_FILE_GAMES {
            return Err(ImportError::TooManyGames);
        }
        records.extend(decode(rest));
    }
    // Mail often shows a link twice: as its own text, perhaps shortened, and as the address.
    records.dedup();
    match records.is_empty() {
        false => Ok(records),
        true if text.contains(MARKER) => Err(ImportError::DamagedLink),
        true => Err(ImportError::Unrecognised),
    }
}

fn is_code(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// The record that `rest` begins with, unless it is cut short or fails its checksum.
fn decode(rest: &str) -> Option<String> {
    let code: String = rest.chars().filter(|&c| is_code(c)).collect();
    let filler = "A".repeat(code.len().next_multiple_of(4) - code.len());
    let bytes = URL_SAFE_NO_PAD.decode(format!("{code}{filler}")).ok()?;
    let mut json = serde_json::Deserializer::from_str(bytes.utf8_chunks().next()?.valid());
    let record = <&RawValue>::deserialize(&mut json).ok()?.get();
    let is_whole = match Outline::of(record).ok()?.format() {
        // Format 1 had no checksum, and how a newer one is checked is not known.
        Ok(1) | Err(RecordError::Newer(_)) => true,
        _ => code.starts_with(&with_checksum(record)),
    };
    is_whole.then(|| record.to_owned())
}

/// Spaces fill the last group of three bytes, so that every bit of every character counts.
fn with_checksum(record: &str) -> String {
    let mut bytes = Vec::from(record);
    bytes.extend(crate::crc32(record.as_bytes()).to_be_bytes());
    bytes.resize(bytes.len().next_multiple_of(3), b' ');
    URL_SAFE_NO_PAD.encode(bytes)
}
