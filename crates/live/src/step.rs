//! One step of the state machine: when it happens, and what comes of it.

use pyk_invite::Report;
use serde::{Deserialize, Serialize};

pub(crate) const SECOND: u64 = 1_000;

/// The device's two clocks, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Since any moment. It never goes back, and times every wait.
    pub steady: u64,
    /// Since 1970. It may be wrong, and only dates events.
    pub wall: u64,
}

/// One attempt to connect. No number is used twice, so late news of an old socket does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Socket(u32);

/// What the surroundings must do, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Output {
    /// Tell the page.
    Report(Box<Report>),
    /// Open a WebSocket.
    Connect {
        /// What to call it.
        socket: Socket,
        /// Where to.
        url: String,
    },
    /// Send a text frame.
    Send {
        /// On which socket.
        socket: Socket,
        /// The frame.
        text: String,
    },
    /// Close a socket, and say no more of it.
    Close {
        /// Which.
        socket: Socket,
    },
    /// Give an [`Input::Tick`](crate::Input::Tick) after this long, in place of any earlier wish.
    Wait {
        /// How long.
        millis: u64,
    },
}

#[derive(Default)]
pub(crate) struct Step {
    pub time: Time,
    reports: Vec<Output>,
    traffic: Vec<Output>,
    alarm: Option<u64>,
    sockets: u32,
}

impl Step {
    pub const fn now(&self) -> u64 {
        self.time.steady
    }

    /// Whether `moment` has come. If not, there will be a step when it does.
    pub fn has_reached(&mut self, moment: u64) -> bool {
        if moment > self.now() {
            self.alarm = Some(self.alarm.map_or(moment, |alarm| alarm.min(moment)));
        }
        moment <= self.now()
    }

    pub fn connect(&mut self, url: &str) -> Socket {
        self.sockets += 1;
        let socket = Socket(self.sockets);
        self.traffic.push(Output::Connect { socket, url: url.to_owned() });
        socket
    }

    pub fn send(&mut self, socket: Socket, text: String) {
        self.traffic.push(Output::Send { socket, text });
    }

    pub fn close(&mut self, socket: Socket) {
        self.traffic.push(Output::Close { socket });
    }

    pub fn report(&mut self, report: Report) {
        self.reports.push(Output::Report(Box::new(report)));
    }

    /// Reports come first, so that the page can store a thing before others hear of it.
    pub fn finish(&mut self) -> Vec<Output> {
        let wait = self.alarm.take().map(|alarm| Output::Wait { millis: alarm - self.now() });
        self.reports.drain(..).chain(self.traffic.drain(..)).chain(wait).collect()
    }
}
