//! Which device holds which colour: a chain of signed changes that begins with the founder's key.

use std::cmp::Reverse;

use pyk_game::Person;
use pyk_invite::Refusal;
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::Curve;
use crate::keys::{Identity, Key, Signature, digest, json};

/// About 25 changes. With the longest record it still fits a message.
const MAX_BYTES: usize = 9_000;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Holder {
    pub key: Key,
    pub person: Person,
}

/// Colours, each with its new holder or none.
pub(crate) type Seating = Vec<(Colour, Option<Holder>)>;

/// The longest chain wins, and then the lowest signature.
pub(crate) type RosterRank = (usize, Reverse<Option<Signature>>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
struct Grant {
    by: Key,
    seats: Seating,
    sig: Signature,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Roster(Vec<Grant>);

impl Roster {
    pub fn grant(&mut self, by: &Identity, seats: Seating) -> Result<(), Refusal> {
        if json(&(&self, &seats)).len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        let sig = by.sign(&to_sign(&self.0, &seats)).ok_or(Refusal::Unreadable)?;
        self.0.push(Grant { by: by.key, seats, sig });
        Ok(())
    }

    /// Whether the founder signed the first change, and a seated device each later one. What it
    /// shares with `known` is not checked again.
    pub fn is_signed(&self, founder: Key, known: Option<&Self>, curve: &dyn Curve) -> bool {
        let known = known.map_or(&[][..], |known| &known.0);
        let shared = self.0.iter().zip(known).take_while(|(one, other)| one == other).count();
        let is_valid = |(index, grant): (usize, &Grant)| {
            let before = &self.0[..index];
            let may_sign = if index == 0 { grant.by == founder } else { holds(before, grant.by) };
            may_sign && curve.verify(&grant.by.0, &to_sign(before, &grant.seats), &grant.sig.0)
        };
        !self.0.is_empty() && self.0.iter().enumerate().skip(shared).all(is_valid)
    }

    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.0.starts_with(&earlier.0)
    }

    pub fn rank(&self) -> RosterRank {
        (self.0.len(), Reverse(self.0.last().map(|grant| grant.sig)))
    }

    pub fn holder(&self, colour: Colour) -> Option<&Holder> {
        holder(&self.0, colour)
    }

    pub fn key(&self, colour: Colour) -> Option<Key> {
        self.holder(colour).map(|holder| holder.key)
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        Colour::ALL.into_iter().filter_map(|colour| self.key(colour))
    }

    pub fn colours_of(&self, key: Key) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.key(colour) == Some(key))
    }

    pub fn seats(&self, key: Key) -> bool {
        holds(&self.0, key)
    }

    /// Those who may pass the table on. A device that signs its own seats away has to tell of it.
    pub fn speakers(&self) -> impl Iterator<Item = Key> {
        self.keys().chain(self.0.last().map(|grant| grant.by))
    }

    pub fn lets_speak(&self, key: Key) -> bool {
        self.speakers().any(|speaker| speaker == key)
    }

    pub fn has_revoked(&self, key: Key) -> bool {
        let mut holders =
            self.0.iter().flat_map(|grant| &grant.seats).flat_map(|(_, holder)| holder);
        holders.any(|holder| holder.key == key) && !self.seats(key)
    }

    pub fn has_silenced(&self, key: Key) -> bool {
        self.has_revoked(key) && !self.lets_speak(key)
    }

    /// The founder's device, or the one that took its seats over.
    pub fn inviter(&self) -> Option<Key> {
        let successor = |inviter: Key, end: usize| {
            let (before, after) = (&self.0[..end - 1], &self.0[..end]);
            let is_own =
                |&colour: &Colour| holder(before, colour).is_some_and(|h| h.key == inviter);
            let heir =
                Colour::ALL.into_iter().find(is_own).and_then(|colour| holder(after, colour));
            heir.filter(|_| !holds(after, inviter)).map_or(inviter, |heir| heir.key)
        };
        Some((1..=self.0.len()).fold(self.0.first()?.by, successor))
    }
}

fn to_sign(before: &[Grant], seats: &Seating) -> [u8; 32] {
    digest(&("pyk roster", before.last().map(|grant| grant.sig), seats))
}

fn holder(chain: &[Grant], colour: Colour) -> Option<&Holder> {
    let mut changes = chain.iter().flat_map(|grant| &grant.seats);
    changes.rfind(|(changed, _)| *changed == colour)?.1.as_ref()
}

fn holds(chain: &[Grant], key: Key) -> bool {
    Colour::ALL.into_iter().filter_map(|colour| holder(chain, colour)).any(|held| held.key == key)
}
