//! What goes to the relays.

use pyk_invite::RelayState;

use super::Session;
use crate::letter::{Account, Body, Letter};
use crate::nostr::Event;
use crate::relay::{Cargo, Outgoing};
use crate::shared::{Progress, Shared};
use crate::step::Step;

/// Checkpoints go to every relay, since a device may reach only one of them.
const LIVE_RELAYS: usize = 4;

impl Session {
    pub(super) fn send(&mut self, step: &mut Step) {
        let Some(table) = &self.saved.table else { return };
        if self.is_too_large || self.is_shut_out() {
            return;
        }
        let may_speak = self.may_speak();
        let progress = if may_speak { table.progress() } else { Progress::default() };
        let outgoing = Outgoing {
            stamp: self.saved.stamp,
            checkpoint: self.checkpoint,
            settled: if may_speak { self.settled } else { progress },
            old_links: if may_speak { self.saved.old_secrets.len() } else { 0 },
            forwarding: (self.saved.invitation.renewals, progress.roster),
        };
        let mut working = 0;
        for index in 0..self.relays.len() {
            let relay = &mut self.relays[index];
            let cargo = relay.next_cargo(&outgoing, working < LIVE_RELAYS, step);
            working += usize::from(relay.state() == RelayState::Working);
            let Some(cargo) = cargo else { continue };
            let date = relay.date(cargo.kind(), step.time);
            match self.event(table, cargo, date, step.now()) {
                Some(event) => {
                    self.relays[index].post(&event, cargo, outgoing.stamp, progress, step)
                }
                None => self.is_too_large = true,
            }
        }
    }

    fn event(&self, table: &Shared, cargo: Cargo, date: u64, now: u64) -> Option<Event> {
        let (cipher, body) = match cargo {
            Cargo::Letter(_) => (&self.ciphers[0], self.body(table, now)),
            Cargo::Forwarding(index) => {
                (&self.ciphers[1 + index], Body::Moved(self.forwarding(table)))
            }
        };
        let content = Letter { stamp: self.saved.stamp, body }.seal(cipher, self.me.key)?;
        Event::new(&self.me, cargo.kind(), &cipher.tag, date, content)
    }

    pub(super) fn body(&self, table: &Shared, now: u64) -> Body {
        if !table.roster.lets_speak(self.me.key) {
            return Body::Visit(self.saved.visit.clone());
        }
        let reaction = self.reaction.filter(|&(.., until)| now < until);
        Body::Table(Box::new(Account {
            roster: table.roster.clone(),
            stage: table.stage.claim().clone(),
            is_ended: table.is_ended,
            voice: self.saved.voice.clone(),
            reaction: reaction.map(|(stamp, reaction, _)| (stamp, reaction)),
        }))
    }
}
