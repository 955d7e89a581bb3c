//! Dating events so that a relay takes them, and keeps the newest.

use crate::Time;
use crate::nostr::Kind;
use crate::step::SECOND;

/// All times are in seconds.
#[derive(Default)]
pub(super) struct Dating {
    /// The latest date of an own checkpoint that the relay may hold.
    newest: u64,
    /// What that was before the last event was sent.
    newest_before: u64,
    /// When the steady clock began at the earliest, by the dates of the others' events.
    others_start: Option<u64>,
    goes_by_others: bool,
}

impl Dating {
    pub fn date(&mut self, kind: Kind, time: Time) -> u64 {
        let by_others = self.others_start.filter(|_| self.goes_by_others);
        let now = by_others
            .map_or(time.wall / SECOND, |start| start.saturating_add(time.steady / SECOND));
        self.newest_before = self.newest;
        if kind == Kind::Live {
            return now;
        }
        // Of two checkpoints with one date, a relay may keep either.
        self.newest = now.max(self.newest.saturating_add(1));
        self.newest
    }

    pub fn note_own(&mut self, date: u64) {
        self.newest = self.newest.max(date);
        self.newest_before = self.newest_before.max(date);
    }

    pub fn note_other(&mut self, date: u64, time: Time) {
        self.others_start = self.others_start.max(Some(date.saturating_sub(time.steady / SECOND)));
    }

    pub const fn note_refusal(&mut self) {
        self.newest = self.newest_before;
    }

    /// Changes between this device's clock and the others'. Tells whether theirs is now on trial.
    pub const fn try_another_clock(&mut self) -> bool {
        self.goes_by_others = !self.goes_by_others && self.others_start.is_some();
        self.goes_by_others
    }
}
