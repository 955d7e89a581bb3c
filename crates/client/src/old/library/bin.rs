//! Deleting games, and bringing them back.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pyk_game::GameId;
use pyk_game::coach::Summary;

use super::rows::{GameRow, Lengths, List, Page, UnreadableSave};
use crate::context::Context;
use crate::effect::{Effect, Focus};
use crate::news::News;
use crate::notice::{LibraryNotice, Notice, Remedy};
use crate::shelf::{Wait, binned_of_key};

/// How long each game in the bin has waited.
#[derive(Debug, Default)]
pub struct Bin(BTreeMap<GameId, Wait>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BinRow {
    pub id: GameId,
    pub game: Result<GameRow, UnreadableSave>,
    pub days_left: u64,
}

impl Bin {
    pub fn open(cx: &mut Context) -> Self {
        let (mut bin, ids) = (Self::default(), cx.shelf.binned_ids());
        bin.check(cx, ids);
        bin
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn hear(&mut self, cx: &mut Context, news: &News) {
        if let &News::Shelved(id) = news {
            self.check(cx, [id]);
        } else if let News::Stored(key) = news {
            self.check(cx, binned_of_key(key));
        } else if *news == News::Moved {
            self.check(cx, self.0.keys().copied().collect::<Vec<_>>());
        }
    }

    /// Notes how these games stand, and removes for good those that have had their month.
    fn check(&mut self, cx: &mut Context, ids: impl IntoIterator<Item = GameId>) {
        let mut expired = Vec::new();
        for id in ids {
            self.0.remove(&id);
            match cx.shelf.binned_record(id).map(|_| cx.shelf.note_wait(id, cx.now())) {
                Some(Some(wait)) => drop(self.0.insert(id, wait)),
                Some(None) => expired.push(id),
                None => {}
            }
        }
        cx.shelf.purge(&expired);
    }

    /// The one deleted last comes first.
    pub fn rows(&self, cx: &Context, lengths: &Lengths) -> Page<BinRow> {
        let mut games: Vec<_> = self.0.iter().collect();
        games.sort_by_key(|&(_, wait)| Reverse(wait.began()));
        let row = |(&id, wait): (&GameId, &Wait)| {
            let game = cx.shelf.load_binned(id)?.map(|game| GameRow::of(cx, &Summary::of(&game)));
            let game = game.map_err(|error| UnreadableSave { id, error });
            Some(BinRow { id, game, days_left: wait.days_left() })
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
    if let Err(fault) = cx.shelf.discard(id, cx.now()) {
        return cx.tell(LibraryNotice::NotDeleted(fault));
    }
    cx.spread(News::Shelved(id));
    let earlier = cx.notice.as_ref().and_then(Notice::remedy);
    let mut deleted = if let Some(Remedy::Restore(ids)) = earlier { ids } else { Vec::new() };
    deleted.push(id);
    cx.tell(LibraryNotice::Deleted(deleted));
    cx.emit(Effect::Focus(Focus::Keep));
}

pub fn restore(cx: &mut Context, ids: &[GameId]) {
    let (mut restored, mut refusal) = (0, None);
    for &id in ids {
        match cx.shelf.restore(id) {
            Ok(is_back) => restored += usize::from(is_back),
            Err(fault) => refusal = Some(LibraryNotice::StaysInBin(fault)),
        }
        cx.spread(News::Shelved(id));
    }
    cx.tell(refusal.unwrap_or(LibraryNotice::Restored(restored)));
    cx.emit(Effect::Focus(Focus::Keep));
}
