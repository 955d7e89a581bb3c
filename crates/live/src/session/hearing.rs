//! What comes from the relays. Nothing is believed, and what fails a check is dropped.

use pyk_game::RecordError;
use pyk_invite::News;
use pyk_table::goes_on_from;

use super::Session;
use crate::Socket;
use crate::keys::Key;
use crate::letter::{Account, Body, Letter, Unread};
use crate::nostr::{Event, Frame, Kind};
use crate::roster::Roster;
use crate::shared::{Progress, Shared};
use crate::stage::{Claim, Stage};
use crate::step::Step;

impl Session {
    pub fn heard(&mut self, socket: Socket, text: &str, step: &mut Step) {
        let Some(index) = self.relay_on(socket) else { return };
        let relay = &mut self.relays[index];
        match Frame::parse(text) {
            Some(Frame::Event(event)) => {
                self.hear_event(index, &event, step);
            }
            Some(Frame::EndOfStored) => relay.has_sent_its_store(step.now()),
            Some(Frame::Closed(rejection)) => relay.ended_the_subscription(rejection, step),
            Some(Frame::Answer(id, answer)) => {
                if let Some(stamp) = relay.answered(id, answer, step) {
                    self.saved.unsent.take_if(|unsent| *unsent <= stamp);
                }
            }
            None => {}
        }
    }

    fn hear_event(&mut self, relay: usize, event: &Event, step: &mut Step) -> Option<()> {
        let (kind, author) = (event.kind()?, event.pubkey);
        let link = self.ciphers.iter().position(|cipher| event.has_tag(&cipher.tag))?;
        let letter = match Letter::open(&self.ciphers[link], author, &event.content) {
            Err(Unread::Junk) => return None,
            _ if !event.is_genuine(self.me.curve) => return None,
            Err(Unread::Newer) => return self.hear_of_a_newer_version(author),
            Ok(letter) => letter,
        };
        let is_own = author == self.me.key;
        if is_own || self.saved.table.as_ref().is_none_or(|table| table.roster.lets_speak(author)) {
            self.relays[relay].note_date(event, is_own, step.time);
        }
        // What is stored under an old link is no checkpoint of the table's.
        let is_checkpoint = kind == Kind::Checkpoint && link == 0;
        match letter.body {
            Body::Moved(forwarding) => {
                return self.hear_forwarding(author, &forwarding, link, step);
            }
            Body::Visit(_) if link > 0 => return None,
            Body::Visit(_) if is_own => {}
            Body::Visit(visit) => {
                if self.peers.visitors().all(|visitor| visitor.key != author) {
                    self.catch_up_one_at(Progress::default(), step);
                }
                self.peers.hear_visit(author, letter.stamp, visit, event.id, step.now())
            }
            // Also under an old link, where a seat may have changed hands before the new one was known.
            Body::Table(account) => {
                let could_speak = self.may_speak();
                let progress = self.merge(author, letter.stamp, &account, step)?;
                if link > 0 && could_speak && !self.may_speak() {
                    self.go_back_to(link, step);
                }
                if is_checkpoint {
                    self.relays[relay].holds(progress);
                    self.settled = self.settled.with(progress);
                }
                if !is_own {
                    if letter.stamp > self.peers.stamp(author) {
                        self.catch_up_one_at(progress, step);
                    }
                    self.hear_voice(
                        author,
                        letter.stamp,
                        *account,
                        self.relays[relay].is_listening(),
                    );
                }
            }
        }
        if is_own && letter.stamp > self.saved.stamp {
            // The last save was lost, and the others would take no letter with an older stamp.
            self.saved.stamp = letter.stamp;
            self.speak(Kind::Checkpoint, step);
        } else if is_own && is_checkpoint {
            self.relays[relay].holds_own(letter.stamp);
            self.saved.unsent.take_if(|unsent| *unsent <= letter.stamp);
        }
        Some(())
    }

    /// A device that has just come knows only the checkpoints, and not the live play since.
    fn catch_up_one_at(&mut self, known: Progress, step: &Step) {
        let Some(table) = &self.saved.table else { return };
        let is_behind = known.stage.max(self.settled.stage) < table.stage.rank();
        if is_behind && table.writer() == Some(self.me.key) {
            self.speak(Kind::Checkpoint, step);
        }
    }

    fn hear_of_a_newer_version(&mut self, author: Key) -> Option<()> {
        self.is_outdated |=
            self.saved.table.as_ref().is_none_or(|table| table.roster.seats(author));
        None
    }

    /// The better of two rosters, if the other is signed and that lets `author` speak.
    pub(super) fn vouching_roster<'a>(
        &'a self,
        author: Key,
        other: &'a Roster,
    ) -> Option<&'a Roster> {
        let own = self.saved.table.as_ref().map(|table| &table.roster);
        let founder = Key(self.saved.invitation.founder);
        let best = match own {
            Some(own) if own.rank() >= other.rank() => own,
            // A revoked key could sign another past for itself.
            Some(own) if own.has_silenced(author) => return None,
            _ => Some(other).filter(|other| other.is_signed(founder, own, self.me.curve))?,
        };
        best.lets_speak(author).then_some(best)
    }

    /// Whether to give up a better roster for one that went another way. Two seats can be taken
    /// over at once, and a device that is revoked on one side would never be heard there.
    fn must_follow(&self, author: Key, stamp: u64, other: &Roster) -> bool {
        let Some(Shared { roster: own, .. }) = &self.saved.table else { return false };
        let is_unheard = other.has_revoked(self.me.key) || !own.lets_speak(self.me.key);
        is_unheard
            && !own.goes_on_from(other)
            && author != self.me.key
            && stamp >= self.peers.stamp(author)
            && [own, other].iter().all(|roster| roster.seats(author))
            && other.is_signed(Key(self.saved.invitation.founder), Some(own), self.me.curve)
    }

    /// Takes the parts of an account that are ahead, and gives how far it had come.
    fn merge(
        &mut self,
        author: Key,
        stamp: u64,
        account: &Account,
        step: &Step,
    ) -> Option<Progress> {
        let roster = match self.must_follow(author, stamp, &account.roster) {
            true => account.roster.clone(),
            false => self.vouching_roster(author, &account.roster)?.clone(),
        };
        let progress = Progress {
            roster: account.roster.rank(),
            stage: account.stage.rank(),
            is_ended: account.is_ended,
        };
        let Some(own) = &self.saved.table else {
            let stage = self.replay(author, &account.stage)?;
            self.saved.table = Some(Shared { roster, stage, is_ended: account.is_ended });
            self.is_outdated = false;
            return Some(progress);
        };
        // This device may have followed one that has since lost its seat, and whose last moves the
        // others never took. It passes them on, or gives them up if it may not speak.
        let loses_a_speaker = own.roster.speakers().any(|speaker| !roster.lets_speak(speaker));
        let must_yield = loses_a_speaker && !roster.lets_speak(self.me.key);
        let is_ahead = progress.stage > own.stage.rank();
        let stage =
            if is_ahead || must_yield { Some(self.replay(author, &account.stage)?) } else { None };

        let table = self.saved.table.as_mut()?;
        let role = |roster: &Roster| (roster.seats(self.me.key), roster.lets_speak(self.me.key));
        let is_news = loses_a_speaker
            || role(&table.roster) != role(&roster)
            || !roster.goes_on_from(&table.roster);
        table.roster = roster;
        table.is_ended |= account.is_ended;
        if let Some(stage) = stage {
            self.page.news.extend(what_was_lost(&table.stage, &stage));
            table.stage = stage;
        }
        if is_news {
            // Whoever has been seated meanwhile is given the new link after all.
            self.moved_by = self.moved_by.filter(|_| !self.is_seated());
            self.speak(Kind::Checkpoint, step);
        }
        Some(progress)
    }

    fn replay(&mut self, author: Key, claim: &Claim) -> Option<Stage> {
        let stage = Stage::try_from(claim.clone());
        if matches!(stage, Err(RecordError::Newer(_))) {
            self.hear_of_a_newer_version(author);
        }
        let is_this_game = |stage: &Stage| {
            let (new, old) = (stage.game(), self.saved.table.as_ref().map(Shared::game));
            old.is_none_or(|old| old.seats().colours() == new.seats().colours())
        };
        stage.ok().filter(is_this_game)
    }

    fn hear_voice(&mut self, author: Key, stamp: u64, account: Account, is_live: bool) {
        let before = self.peers.hear_voice(author, stamp, account.voice);
        if let Some((made, reaction)) = account.reaction
            && is_live
            && before.is_some_and(|before| before < made)
            && let Some(colour) = account.roster.colours_of(author).next()
        {
            self.page.news.push(News::Reaction(colour, reaction));
        }
    }
}

/// What to tell if `new` lacks pops or moves of `old`.
fn what_was_lost(old: &Stage, new: &Stage) -> Option<News> {
    let (was, is) = (old.terms(), new.terms());
    if is.epoch.game > was.epoch.game || goes_on_from(old.game(), new.game()) {
        return None;
    }
    let is_seized =
        (was.epoch.seizures, was.epoch.seized_at) != (is.epoch.seizures, is.epoch.seized_at);
    Some(if is.undos > was.undos && !is_seized { News::TakenBack } else { News::Overruled })
}
