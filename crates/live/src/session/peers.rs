//! The last word of each other device.

use crate::keys::Key;
use crate::letter::{Ask, Visit, Voice};
use crate::nostr::EventId;
use crate::step::SECOND;
use crate::wish::MAX_WISHES;

pub(super) const MAX_VISITORS: usize = 16;
pub(super) const VISITS_A_MINUTE: u32 = 10;

#[derive(Default)]
pub(super) struct Peers {
    speakers: Vec<Speaker>,
    /// The one heard longest ago comes first.
    visitors: Vec<Visitor>,
}

struct Speaker {
    key: Key,
    stamp: u64,
    voice: Voice,
}

pub(super) struct Visitor {
    pub key: Key,
    pub visit: Visit,
    pub event: EventId,
    stamp: u64,
    /// Which minute it was last heard in, and how often.
    rate: (u64, u32),
}

impl Peers {
    pub fn voice(&self, key: Key) -> Option<&Voice> {
        self.speakers.iter().find(|speaker| speaker.key == key).map(|speaker| &speaker.voice)
    }

    /// Of the newest letter that was heard from that device.
    pub fn stamp(&self, key: Key) -> u64 {
        self.speakers.iter().find(|speaker| speaker.key == key).map_or(0, |speaker| speaker.stamp)
    }

    /// Gives the stamp of that device's letter before, unless this one is no newer.
    pub fn hear_voice(&mut self, key: Key, stamp: u64, mut voice: Voice) -> Option<u64> {
        let before = self.stamp(key);
        if stamp <= before {
            return None;
        }
        voice.wishes.truncate(MAX_WISHES);
        self.speakers.retain(|speaker| speaker.key != key);
        self.speakers.push(Speaker { key, stamp, voice });
        Some(before)
    }

    pub fn visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.visitors.iter()
    }

    pub fn hear_visit(&mut self, key: Key, stamp: u64, visit: Visit, event: EventId, now: u64) {
        let minute = now / (60 * SECOND);
        let mut rate = (minute, 1);
        if let Some(index) = self.visitors.iter().position(|visitor| visitor.key == key) {
            let known = &self.visitors[index];
            rate.1 += if known.rate.0 == minute { known.rate.1 } else { 0 };
            if stamp <= known.stamp || rate.1 > VISITS_A_MINUTE {
                return;
            }
            self.visitors.remove(index);
        }
        self.visitors.push(Visitor { key, visit, event, stamp, rate });
        if self.visitors.len() > MAX_VISITORS {
            let watcher = self.visitors.iter().position(|visitor| visitor.visit.ask == Ask::Watch);
            self.visitors.remove(watcher.unwrap_or(0));
        }
    }

    pub fn forget_visitors(&mut self) {
        self.visitors.clear();
    }
}
