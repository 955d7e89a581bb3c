//! What to send to a relay and when. Nothing is queued: whenever it may be written to, it gets the
//! newest letter.

use pyk_invite::Trouble;

use super::{PATIENCE, Relay};
use crate::Time;
use crate::nostr::{Event, EventId, Kind, Rejection};
use crate::roster::RosterRank;
use crate::shared::Progress;
use crate::step::{SECOND, Step};

const LIVE_PACE: u64 = SECOND;
/// The strictest relay known takes six events a minute.
const FIRST_BACK_OFF: u64 = 10 * SECOND;
const LONGEST_BACK_OFF: u64 = 40 * SECOND;
/// For so long after a refusal a relay gets only checkpoints, and few in mid-turn.
const SPARING: u64 = 300 * SECOND;
const SPARING_PACE: u64 = 20 * SECOND;
/// A checkpoint that one relay has is usually on its way to the others.
const GRACE: u64 = 3 * SECOND;

/// What a device has to send, by the stamps of its letters.
#[derive(Clone, Copy)]
pub(crate) struct Outgoing {
    pub stamp: u64,
    /// The last that must be stored.
    pub checkpoint: u64,
    /// What every relay should hold, if this device may pass it on.
    pub settled: Progress,
    /// How many old links need forwarding.
    pub old_links: usize,
    /// Whenever the link or the roster changes, they need it anew.
    pub forwarding: (u16, RosterRank),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cargo {
    Letter(Kind),
    /// For the old link with this index.
    Forwarding(usize),
}

impl Cargo {
    pub const fn kind(self) -> Kind {
        match self {
            Self::Letter(kind) => kind,
            Self::Forwarding(_) => Kind::Checkpoint,
        }
    }
}

struct Flight {
    id: EventId,
    cargo: Cargo,
    stamp: u64,
    progress: Progress,
}

#[derive(Default)]
pub(super) struct Posting {
    pub has_been_taken: bool,
    /// Whether the last event was refused, or never answered.
    pub has_failed: bool,
    flight: Option<Flight>,
    /// When the last event was sent, and the stamp of its letter.
    last_sent: Option<u64>,
    last_stamp: u64,
    quiet_until: u64,
    sparing_until: u64,
    back_off: u64,
    /// The stamps of the newest own letters that it has taken, and stored.
    taken: u64,
    stored: u64,
    holds: Progress,
    behind_since: Option<u64>,
    forwarding: (u16, RosterRank),
    forwarded: usize,
}

impl Posting {
    pub fn is_unanswered(&mut self, step: &mut Step) -> bool {
        let since = self.flight.as_ref().and(self.last_sent);
        let is_unanswered = since.is_some_and(|since| step.has_reached(since + PATIENCE));
        self.has_failed |= is_unanswered;
        is_unanswered
    }

    /// The relay may have lost its store, and says what it has at the next connection.
    pub fn forget_the_connection(&mut self) {
        (self.flight, self.stored, self.behind_since) = (None, 0, None);
        (self.holds, self.has_been_taken) = (Progress::default(), false);
    }

    fn has_paused(&self, millis: u64, step: &mut Step) -> bool {
        self.last_sent.is_none_or(|last| step.has_reached(last + millis))
    }

    fn stays_behind(&mut self, settled: Progress, step: &mut Step) -> bool {
        let is_behind = !self.holds.covers(settled);
        self.behind_since = is_behind.then(|| self.behind_since.unwrap_or(step.now()));
        self.behind_since.is_some_and(|since| step.has_reached(since + GRACE))
    }
}

impl Relay {
    /// What should be sent now, if anything.
    pub fn next_cargo(
        &mut self,
        outgoing: &Outgoing,
        gets_live: bool,
        step: &mut Step,
    ) -> Option<Cargo> {
        let is_free = self.is_ready() && self.posting.flight.is_none();
        let posting = &mut self.posting;
        if !is_free || !step.has_reached(posting.quiet_until) {
            return None;
        }
        if posting.forwarding != outgoing.forwarding {
            (posting.forwarding, posting.forwarded) = (outgoing.forwarding, 0);
        }
        if posting.stored < outgoing.checkpoint || posting.stays_behind(outgoing.settled, step) {
            Some(Cargo::Letter(Kind::Checkpoint))
        } else if posting.forwarded < outgoing.old_links {
            Some(Cargo::Forwarding(posting.forwarded))
        } else if posting.taken >= outgoing.stamp || !gets_live {
            None
        } else if step.now() < posting.sparing_until {
            posting.has_paused(SPARING_PACE, step).then_some(Cargo::Letter(Kind::Checkpoint))
        } else {
            posting.has_paused(LIVE_PACE, step).then_some(Cargo::Letter(Kind::Live))
        }
    }

    pub fn date(&mut self, kind: Kind, time: Time) -> u64 {
        self.dating.date(kind, time)
    }

    pub fn post(
        &mut self,
        event: &Event,
        cargo: Cargo,
        stamp: u64,
        progress: Progress,
        step: &mut Step,
    ) {
        let Some(socket) = self.socket() else { return };
        step.send(socket, event.to_frame());
        self.posting.flight = Some(Flight { id: event.id, cargo, stamp, progress });
        (self.posting.last_sent, self.posting.last_stamp) = (Some(step.now()), stamp);
        step.has_reached(step.now() + PATIENCE);
    }

    /// Gives the stamp of the letter that it has taken, if it has.
    pub fn answered(
        &mut self,
        id: EventId,
        answer: Result<(), Rejection>,
        step: &mut Step,
    ) -> Option<u64> {
        let flight = self.posting.flight.take_if(|flight| flight.id == id)?;
        self.posting.has_failed = answer.is_err();
        if let Err(rejection) = answer {
            self.refused(rejection, flight.cargo, step);
            return None;
        }
        (self.trouble, self.failures) = (None, 0);
        (self.posting.has_been_taken, self.posting.back_off) = (true, 0);
        match flight.cargo {
            Cargo::Forwarding(index) => {
                self.posting.forwarded = index + 1;
                return None;
            }
            Cargo::Letter(Kind::Checkpoint) => {
                self.holds(flight.progress);
                self.holds_own(flight.stamp);
            }
            Cargo::Letter(Kind::Live) => self.posting.taken = flight.stamp,
        }
        Some(flight.stamp)
    }

    fn refused(&mut self, rejection: Rejection, cargo: Cargo, step: &mut Step) {
        self.dating.note_refusal();
        let trouble = match rejection {
            Rejection::Barred => return self.bar(step),
            Rejection::Clock if self.dating.try_another_clock() => return,
            Rejection::Clock => Trouble::Clock,
            Rejection::RateLimited => Trouble::Limiting,
            Rejection::Other => Trouble::Refusing,
        };
        let posting = &mut self.posting;
        posting.sparing_until = step.now() + SPARING;
        // A relay that will not have live events may still store checkpoints.
        if cargo.kind() == Kind::Checkpoint || rejection == Rejection::RateLimited {
            posting.back_off = (posting.back_off * 2).clamp(FIRST_BACK_OFF, LONGEST_BACK_OFF);
            posting.quiet_until = step.now() + posting.back_off;
        }
        self.trouble = Some(trouble);
    }

    /// It has stored a checkpoint that has come this far.
    pub fn holds(&mut self, progress: Progress) {
        self.posting.holds = self.posting.holds.with(progress);
    }

    pub fn has_stored(&self, progress: Progress) -> bool {
        self.posting.holds.covers(progress)
    }

    /// It has stored this device's letter with this stamp.
    pub fn holds_own(&mut self, stamp: u64) {
        self.posting.stored = self.posting.stored.max(stamp);
        self.posting.taken = self.posting.taken.max(stamp);
        // Only its answer was lost, and nothing will be sent again to show that it works.
        self.posting.has_failed &= stamp < self.posting.last_stamp;
    }

    pub fn note_date(&mut self, event: &Event, is_own: bool, time: Time) {
        match (is_own, event.kind()) {
            (true, Some(Kind::Checkpoint)) => self.dating.note_own(event.created_at),
            (true, _) => {}
            (false, _) => self.dating.note_other(event.created_at, time),
        }
    }
}
