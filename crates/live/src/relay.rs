//! Keeping up the connection to one relay.

mod dating;
mod posting;

use pyk_invite::{RelayAddress, RelayState, Trouble};

use self::dating::Dating;
use self::posting::Posting;
pub(crate) use self::posting::{Cargo, Outgoing};
use crate::Socket;
use crate::nostr::Rejection;
use crate::step::{SECOND, Step};

/// How long a relay may take to open or to answer.
const PATIENCE: u64 = 8 * SECOND;
/// A socket can die without a sign, so the relay is asked again this often.
const ASKING_PACE: u64 = 45 * SECOND;
const LONGEST_PAUSE: u64 = 30 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Down {
        until: u64,
    },
    Opening {
        socket: Socket,
        since: u64,
    },
    /// Its stored events are on their way.
    Reading {
        socket: Socket,
        since: u64,
    },
    Ready {
        socket: Socket,
        since: u64,
        is_asked_again: bool,
    },
    Barred,
}

pub(crate) struct Relay {
    pub address: RelayAddress,
    line: Line,
    failures: u32,
    trouble: Option<Trouble>,
    posting: Posting,
    dating: Dating,
}

impl Relay {
    pub fn new(address: RelayAddress) -> Self {
        let (posting, dating) = Default::default();
        Self { address, line: Line::Down { until: 0 }, failures: 0, trouble: None, posting, dating }
    }

    pub const fn socket(&self) -> Option<Socket> {
        match self.line {
            Line::Opening { socket, .. }
            | Line::Reading { socket, .. }
            | Line::Ready { socket, .. } => Some(socket),
            Line::Down { .. } | Line::Barred => None,
        }
    }

    /// Whether all that it had stored has been heard.
    pub const fn is_ready(&self) -> bool {
        matches!(self.line, Line::Ready { .. })
    }

    /// Whether an event from it is new, as opposed to stored.
    pub const fn is_listening(&self) -> bool {
        matches!(self.line, Line::Ready { is_asked_again: false, .. })
    }

    pub const fn state(&self) -> RelayState {
        match self.trouble {
            Some(trouble) => RelayState::Failing(trouble),
            None if !self.is_ready() => RelayState::Connecting,
            None if self.posting.has_been_taken => RelayState::Working,
            None => RelayState::Answering,
        }
    }

    /// Connects, gives up or asks again, as the time has come for.
    pub fn tend(&mut self, subscription: &str, step: &mut Step) {
        let now = step.now();
        match self.line {
            Line::Down { until } if step.has_reached(until) => {
                self.line =
                    Line::Opening { socket: step.connect(self.address.as_str()), since: now };
            }
            Line::Opening { since, .. } if step.has_reached(since + PATIENCE) => {
                self.fail(Trouble::Unreachable, step);
            }
            Line::Reading { since, .. } | Line::Ready { since, is_asked_again: true, .. }
                if step.has_reached(since + PATIENCE) =>
            {
                self.fail(Trouble::Silent, step);
            }
            Line::Ready { .. } if self.posting.is_unanswered(step) => {
                self.fail(Trouble::Silent, step)
            }
            Line::Ready { socket, since, is_asked_again: false }
                if step.has_reached(since + ASKING_PACE) =>
            {
                step.send(socket, subscription.to_owned());
                self.line = Line::Ready { socket, since: now, is_asked_again: true };
            }
            _ => return,
        }
        // The new state has a time limit of its own to set the alarm for.
        self.tend(subscription, step);
    }

    pub fn opened(&mut self, subscription: &str, step: &mut Step) {
        if let Line::Opening { socket, .. } = self.line {
            step.send(socket, subscription.to_owned());
            self.line = Line::Reading { socket, since: step.now() };
        }
    }

    pub fn has_sent_its_store(&mut self, now: u64) {
        if let Line::Reading { socket, .. } | Line::Ready { socket, .. } = self.line {
            // Only a connection that has lasted ends the pauses, since a relay may hang up after each reading.
            if self.is_ready() {
                self.failures = 0;
            }
            self.line = Line::Ready { socket, since: now, is_asked_again: false };
            // One that reads and never answers a message stays silent until it does.
            if self.trouble == Some(Trouble::Unreachable) || !self.posting.has_failed {
                self.trouble = None;
            }
        }
    }

    pub fn ended_the_subscription(&mut self, rejection: Rejection, step: &mut Step) {
        match rejection {
            Rejection::Barred => self.bar(step),
            Rejection::RateLimited => self.fail(Trouble::Limiting, step),
            Rejection::Clock | Rejection::Other => self.fail(Trouble::Refusing, step),
        }
    }

    /// Tries again after a pause that doubles with each failure.
    pub fn fail(&mut self, trouble: Trouble, step: &mut Step) {
        let pause = (SECOND << self.failures.min(5)).min(LONGEST_PAUSE);
        self.hang_up(Line::Down { until: step.now() + pause }, step);
        (self.trouble, self.failures) = (Some(trouble), self.failures.saturating_add(1));
    }

    pub fn reconnect(&mut self, step: &mut Step) {
        if self.line != Line::Barred {
            self.hang_up(Line::Down { until: 0 }, step);
            self.failures = 0;
        }
    }

    fn bar(&mut self, step: &mut Step) {
        self.hang_up(Line::Barred, step);
        self.trouble = Some(Trouble::Refusing);
    }

    fn hang_up(&mut self, line: Line, step: &mut Step) {
        if let Some(socket) = self.socket() {
            step.close(socket);
        }
        self.line = line;
        self.posting.forget_the_connection();
    }
}
