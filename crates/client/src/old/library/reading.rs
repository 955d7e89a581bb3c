//! Keeps the catalogue true: every game is read once, the latest first, and again when it changes.

use std::collections::BTreeSet;

use pyk_game::GameId;

use super::slices::Slices;
use crate::context::Context;
use crate::news::News;
use crate::notice::Notice;
use crate::route::Screen;
use crate::shelf::game_of_key;

/// Another tab's import writes thousands of keys, which are better read many at a time.
const GATHER_MS: u32 = 100;
/// Ahead of every date.
const AT_ONCE: u64 = u64::MAX;

#[derive(Debug)]
pub struct Reading {
    slices: Slices,
    /// What the caches say is listed first. It is read before the store is searched.
    foremost: Vec<GameId>,
    has_foremost: bool,
    queue: Queue,
}

#[derive(Debug, Default)]
struct Queue {
    is_listed: bool,
    undated: Vec<GameId>,
    dated: BTreeSet<(u64, GameId)>,
}

impl Reading {
    pub fn new(cx: &mut Context) -> Self {
        let (mut slices, foremost) = (Slices::default(), cx.shelf.foremost_ids());
        slices.ask_after(cx, 0);
        Self { slices, has_foremost: !foremost.is_empty(), foremost, queue: Queue::default() }
    }

    /// Whether the games read so far are the latest, so that a list of them only grows at its end.
    pub fn is_in_order(&self) -> bool {
        self.foremost.is_empty() && (self.has_foremost || self.is_dated())
    }

    pub fn is_dated(&self) -> bool {
        self.queue.is_listed && self.queue.undated.is_empty()
    }

    pub fn is_done(&self) -> bool {
        self.is_dated() && self.queue.dated.is_empty()
    }

    pub fn hear(&mut self, cx: &mut Context, news: &News) {
        if let News::Stored(key) = news {
            if let Some(id) = game_of_key(key) {
                self.queue.dated.insert((AT_ONCE, id));
                self.slices.ask_after(cx, GATHER_MS);
            }
        } else if *news == News::Returned {
            // A frozen page hears nothing of the other tabs.
            self.queue = Queue::default();
            self.slices.ask_after(cx, 0);
        } else if self.slices.is_due(news) {
            self.read_some(cx);
        }
        let known = |id| cx.catalogue.get(id).filter(|_| *news != News::Moved);
        for id in cx.shelf.take_changes(known) {
            read(cx, id);
        }
    }

    pub fn read_some(&mut self, cx: &mut Context) {
        if self.foremost.is_empty() {
            self.slices.run(cx, |cx| self.queue.step(cx));
        } else {
            self.slices.run(cx, |cx| self.foremost.pop().map(|id| read(cx, id)).is_some());
            self.slices.ask_after(cx, 0);
        }
    }

    /// Lets the other parts know of what has been read, once that is everything.
    pub fn publish(&self, cx: &mut Context) {
        let is_first = !cx.catalogue.is_complete();
        if !self.is_done() || !cx.catalogue.settle() {
            return;
        }
        let unfinished = cx.catalogue.all().filter(|game| !game.is_over());
        let (played, unplayed): (Vec<_>, _) = unfinished.partition(|game| game.has_person_popped());
        cx.shelf.note_recent(played.into_iter().chain(unplayed).map(|game| game.id));
        let finished = cx.catalogue.all().filter(|game| game.is_over());
        cx.shelf.note_finished(finished.map(|game| game.id));

        let is_quiet = cx.route == Screen::Home.into() && cx.notice.is_none();
        let damaged = cx.catalogue.unreadable().first_key_value().filter(|_| is_first && is_quiet);
        if let Some((&id, error)) = damaged {
            cx.tell(Notice::SaveUnreadable(id, error.clone()));
        }
    }
}

impl Queue {
    fn step(&mut self, cx: &mut Context) -> bool {
        if !self.is_listed {
            self.list(cx);
        } else if let Some(id) = self.undated.pop() {
            let date = cx.shelf.record(id).and_then(|record| glance_at_date(&record));
            self.dated.insert((date.unwrap_or(AT_ONCE), id));
        } else if let Some((_, id)) = self.dated.pop_last() {
            read(cx, id);
        } else {
            return false;
        }
        true
    }

    fn list(&mut self, cx: &Context) {
        let known = cx.catalogue.all().map(|game| game.id);
        let damaged = cx.catalogue.unreadable().keys().copied();
        self.undated = cx.shelf.ids().into_iter().chain(known).chain(damaged).collect();
        self.is_listed = true;
    }
}

fn read(cx: &mut Context, id: GameId) {
    cx.catalogue.note(id, cx.shelf.load(id));
}

/// When a record was last played, in a hundredth of the time that replaying it takes. This sets
/// only the order of reading, so it may be wrong.
fn glance_at_date(record: &str) -> Option<u64> {
    let (_, rest) = record.split_once("\"updated\":")?;
    rest.split(',').next()?.parse().ok()
}
