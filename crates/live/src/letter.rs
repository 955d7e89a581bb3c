//! What devices say to each other. Each letter is all that its author has to say, so a lost, late
//! or doubled one needs no repair.

use pyk_game::Person;
use pyk_invite::Reaction;
use serde::{Deserialize, Serialize};

use crate::cipher::{Cipher, padded};
use crate::keys::{Key, json};
use crate::roster::Roster;
use crate::stage::Claim;
use crate::wish::Wish;

/// The first byte of every letter.
pub(crate) const VERSION: u8 = 1;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Letter {
    /// Orders the letters of one device, and is compared with no other's.
    pub stamp: u64,
    pub body: Body,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) enum Body {
    /// From a seated device.
    Table(Box<Account>),
    /// From a device without a seat.
    Visit(Visit),
    /// Left under the tag of an old link.
    Moved(Forwarding),
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Account {
    pub roster: Roster,
    pub stage: Claim,
    pub is_ended: bool,
    pub voice: Voice,
    /// With the stamp at which it was made.
    pub reaction: Option<(u64, Reaction)>,
}

/// What a seated device says for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Voice {
    pub wishes: Vec<Wish>,
    pub answers: Vec<Answer>,
    /// Those of its people who have changed since they sat down.
    pub people: Vec<Person>,
}

/// Yes or no to a device's undo or request for a seat, which goes by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Answer {
    pub to: Key,
    pub number: u64,
    pub agrees: bool,
}

impl Voice {
    pub fn answer(&self, to: Key, number: u64) -> Option<bool> {
        let answer = self.answers.iter().find(|answer| (answer.to, answer.number) == (to, number));
        answer.map(|answer| answer.agrees)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Visit {
    pub person: Person,
    pub ask: Ask,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Ask {
    #[default]
    Watch,
    Seat {
        number: u64,
    },
    TakeOver {
        from: Key,
        number: u64,
    },
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Forwarding {
    pub roster: Roster,
    pub renewals: u16,
    pub day: u16,
    /// The new secret, sealed for each seated device.
    pub parcels: Vec<(Key, String)>,
}

pub(crate) enum Unread {
    Junk,
    Newer,
}

impl Letter {
    pub fn seal(&self, cipher: &Cipher, author: Key) -> Option<String> {
        cipher.seal(author, &padded([&[VERSION], json(self).as_bytes()].concat())?)
    }

    pub fn open(cipher: &Cipher, author: Key, sealed: &str) -> Result<Self, Unread> {
        match cipher.open(author, sealed).ok_or(Unread::Junk)?.split_first() {
            Some((&VERSION, text)) => serde_json::from_slice(text).map_err(|_| Unread::Junk),
            Some((&version, _)) if version > VERSION => Err(Unread::Newer),
            _ => Err(Unread::Junk),
        }
    }
}
