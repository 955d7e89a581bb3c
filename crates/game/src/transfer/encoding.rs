use std::borrow::Cow;

use crate::ImportError;

/// The text in these bytes: UTF-8, or UTF-16 with its byte order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ImportError> {
    match bytes {
        [0xFF, 0xFE, units @ ..] => utf_16(units, u16::from_le_bytes).map(Cow::Owned),
        [0xFE, 0xFF, units @ ..] => utf_16(units, u16::from_be_bytes).map(Cow::Owned),
        // Files and links begin in ASCII, so in UTF-16 every other byte is zero.
        [1..=0x7F, 0, 1..=0x7F, 0, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => {
            Err(ImportError::Encoding("UTF-16"))
        }
        _ => utf_8(bytes).map(|text| Cow::Borrowed(text.trim_start_matches('\u{FEFF}'))),
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ImportError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(ImportError::NotText) };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).or(Err(ImportError::NotText))
}

fn utf_8(bytes: &[u8]) -> Result<&str, ImportError> {
    let is_binary = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text),
        Err(_) if bytes.iter().any(is_binary) => Err(ImportError::NotText),
        // A file that stops within a letter is cut short, and in no other encoding.
        Err(error) if error.error_len().is_none() => utf_8(&bytes[..error.valid_up_to()]),
        Err(_) => Err(ImportError::Encoding("Latin-1")),
    }
}
