//! One device at one table.

mod duties;
mod hearing;
mod naming;
mod orders;
mod peers;
mod playing;
mod renewal;
mod sending;
mod starting;
#[cfg(test)]
mod tests;
mod view;

use pyk_invite::{Channel, Invitation, News, Reaction, Report, Trouble, View};
use serde::{Deserialize, Serialize};

use self::peers::Peers;
use crate::Socket;
use crate::cipher::Cipher;
use crate::keys::{Identity, Key, json};
use crate::letter::{Visit, Voice};
use crate::nostr::Kind;
use crate::relay::Relay;
use crate::shared::{Progress, Shared};
use crate::step::Step;

/// What survives a restart. The rest is heard from the relays again.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Saved {
    invitation: Invitation,
    /// The secrets of the last few links before this one, the newest first.
    old_secrets: Vec<[u8; 16]>,
    #[serde(with = "hex")]
    device_secret: [u8; 32],
    table: Option<Shared>,
    visit: Visit,
    voice: Voice,
    stamp: u64,
    /// The stamp of the last deed here, until a relay has taken it.
    unsent: Option<u64>,
}

pub(crate) struct Session {
    saved: Saved,
    me: Identity,
    /// Of the link, and then of each old one.
    ciphers: Vec<Cipher>,
    subscription: String,
    relays: Vec<Relay>,
    peers: Peers,
    /// The stamp of the last letter that must be stored.
    checkpoint: u64,
    /// How far the table had come at the last checkpoint of any device.
    settled: Progress,
    /// How far it had come when this session began.
    brought: Progress,
    /// How far it had come when the wait for the writer began, and when that was.
    awaited_since: Option<(Progress, u64)>,
    /// With its stamp, and the time until which letters carry it.
    reaction: Option<(u64, Reaction, u64)>,
    is_peeking: bool,
    /// Who has moved the table to a link that this device was not given.
    moved_by: Option<Key>,
    is_outdated: bool,
    is_too_large: bool,
    page: PageKnowledge,
}

/// What the page has been told, and has yet to be.
#[derive(Default)]
struct PageKnowledge {
    view: Option<View>,
    saved: Option<Saved>,
    played: u32,
    has_played: bool,
    news: Vec<News>,
}

impl Session {
    /// Does what has become due after an input, and tells the page what has changed.
    pub fn go_on(&mut self, channel: Channel, step: &mut Step) {
        self.relays.iter_mut().for_each(|relay| relay.tend(&self.subscription, step));
        if !self.is_peeking {
            self.do_duties(step);
            self.time_the_wait(step);
        }
        if !self.is_peeking || self.has_left_something() {
            self.send(step);
        }
        self.report(channel, step);
    }

    pub fn opened(&mut self, socket: Socket, step: &mut Step) {
        if let Some(index) = self.relay_on(socket) {
            self.relays[index].opened(&self.subscription, step);
        }
    }

    pub fn closed(&mut self, socket: Socket, step: &mut Step) {
        if let Some(index) = self.relay_on(socket) {
            self.relays[index].fail(Trouble::Unreachable, step);
        }
    }

    pub fn reconnect(&mut self, step: &mut Step) {
        self.relays.iter_mut().for_each(|relay| relay.reconnect(step));
    }

    pub const fn prepare_to_sleep(&mut self) {
        self.checkpoint = self.saved.stamp;
    }

    pub fn stop(mut self, step: &mut Step) {
        if !self.is_peeking {
            self.prepare_to_sleep();
            self.send(step);
        }
        self.relays.iter().filter_map(Relay::socket).for_each(|socket| step.close(socket));
    }

    fn relay_on(&self, socket: Socket) -> Option<usize> {
        self.relays.iter().position(|relay| relay.socket() == Some(socket))
    }

    /// Whether a relay has told all that it knows, so that this device does not act on stale news.
    fn is_informed(&self) -> bool {
        self.relays.iter().any(Relay::is_ready)
    }

    /// Whether something was never sent, or only live, so that a device that was off cannot find it.
    fn has_left_something(&self) -> bool {
        let is_stored = self.relays.iter().any(|relay| relay.has_stored(self.brought));
        self.saved.unsent.is_some() || (self.may_speak() && !is_stored)
    }

    fn is_seated(&self) -> bool {
        self.saved.table.as_ref().is_some_and(|table| table.roster.seats(self.me.key))
    }

    fn may_speak(&self) -> bool {
        self.saved.table.as_ref().is_some_and(|table| table.roster.lets_speak(self.me.key))
    }

    /// This device has something new to say.
    fn speak(&mut self, kind: Kind, step: &Step) {
        // Going by the clock keeps stamps rising even if the last save was lost.
        self.saved.stamp = step.time.wall.max(self.saved.stamp.saturating_add(1));
        if kind == Kind::Checkpoint {
            self.checkpoint = self.saved.stamp;
            self.settled = self.saved.table.as_ref().map(Shared::progress).unwrap_or_default();
        }
    }

    /// And it is shown as not sent until a relay has taken it.
    fn announce(&mut self, kind: Kind, step: &Step) {
        self.speak(kind, step);
        self.saved.unsent = Some(self.saved.stamp);
    }

    fn report(&mut self, channel: Channel, step: &mut Step) {
        fn record(saved: &Saved) -> Option<&String> {
            saved.table.as_ref().map(|table| &table.stage.claim().record)
        }
        let view = self.view(step);
        let page = &mut self.page;
        let is_saved = page.saved.as_ref() == Some(&self.saved);
        if is_saved && !page.has_played && page.news.is_empty() && page.view.as_ref() == Some(&view)
        {
            return;
        }
        let is_new = page.saved.as_ref().and_then(record) != record(&self.saved);
        step.report(Report {
            channel,
            view: view.clone(),
            record: record(&self.saved).filter(|_| is_new || page.has_played).cloned(),
            played: page.played,
            saved: (!is_saved).then(|| json(&self.saved)),
            news: std::mem::take(&mut page.news),
        });
        (page.view, page.has_played) = (Some(view), false);
        if !is_saved {
            page.saved = Some(self.saved.clone());
        }
    }
}
