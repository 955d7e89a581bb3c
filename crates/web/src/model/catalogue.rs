//! A summary of every stored game, read one game at a time so that the page stays responsive.

use pyk_game::coach::Summary;
use pyk_game::{GameId, RecordError};

use super::shelf::{MOST_RECENT, Shelf};

/// Room for the games of one visit. A list that grows moves into the gap that Master's search uses,
/// and wasm memory never shrinks.
const SPARE_PLACES: usize = 128;

#[derive(Debug, Default)]
pub struct Catalogue {
    unread: Vec<GameId>,
    /// The one played last comes first.
    pub games: Vec<Summary>,
    pub unreadable: Vec<(GameId, RecordError)>,
}

impl Catalogue {
    pub fn of(shelf: &Shelf) -> Self {
        let unread = shelf.ids();
        let games = Vec::with_capacity(unread.len() + SPARE_PLACES);
        Self { unread, games, unreadable: Vec::new() }
    }

    /// Reads one more game, and tells whether there was one.
    pub fn read_next(&mut self, shelf: &Shelf) -> bool {
        let Some(id) = self.unread.pop() else { return false };
        self.read(id, shelf);
        true
    }

    /// Reads again the games that may have been begun or played while the others were read.
    pub fn catch_up(&mut self, shelf: &Shelf) {
        shelf.recent_ids().into_iter().for_each(|id| self.refresh(id, shelf));
    }

    /// Brings one game's entry up to date.
    pub fn refresh(&mut self, id: GameId, shelf: &Shelf) {
        self.games.retain(|game| game.id != id);
        self.unreadable.retain(|(other, _)| *other != id);
        self.read(id, shelf);
    }

    fn read(&mut self, id: GameId, shelf: &Shelf) {
        match shelf.load(id) {
            Some(Ok(game)) => {
                let place = self.games.partition_point(|other| other.updated > game.updated());
                self.games.insert(place, Summary::of(&game));
            }
            Some(Err(error)) => self.unreadable.push((id, error)),
            None => {}
        }
    }

    /// What the cache of recent games should hold.
    pub fn recent(&self) -> Vec<GameId> {
        let unfinished = self.games.iter().filter(|game| game.winner().is_none());
        unfinished.take(MOST_RECENT).map(|game| game.id).collect()
    }
}

#[cfg(test)]
mod tests {
    use pyk_game::Timestamp;

    use super::super::practice;
    use super::super::store::memory::Memory;
    use super::*;

    #[test]
    fn games_are_listed_latest_first_around_a_damaged_one() {
        let mut shelf = Shelf::new(Memory::leak());
        for (id, millis) in [(1, 20), (2, 30), (3, 10)] {
            let mut game = practice(id, "position=0,0,0,5/-/0,0,0,0/-+r");
            game.touch(Timestamp::from_millis(millis).unwrap());
            shelf.save(&game);
        }
        shelf.put(GameId::new(9), "{".into());
        let mut catalogue = Catalogue::of(&shelf);
        while catalogue.read_next(&shelf) {}
        assert_eq!(catalogue.recent(), [2, 1, 3].map(GameId::new));
        assert_eq!(catalogue.unreadable, [(GameId::new(9), RecordError::CutShort)]);

        shelf.delete(GameId::new(2));
        catalogue.refresh(GameId::new(2), &shelf);
        assert_eq!(catalogue.recent(), [1, 3].map(GameId::new));
    }
}
