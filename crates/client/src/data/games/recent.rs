//! Which games come first: on the first screen, and in My games.

use pyk_game::{Game, GameId};

use super::Games;
use crate::data::store::{RECENT_KEY, Store};

/// A cache of the finished games played last, as [`RECENT_KEY`] is of the others. By these they are
/// found without reading the rest.
const FINISHED_KEY: &str = "cache:finished";
/// One more than My games lists at first, which tells that there are more.
const MOST_CACHED: usize = 21;
pub const MOST_RECENT: usize = 3;

fn cached_ids(store: &Store, key: &str) -> Vec<GameId> {
    let cached = store.get(key).unwrap_or_default();
    cached.split(',').filter_map(GameId::parse).take(MOST_CACHED).collect()
}

/// The games that My games lists first, as far as the caches know.
pub(super) fn foremost_ids(store: &Store) -> Vec<GameId> {
    [cached_ids(store, RECENT_KEY), cached_ids(store, FINISHED_KEY)].concat()
}

impl Games {
    /// The unfinished games played last, the latest first. One in which no person has popped
    /// displaces none of the others, and a copy for which another counts is left out.
    pub fn recent(&self) -> Vec<Game> {
        let (mut played, mut unplayed) = (Vec::new(), Vec::new());
        let ids = self.recent_ids().into_iter().filter(|&id| !self.catalogue.is_spare(id));
        for game in ids.filter_map(|id| self.load(id)?.ok()).filter(|game| !game.is_over()) {
            if game.has_person_popped() { &mut played } else { &mut unplayed }.push(game);
            if played.len() == MOST_RECENT {
                break;
            }
        }
        played.into_iter().chain(unplayed).take(MOST_RECENT).collect()
    }

    /// A storage that refuses a game may refuse the cache too.
    fn recent_ids(&self) -> Vec<GameId> {
        let (mut ids, cached) = (self.unsaved(), cached_ids(&self.store, RECENT_KEY));
        ids.retain(|id| !cached.contains(id));
        [ids, cached].concat()
    }

    pub(super) fn cache_the_foremost(&self) {
        let games = |are_over| self.catalogue.all().filter(move |game| game.is_over() == are_over);
        let unfinished =
            |are_played| games(false).filter(move |game| game.has_person_popped() == are_played);
        let recent = unfinished(true).chain(unfinished(false)).map(|game| game.id);
        self.cache_ids(RECENT_KEY, &mut recent.filter(|&id| !self.catalogue.is_spare(id)));
        self.cache_ids(FINISHED_KEY, &mut games(true).map(|game| game.id));
    }

    pub(super) fn move_to_front(&self, game: &Game) {
        let others = cached_ids(&self.store, RECENT_KEY).into_iter().filter(|&id| id != game.id());
        let front = (!game.is_over()).then(|| game.id());
        self.cache_ids(RECENT_KEY, &mut front.into_iter().chain(others));
    }

    fn cache_ids(&self, key: &str, ids: &mut dyn Iterator<Item = GameId>) {
        let ids = ids.take(MOST_CACHED).map(|id| id.to_string()).collect::<Vec<_>>().join(",");
        if self.store.get(key).unwrap_or_default() != ids {
            // The catalogue rebuilds it, so a refusal loses nothing.
            let _ = self.store.try_set(key, &ids);
        }
    }
}
