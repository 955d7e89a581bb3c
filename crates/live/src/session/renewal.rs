//! A new link. Its secret is left under the old link's tag, sealed for each seated device, so that
//! one that sleeps through the change can follow.

use pyk_invite::{Invitation, Seed};

use super::{Saved, Session};
use crate::Time;
use crate::cipher::Cipher;
use crate::keys::{Key, derive};
use crate::letter::Forwarding;
use crate::nostr::{self, DAY_SECONDS, Kind};
use crate::shared::Shared;
use crate::step::{SECOND, Step};

/// A device that is further behind follows the forwardings one after another.
const OLD_LINKS_KEPT: usize = 4;

impl Session {
    pub(super) fn renew_link(&mut self, seed: &Seed, step: &mut Step) {
        let renewals = self.saved.invitation.renewals.saturating_add(1);
        self.move_to(derive(seed, b"pyk link"), renewals, today(step.time), step);
    }

    pub(super) fn forwarding(&self, table: &Shared) -> Forwarding {
        let Invitation { secret, renewals, day, .. } = self.saved.invitation;
        let parcel = |key: Key| Some((key, self.cipher_with(key)?.seal(self.me.key, &secret)?));
        let parcels = table.roster.keys().filter_map(parcel).collect();
        Forwarding { roster: table.roster.clone(), renewals, day, parcels }
    }

    /// `link` is 0 if it was left under the link in use, and more under an old one.
    pub(super) fn hear_forwarding(
        &mut self,
        author: Key,
        forwarding: &Forwarding,
        link: usize,
        step: &mut Step,
    ) -> Option<()> {
        let is_seated = self.vouching_roster(author, &forwarding.roster)?.seats(self.me.key);
        let Some((_, parcel)) = forwarding.parcels.iter().find(|(key, _)| *key == self.me.key)
        else {
            // Under an old link, it is news only to a device that believes that it has a seat.
            if !is_seated && (link == 0 || self.is_seated()) {
                self.moved_by = Some(author);
            }
            return None;
        };
        let secret = self.cipher_with(author)?.open(author, parcel)?.try_into().ok()?;
        let own = &self.saved.invitation;
        if (forwarding.renewals, secret) > (own.renewals, own.secret) {
            self.move_to(secret, forwarding.renewals, forwarding.day, step);
        }
        Some(())
    }

    /// A move does not count if its maker turns out to have lost their seat.
    pub(super) fn is_shut_out(&self) -> bool {
        let roster = self.saved.table.as_ref().map(|table| &table.roster);
        self.moved_by.is_some_and(|mover| !roster.is_some_and(|it| it.has_silenced(mover)))
    }

    /// Returns to an old link, since nobody follows a device that has lost its seat.
    pub(super) fn go_back_to(&mut self, link: usize, step: &mut Step) {
        let Saved { invitation, old_secrets, .. } = &mut self.saved;
        for secret in old_secrets.drain(..link) {
            (invitation.secret, invitation.renewals) =
                (secret, invitation.renewals.saturating_sub(1));
        }
        self.tune_in();
        self.reconnect(step);
    }

    /// Derives the ciphers and the subscription from the saved secrets.
    pub(super) fn tune_in(&mut self) {
        let secrets = [&self.saved.invitation.secret].into_iter().chain(&self.saved.old_secrets);
        self.ciphers = secrets.map(|secret| Cipher::new(secret)).collect();
        let tags: Vec<_> = self.ciphers.iter().map(|cipher| cipher.tag.as_str()).collect();
        self.subscription = nostr::subscription(&tags);
    }

    fn move_to(&mut self, secret: [u8; 16], renewals: u16, day: u16, step: &mut Step) {
        let invitation = &mut self.saved.invitation;
        self.saved.old_secrets.insert(0, invitation.secret);
        self.saved.old_secrets.truncate(OLD_LINKS_KEPT);
        (invitation.secret, invitation.renewals, invitation.day) = (secret, renewals, day);
        self.moved_by = None;
        self.peers.forget_visitors();
        self.tune_in();
        self.reconnect(step);
        self.announce(Kind::Checkpoint, step);
    }

    fn cipher_with(&self, other: Key) -> Option<Cipher> {
        Some(Cipher::new(&self.me.curve.agree(&self.me.secret, &other.0)?))
    }
}

/// In days since 1970.
pub(super) fn today(time: Time) -> u16 {
    u16::try_from(time.wall / SECOND / DAY_SECONDS).unwrap_or(u16::MAX)
}
