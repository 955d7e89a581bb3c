//! What a device does for the table without being told.

use pyk_invite::News;
use pyk_rules::Colour;

use super::Session;
use super::peers::Visitor;
use crate::keys::Key;
use crate::letter::{Answer, Ask, Voice};
use crate::nostr::Kind;
use crate::roster::Holder;
use crate::shared::Shared;
use crate::step::{SECOND, Step};
use crate::wish::{Change, Wish};

/// How long a device is awaited before a bot may stand in.
const PATIENCE: u64 = 60 * SECOND;

/// An undo that nobody has declined.
pub(super) struct Undo {
    pub by: Key,
    pub wish: Wish,
    pub turn: usize,
    /// The devices that have yet to agree.
    pub awaited: Vec<Key>,
}

impl Session {
    pub(super) fn do_duties(&mut self, step: &Step) {
        if self.saved.table.as_ref().is_none_or(Shared::is_closed) {
            return;
        }
        self.turn_away_guests(step);
        while self
            .seat_a_guest()
            .or_else(|| self.name_someone())
            .or_else(|| self.grant_a_wish())
            .is_some()
        {
            self.announce(Kind::Checkpoint, step);
            self.turn_away_guests(step);
        }
        let news = if self.is_seated() { self.give_up_wishes() } else { self.give_up_asking() };
        if let Some(news) = news {
            self.page.news.push(news);
            self.speak(Kind::Checkpoint, step);
        }
    }

    pub(super) fn voice(&self, key: Key) -> Option<&Voice> {
        if key == self.me.key { Some(&self.saved.voice) } else { self.peers.voice(key) }
    }

    /// The seated device that has said no, if any.
    fn decliner(&self, table: &Shared, to: Key, number: u64) -> Option<Colour> {
        let answer = |colour| self.voice(table.roster.key(colour)?)?.answer(to, number);
        Colour::ALL.into_iter().find(|&colour| answer(colour) == Some(false))
    }

    /// Those whose request for a seat this device may answer, each with the request's number.
    fn guests(&self) -> impl Iterator<Item = (&Visitor, u64)> {
        let table = self.saved.table.iter().filter(|_| self.is_seated() && self.is_informed());
        table.flat_map(move |table| {
            self.strangers(table).filter_map(move |visitor| {
                let Ask::Seat { number } = visitor.visit.ask else { return None };
                self.decliner(table, visitor.key, number).is_none().then_some((visitor, number))
            })
        })
    }

    fn seat_a_guest(&mut self) -> Option<()> {
        let (guest, _) = self.guests().min_by_key(|(guest, _)| guest.event)?;
        self.give_a_seat(Holder { key: guest.key, person: guest.visit.person.clone() }).ok()
    }

    /// A request stays on the relays when its guest has gone, and must not take a later seat.
    fn turn_away_guests(&mut self, step: &Step) {
        if self.saved.table.as_ref().and_then(Shared::first_open).is_some() {
            return;
        }
        let no = |(guest, number): (&Visitor, u64)| Answer { to: guest.key, number, agrees: false };
        for answer in self.guests().map(no).collect::<Vec<_>>() {
            self.answer(answer);
            self.speak(Kind::Checkpoint, step);
        }
    }

    fn wishes<'a>(&'a self, table: &'a Shared) -> impl Iterator<Item = (Key, Wish)> {
        let of = |key| {
            self.voice(key)
                .into_iter()
                .flat_map(move |voice| voice.wishes.iter().map(move |&wish| (key, wish)))
        };
        table.roster.keys().flat_map(of).filter(|(by, wish)| table.is_pending(*by, wish))
    }

    fn grant_a_wish(&mut self) -> Option<()> {
        let (me, table) = (self.me.key, self.saved.table.as_ref()?);
        let is_writer = table.writer() == Some(me);
        // A game that waits for a guest has no writer, and each device sees to its own wishes.
        let is_waiting = table.writer().is_none() && !table.game().is_over() && self.is_informed();
        let (by, wish) = self.wishes(table).find(|&(by, wish)| match wish.change {
            Change::Undo { .. } => {
                is_writer && self.undo(table, by, wish).is_some_and(|undo| undo.awaited.is_empty())
            }
            _ => is_writer || (is_waiting && by == me),
        })?;
        let table = self.saved.table.as_mut()?;
        if !is_writer {
            table.stage.seize(table.stage.terms().keeper);
        }
        table.grant(by, &wish, &self.me);
        self.page
            .news
            .extend(matches!(wish.change, Change::Undo { .. }).then_some(News::TakenBack));
        Some(())
    }

    fn undo(&self, table: &Shared, by: Key, wish: Wish) -> Option<Undo> {
        let Change::Undo { turn, .. } = wish.change else { return None };
        let mut awaited = table.affected_by_undo(by, turn);
        awaited.retain(|&key| {
            self.voice(key).and_then(|voice| voice.answer(by, wish.number)).is_none()
        });
        self.decliner(table, by, wish.number).is_none().then_some(Undo { by, wish, turn, awaited })
    }

    /// Of several, one that awaits this device comes first.
    pub(super) fn undo_asked(&self) -> Option<Undo> {
        let table = self.saved.table.as_ref()?;
        let undos = self.wishes(table).filter_map(|(by, wish)| self.undo(table, by, wish));
        undos.min_by_key(|undo| !undo.awaited.contains(&self.me.key))
    }

    /// Each visitor that asks for a device's seats, with that device and the number of the request.
    pub(super) fn take_overs(&self) -> impl Iterator<Item = (Key, Key, u64)> {
        self.saved.table.iter().flat_map(move |table| {
            self.strangers(table).filter_map(move |visitor| {
                let Ask::TakeOver { from, number } = visitor.visit.ask else { return None };
                let is_open =
                    table.roster.seats(from) && self.decliner(table, visitor.key, number).is_none();
                is_open.then_some((visitor.key, from, number))
            })
        })
    }

    /// The visitors who have never had a seat.
    pub(super) fn strangers<'a>(&'a self, table: &'a Shared) -> impl Iterator<Item = &'a Visitor> {
        let is_known = |key| table.roster.seats(key) || table.roster.has_revoked(key);
        self.peers.visitors().filter(move |visitor| !is_known(visitor.key))
    }

    fn give_up_wishes(&mut self) -> Option<News> {
        let (me, table) = (self.me.key, self.saved.table.as_ref()?);
        self.saved.voice.wishes.retain(|wish| table.is_pending(me, wish));
        let mut wishes = self.saved.voice.wishes.iter().enumerate();
        let (index, colour) = wishes
            .find_map(|(index, wish)| Some((index, self.decliner(table, me, wish.number)?)))?;
        self.saved.voice.wishes.remove(index);
        Some(News::UndoDeclined(colour))
    }

    fn give_up_asking(&mut self) -> Option<News> {
        let me = self.me.key;
        let table = self.saved.table.as_ref().filter(|table| !table.roster.has_revoked(me))?;
        let news = match self.saved.visit.ask {
            Ask::Seat { .. } if table.first_open().is_none() => News::SeatTaken,
            Ask::Seat { number } => self.decliner(table, me, number).map(|_| News::SeatTaken)?,
            Ask::TakeOver { from, .. } if !table.roster.seats(from) => News::SeatTaken,
            Ask::TakeOver { number, .. } => {
                self.decliner(table, me, number).map(|_| News::TakeOverDeclined)?
            }
            Ask::Watch => return None,
        };
        self.saved.visit.ask = Ask::Watch;
        Some(news)
    }

    /// The wait begins anew with each change, once that is sent and this device can hear the writer.
    pub(super) fn time_the_wait(&mut self, step: &Step) {
        let progress = self.saved.table.as_ref().map(Shared::progress);
        let may_begin = self.is_informed() && self.saved.unsent.is_none();
        self.awaited_since = match self.awaited_since {
            Some((waited_at, _)) if Some(waited_at) == progress => self.awaited_since,
            _ => progress.filter(|_| may_begin).map(|progress| (progress, step.now())),
        };
    }

    /// The other device that has been awaited for too long.
    pub(super) fn overdue(&self, step: &mut Step) -> Option<Key> {
        let writer = self.saved.table.as_ref()?.writer().filter(|&writer| writer != self.me.key)?;
        let (_, since) = self.awaited_since.filter(|_| self.is_seated() && self.is_informed())?;
        step.has_reached(since + PATIENCE).then_some(writer)
    }
}
