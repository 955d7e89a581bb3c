//! A game that nobody has played yet gives way to the next one.

use pyk_game::{Game, GameId};

use super::{Games, game_key};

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

impl Games {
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
