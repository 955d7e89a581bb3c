//! Deleting games, and bringing them back.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pyk_game::coach::Summary;
use pyk_game::{GameId, Timestamp};

use super::rows::{GameRow, Lengths, List, Page, UnreadableSave};
use crate::context::Context;
use crate::effect::{Effect, Focus};
use crate::news::News;
use crate::notice::{LibraryNotice, Notice, Remedy};
use crate::shelf::{BIN_DAYS, binned_of_key};

const DAY_MS: u64 = 86_400_000;

/// When each game in the bin was deleted.
#[derive(Debug, Default)]
pub struct Bin(BTreeMap<GameId, Timestamp>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BinRow {
    pub id: GameId,
    pub game: Result<GameRow, UnreadableSave>,
    pub days_left: u64,
}

fn days_left(deleted: Timestamp, now: Timestamp) -> u64 {
    BIN_DAYS.saturating_sub(now.millis().saturating_sub(deleted.millis()) / DAY_MS)
}

impl Bin {
    pub fn open(cx: &mut Context) -> Self {
        let dated = |id| (id, cx.shelf.date_binned(id, cx.now()));
        let mut bin = Self(cx.shelf.binned_ids().into_iter().map(dated).collect());
        bin.expire(cx);
        bin
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn hear(&mut self, cx: &mut Context, news: &News) {
        if let &News::Shelved(id) = news {
            self.check(cx, id);
        } else if let News::Stored(key) = news {
            binned_of_key(key).into_iter().for_each(|id| self.check(cx, id));
        } else if *news == News::Moved {
            self.expire(cx);
        }
    }

    fn check(&mut self, cx: &Context, id: GameId) {
        match cx.shelf.binned_record(id) {
            Some(_) => self.0.insert(id, cx.shelf.date_binned(id, cx.now())),
            None => self.0.remove(&id),
        };
    }

    /// Removes for good what has had its month.
    fn expire(&mut self, cx: &mut Context) {
        let now = cx.now();
        let expired = self.0.iter().filter(|&(_, &deleted)| days_left(deleted, now) == 0);
        cx.shelf.purge(&expired.map(|(&id, _)| id).collect::<Vec<_>>());
        self.0.retain(|_, &mut deleted| days_left(deleted, now) > 0);
    }

    /// The one deleted last comes first.
    pub fn rows(&self, cx: &Context, lengths: &Lengths) -> Page<BinRow> {
        let mut games: Vec<_> = self.0.iter().collect();
        games.sort_by_key(|&(_, deleted)| Reverse(deleted));
        let row = |(&id, &deleted)| {
            let game = cx.shelf.load_binned(id)?.map(|game| GameRow::of(cx, &Summary::of(&game)));
            let game = game.map_err(|error| UnreadableSave { id, error });
            Some(BinRow { id, game, days_left: days_left(deleted, cx.now()) })
        };
        lengths.page(List::Bin, games.into_iter().filter_map(row))
    }

    pub fn empty(&mut self, cx: &mut Context) {
        cx.shelf.purge(&std::mem::take(&mut self.0).into_keys().collect::<Vec<_>>());
        cx.close_sheet();
        cx.tell(LibraryNotice::BinEmptied);
    }
}

/// The notice brings back all that was deleted while it stood.
pub fn delete(cx: &mut Context, id: GameId) {
    if cx.shelf.record(id).is_none() {
        return;
    }
    cx.shelf.discard(id, cx.now());
    cx.spread(News::Shelved(id));
    let earlier = cx.notice.as_ref().and_then(Notice::remedy);
    let mut deleted = if let Some(Remedy::Restore(ids)) = earlier { ids } else { Vec::new() };
    deleted.push(id);
    cx.tell(LibraryNotice::Deleted(deleted));
    cx.emit(Effect::Focus(Focus::Keep));
}

pub fn restore(cx: &mut Context, ids: &[GameId]) {
    let mut restored = 0;
    for &id in ids {
        cx.shelf.restore(id);
        cx.spread(News::Shelved(id));
        restored += usize::from(cx.shelf.record(id).is_some());
    }
    cx.tell(LibraryNotice::Restored(restored));
    cx.emit(Effect::Focus(Focus::Keep));
}
