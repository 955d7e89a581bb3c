//! Which games come first: on the first screen, and in My games.

use pyk_game::{Game, GameId, Seat};

use super::{Shelf, is_over};
use crate::data::store::RECENT_KEY;

/// A cache of the finished games played last, as `RECENT_KEY` is of the unfinished ones.
const FINISHED_KEY: &str = "cache:finished";
/// One more than My games lists at first, which tells that there are more.
const MOST_CACHED: usize = 21;
pub const MOST_RECENT: usize = 3;
/// The id of the game that was begun here last.
const BEGUN_KEY: &str = "begun";

/// Whether the game still waits for a person's first pop. Bots alone wait for nobody.
fn is_unplayed(game: &Game) -> bool {
    let is_begun = game.has_person_popped() || game.used_undo() || game.winner().is_some();
    game.seats().0.iter().any(Seat::is_person) && !game.is_practice() && !is_begun
}

impl Shelf {
    /// The unfinished games played last, the latest first. One in which no person has popped
    /// displaces none of the others.
    pub fn recent(&self) -> Vec<Game> {
        let (mut played, mut unplayed) = (Vec::new(), Vec::new());
        let games = self.recent_ids().into_iter().filter_map(|id| self.load(id)?.ok());
        for game in games.filter(|game| !is_over(game)) {
            if game.has_person_popped() { &mut played } else { &mut unplayed }.push(game);
            if played.len() == MOST_RECENT {
                break;
            }
        }
        played.into_iter().chain(unplayed).take(MOST_RECENT).collect()
    }

    fn recent_ids(&self) -> Vec<GameId> {
        let mut ids = self.cached_ids(RECENT_KEY);
        for id in self.unsaved() {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    /// The games that My games lists first, as far as the caches know.
    pub(crate) fn foremost_ids(&self) -> Vec<GameId> {
        [self.recent_ids(), self.cached_ids(FINISHED_KEY)].concat()
    }

    pub(crate) fn note_recent(&self, ids: impl Iterator<Item = GameId>) {
        self.cache_ids(RECENT_KEY, ids);
    }

    pub(crate) fn note_finished(&self, ids: impl Iterator<Item = GameId>) {
        self.cache_ids(FINISHED_KEY, ids);
    }

    fn cached_ids(&self, key: &str) -> Vec<GameId> {
        let cached = self.store.get(key).unwrap_or_default();
        cached.split(',').filter_map(GameId::parse).take(MOST_CACHED).collect()
    }

    fn cache_ids(&self, key: &str, ids: impl Iterator<Item = GameId>) {
        let ids: Vec<String> = ids.take(MOST_CACHED).map(|id| id.to_string()).collect();
        if self.store.get(key).unwrap_or_default() != ids.join(",") {
            // The catalogue rebuilds it, so a refusal loses nothing.
            let _ = self.store.set(key, &ids.join(","));
        }
    }

    pub(super) fn move_to_front(&self, game: &Game) {
        let others = self.recent_ids().into_iter().filter(|&id| id != game.id());
        self.note_recent((!is_over(game)).then(|| game.id()).into_iter().chain(others));
    }

    /// A new game takes the place of the one that was begun before it and left unplayed. Games that
    /// were imported, and practice games, neither replace nor are replaced.
    pub(super) fn replace_unplayed(&mut self, new: &Game) {
        if !is_unplayed(new) {
            return;
        }
        let before = self.store.get(BEGUN_KEY).and_then(|id| GameId::parse(&id));
        if let Some(game) = before.and_then(|id| self.load(id)?.ok()).filter(is_unplayed) {
            self.delete(game.id());
        }
        // At worst an unplayed game is kept.
        let _ = self.store.set(BEGUN_KEY, &new.id().to_string());
    }
}
