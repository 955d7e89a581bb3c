//! A game in an address: `#game=` and the record in base64url, from format 2 on with a checksum.
//!
//! The record says itself where it ends. So a link may be wrapped and quoted anywhere, and
//! whatever follows it is dropped.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use percent_encoding::percent_decode_str;
use serde_json::value::RawValue;

use crate::fields::Fields;
use crate::{Game, ImportError, json};

const MARKER: &str = "#game=";
static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Mail filters and messengers each add a layer of percent-encoding.
const MOST_ENCODINGS: usize = 3;

impl Game {
    /// The fragment, with its `#`, that carries this game to another device.
    pub fn to_fragment(&self) -> String {
        let code = match self.format() {
            1 => URL_SAFE_NO_PAD.encode(self.to_json()),
            _ => with_checksum(&self.to_json()),
        };
        format!("{MARKER}{code}")
    }
}

/// The record of every whole link in `text`.
pub(super) fn read(text: &str) -> Result<Vec<Box<RawValue>>, ImportError> {
    let is_kept = |c: char| is_code(c) || matches!(c, '#' | '=' | '%');
    let mut text: String = text.chars().filter(|&c| is_kept(c)).collect();
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    let mut records = Vec::new();
    let mut failure = ImportError::Unrecognised;
    for rest in text.split(MARKER).skip(1) {
        failure = ImportError::DamagedLink;
        records.extend(decode(rest));
    }
    // Mail often shows a link twice: as its own text, perhaps shortened, and as the address.
    records.dedup_by(|one, other| one.get() == other.get());
    if records.is_empty() { Err(failure) } else { Ok(records) }
}

fn is_code(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// The record that `rest` begins with, unless it is cut short or fails its checksum.
fn decode(rest: &str) -> Option<Box<RawValue>> {
    let code: String = rest.chars().filter(|&c| is_code(c)).collect();
    let filler = "A".repeat(code.len().next_multiple_of(4) - code.len());
    let bytes = URL_SAFE_NO_PAD.decode(format!("{code}{filler}")).ok()?;
    let end = json::depths(&bytes).position(|depth| depth == 0)?;
    let text = str::from_utf8(&bytes[..=end]).ok()?;
    let record = json::parse(text).ok()?;
    let is_whole = !needs_checksum(record) || code.starts_with(&with_checksum(text));
    is_whole.then(|| record.to_owned())
}

/// The fields count too, so that a change to the format's number does not switch the check off.
fn needs_checksum(record: &RawValue) -> bool {
    Fields::of(record).is_ok_and(|mut fields| match fields.format() {
        Ok(format) => format > 1 || fields.has("changes"),
        Err(_) => false,
    })
}

/// Spaces fill the last group of three bytes, so that every bit of every character counts.
fn with_checksum(record: &str) -> String {
    let mut bytes = Vec::from(record);
    bytes.extend(CHECKSUM.checksum(record.as_bytes()).to_be_bytes());
    bytes.resize(bytes.len().next_multiple_of(3), b' ');
    URL_SAFE_NO_PAD.encode(bytes)
}
