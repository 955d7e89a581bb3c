use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What tells one game from another on every device, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct GameId(#[serde(with = "hexadecimal")] pub(crate) u64);

impl GameId {
    /// The id made of these random bits.
    pub const fn new(random: u64) -> Self {
        Self(random)
    }

    /// Reads an id exactly as it is written.
    pub fn parse(text: &str) -> Option<Self> {
        hexadecimal::parse(text).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What tells one person from another whatever they are called, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct PersonId(#[serde(with = "hexadecimal")] u64);

impl PersonId {
    /// The id made of these random bits.
    pub const fn new(random: u64) -> Self {
        Self(random)
    }

    /// The id of someone from before there were ids, by the [`Name::key`](crate::Name::key) of their
    /// first name and the moment since which it was theirs.
    ///
    /// Every device and version must agree on it: it is the 64-bit FNV-1a hash of `key` in UTF-8,
    /// followed by the eight bytes of `since`, the most significant first.
    pub fn of_first_name(key: &str, since: u64) -> Self {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x0100_0000_01b3;
        let bytes = key.bytes().chain(since.to_be_bytes());
        Self(bytes.fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME)))
    }

    /// The id of a ready-made person on the device that this person owns, who is number 0.
    #[must_use]
    pub fn ready_made(self, number: usize) -> Self {
        if number == 0 { self } else { Self::of_first_name(&self.to_string(), number as u64) }
    }

    /// Reads an id exactly as it is written.
    pub fn parse(text: &str) -> Option<Self> {
        hexadecimal::parse(text).map(Self)
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

mod hexadecimal {
    use super::{Deserialize, Deserializer, Error, Serializer};

    pub fn parse(text: &str) -> Option<u64> {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        let is_id = text.len() == 16 && text.bytes().all(is_digit);
        u64::from_str_radix(text, 16).ok().filter(|_| is_id)
    }

    pub fn serialize<S: Serializer>(bits: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{bits:016x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("an id is 16 lower-case hexadecimal digits"))
    }
}

/// A moment, in milliseconds since 1970 began in UTC.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize,
)]
#[serde(try_from = "u64")]
pub struct Timestamp(u64);

impl Timestamp {
    /// Beyond this a browser refuses to print a date.
    const LATEST: u64 = 8_640_000_000_000_000;

    /// The moment, if a calendar can show it.
    pub const fn from_millis(millis: u64) -> Option<Self> {
        if millis <= Self::LATEST { Some(Self(millis)) } else { None }
    }

    /// Milliseconds since 1970.
    pub const fn millis(self) -> u64 {
        self.0
    }
}

impl TryFrom<u64> for Timestamp {
    type Error = &'static str;

    fn try_from(millis: u64) -> Result<Self, Self::Error> {
        Self::from_millis(millis).ok_or("no calendar shows this moment")
    }
}
