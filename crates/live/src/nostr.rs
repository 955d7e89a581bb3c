//! Events and frames, as NIP-01 and NIP-40 have them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Curve;
use crate::keys::{Identity, Key, Signature, digest, json};

pub(crate) const MAX_FRAME_BYTES: usize = 32_000;
pub(crate) const DAY_SECONDS: u64 = 24 * 60 * 60;
pub(crate) const DAYS_KEPT: u64 = 30;
const SUBSCRIPTION: &str = "table";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Ephemeral: passed on to those who listen.
    Live = 26_817,
    /// Addressable: a relay keeps each device's newest.
    Checkpoint = 36_817,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) struct EventId(#[serde(with = "hex")] [u8; 32]);

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Event {
    pub id: EventId,
    pub pubkey: Key,
    pub created_at: u64,
    kind: u16,
    tags: Vec<Vec<String>>,
    pub content: String,
    sig: Signature,
}

impl Event {
    pub fn new(
        by: &Identity,
        kind: Kind,
        tag: &str,
        created_at: u64,
        content: String,
    ) -> Option<Self> {
        let mut tags = vec![vec!["d".to_owned(), tag.to_owned()]];
        if kind == Kind::Checkpoint {
            let expiry = created_at.saturating_add(DAYS_KEPT * DAY_SECONDS);
            tags.push(vec!["expiration".to_owned(), expiry.to_string()]);
        }
        let (pubkey, kind) = (by.key, kind as u16);
        let id = digest(&(0, pubkey, created_at, kind, &tags, &content));
        Some(Self { id: EventId(id), pubkey, created_at, kind, tags, content, sig: by.sign(&id)? })
    }

    pub fn kind(&self) -> Option<Kind> {
        [Kind::Live, Kind::Checkpoint].into_iter().find(|&kind| kind as u16 == self.kind)
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|pair| pair == &["d", tag])
    }

    pub fn is_genuine(&self, curve: &dyn Curve) -> bool {
        let id = digest(&(0, self.pubkey, self.created_at, self.kind, &self.tags, &self.content));
        id == self.id.0 && curve.verify(&self.pubkey.0, &id, &self.sig.0)
    }

    pub fn to_frame(&self) -> String {
        json(&("EVENT", self))
    }
}

/// Asks for all events with these tags. It names no time, since the device's clock may be wrong.
pub(crate) fn subscription(tags: &[&str]) -> String {
    let kinds = [Kind::Live as u16, Kind::Checkpoint as u16];
    json(&("REQ", SUBSCRIPTION, serde_json::json!({ "kinds": kinds, "#d": tags })))
}

/// What a relay says.
pub(crate) enum Frame {
    Event(Box<Event>),
    /// All that it had stored has been sent.
    EndOfStored,
    Answer(EventId, Result<(), Rejection>),
    /// It has ended the subscription.
    Closed(Rejection),
}

impl Frame {
    pub fn parse(text: &str) -> Option<Self> {
        fn part<T: DeserializeOwned>(parts: &[&RawValue], index: usize) -> Option<T> {
            serde_json::from_str(parts.get(index)?.get()).ok()
        }
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let reason = |index| part::<String>(&parts, index).unwrap_or_default();
        Some(match part::<String>(&parts, 0)?.as_str() {
            "EVENT" => Self::Event(part(&parts, 2)?),
            "EOSE" => Self::EndOfStored,
            "CLOSED" => Self::Closed(Rejection::of(&reason(2))),
            "OK" => {
                let reason = reason(3);
                // A live event that nobody listened to has still been taken.
                let is_taken = part(&parts, 2)?
                    || ["duplicate:", "mute:"].iter().any(|prefix| reason.starts_with(prefix));
                let answer = if is_taken { Ok(()) } else { Err(Rejection::of(&reason)) };
                Self::Answer(part(&parts, 1)?, answer)
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    RateLimited,
    /// The relay will never take our events.
    Barred,
    Clock,
    Other,
}

impl Rejection {
    fn of(reason: &str) -> Self {
        // No prefix means a wrong date, so this goes by the words that relays use for one.
        const OF_TIME: [&str; 8] = [
            "created_at",
            "creation date",
            "timestamp",
            "too old",
            "too early",
            "too late",
            "future",
            "expir",
        ];
        let reason = reason.to_ascii_lowercase();
        match reason.split(':').next().unwrap_or_default() {
            "rate-limited" => Self::RateLimited,
            "pow" | "banned" | "restricted" | "auth-required" => Self::Barred,
            _ if OF_TIME.iter().any(|words| reason.contains(words)) => Self::Clock,
            "blocked" => Self::Barred,
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_known_by_its_prefix_or_its_words() {
        for (reason, rejection) in [
            ("rate-limited: slow down", Rejection::RateLimited),
            ("pow: difficulty 26 is less than 30", Rejection::Barred),
            ("blocked: not on the list", Rejection::Barred),
            ("banned: no", Rejection::Barred),
            ("restricted: membership expired", Rejection::Barred),
            ("auth-required: sign in", Rejection::Barred),
            ("invalid: created_at too late", Rejection::Clock),
            ("invalid: 1700000000 is in the future", Rejection::Clock),
            ("blocked: event is expired", Rejection::Clock),
            ("error: disk full", Rejection::Other),
            ("", Rejection::Other),
        ] {
            assert_eq!(Rejection::of(reason), rejection, "{reason}");
        }
    }
}
