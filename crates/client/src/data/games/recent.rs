//! Which games come first: on the first screen, and in My games.

use pyk_game::{Game, GameId};

use super::{Games, game_key};
use crate::data::store::{RECENT_KEY, Store};

/// A cache of the finished games played last, as [`RECENT_KEY`] is of the others. By these they are
/// found without reading the rest.
const FINISHED_KEY: &str = "cache:finished";
/// One more than My games lists at first, which tells that there are more.
const MOST_CACHED: usize = 21;
pub const MOST_RECENT: usize = 3;
/// The id of the game that was begun here last.
const BEGUN_KEY: &str = "begun";
/// The records of the games that were dropped unplayed, which the history may still name.
const DROPPED_KEY: &str = "cache:dropped";
const MOST_DROPPED: usize = 10;

/// Whether nothing that anyone did or watched would be lost with this game.
fn is_unplayed(game: &Game) -> bool {
    let is_watched = game.first_seats().people().is_empty() || !game.seat_changes().is_empty();
    let is_played = game.has_person_popped() || game.used_undo() || game.winner().is_some();
    !(game.is_practice() || is_watched || is_played)
}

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

    /// Games that were imported, and practice games, neither replace nor are replaced.
    pub(super) fn replace_unplayed(&mut self, new: &Game) {
        if !is_unplayed(new) {
            return;
        }
        let before = self.store.get(BEGUN_KEY).and_then(|id| GameId::parse(&id));
        if let Some(game) = before.and_then(|id| self.load(id)?.ok()).filter(is_unplayed) {
            self.drop_unplayed(&game);
        }
        // At worst an unplayed game is kept.
        let _ = self.store.try_set(BEGUN_KEY, &new.id().to_string());
    }

    /// Others may come to this game, so the next one does not take its place.
    pub fn keep_unplayed(&mut self, id: GameId) {
        self.trial.take_if(|trial| *trial == id);
        if self.store.get(BEGUN_KEY) == Some(id.to_string()) {
            self.store.remove(BEGUN_KEY);
        }
    }

    pub(in crate::data) fn drop_unplayed(&mut self, game: &Game) {
        let mut dropped: Vec<String> = self.store.read(DROPPED_KEY).unwrap_or_default();
        dropped.insert(0, game.to_json());
        dropped.truncate(MOST_DROPPED);
        self.store.write_if_room(DROPPED_KEY, &dropped);
        self.store.remove(&game_key(game.id()));
        self.catalogue.note(game.id(), None);
    }

    pub(super) fn take_up_dropped(&mut self, id: GameId) -> Option<Game> {
        let mut dropped: Vec<String> = self.store.read(DROPPED_KEY)?;
        let place = dropped.iter().position(|record| self.replay(id, record).is_ok())?;
        let game = self.replay(id, &dropped.remove(place)).ok()?;
        self.store.write_if_room(DROPPED_KEY, &dropped);
        if game.is_practice() {
            self.begin_trial(&game)
        } else {
            self.begin(&game)
        }
        Some(game)
    }
}
