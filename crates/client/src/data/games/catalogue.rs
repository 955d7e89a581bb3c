//! A summary of every stored game.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use pyk_game::coach::{Summary, count_once};
use pyk_game::{Game, GameId, RecordError, Timestamp};

#[derive(Debug, Default)]
pub struct Catalogue {
    /// Boxed, since a tree's nodes are often half empty.
    games: BTreeMap<(Reverse<Timestamp>, GameId), Box<Summary>>,
    dates: HashMap<GameId, Timestamp>,
    unreadable: Vec<(GameId, RecordError)>,
    /// The games of which another copy counts, as of this revision.
    spares: OnceCell<HashSet<GameId>>,
    has_changed: bool,
    revision: u64,
}

impl Catalogue {
    /// Whether every stored game has been read.
    pub const fn is_complete(&self) -> bool {
        self.revision > 0
    }

    /// Grows once games have changed, so that what is worked out from all of them can be kept.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The one played last comes first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.values().map(Box::as_ref)
    }

    /// The games that count: no practice games, and of copies that went different ways just one.
    /// The one played last comes first.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.all().filter(|game| !game.practice && !self.is_spare(game.id))
    }

    /// Whether another copy of this game counts in its place.
    pub fn is_spare(&self, id: GameId) -> bool {
        let spares = self.spares.get_or_init(|| {
            let mut counted = count_once(self.all()).into_iter().map(|game| game.id).peekable();
            self.all().map(|game| game.id).filter(|id| counted.next_if_eq(id).is_none()).collect()
        });
        spares.contains(&id)
    }

    pub fn get(&self, id: GameId) -> Option<&Summary> {
        self.games.get(&(Reverse(*self.dates.get(&id)?), id)).map(Box::as_ref)
    }

    /// The saves that do not open, and why.
    pub fn unreadable(&self) -> &[(GameId, RecordError)] {
        &self.unreadable
    }

    pub(super) fn ids(&self) -> Vec<GameId> {
        self.dates.keys().copied().chain(self.unreadable.iter().map(|&(id, _)| id)).collect()
    }

    /// Notes what the store holds under `id`.
    pub(super) fn note(&mut self, id: GameId, save: Option<Result<&Game, RecordError>>) {
        if let Some(date) = self.dates.remove(&id) {
            self.games.remove(&(Reverse(date), id));
        }
        self.unreadable.retain(|&(other, _)| other != id);
        match save {
            Some(Ok(game)) => {
                self.dates.insert(id, game.updated());
                self.games.insert((Reverse(game.updated()), id), Box::new(Summary::of(game)));
            }
            Some(Err(error)) => self.unreadable.push((id, error)),
            None => {}
        }
        self.has_changed = true;
    }

    /// Declares that nothing is left to read, and tells whether that makes a new revision.
    pub(super) fn settle(&mut self) -> bool {
        let is_new = std::mem::take(&mut self.has_changed) || !self.is_complete();
        if is_new {
            self.revision += 1;
            self.spares.take();
        }
        is_new
    }
}
