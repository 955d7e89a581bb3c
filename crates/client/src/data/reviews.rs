//! What outlasts a review's screens, so that Back and a reload find things as they were left.

use std::rc::Rc;

use pyk_game::coach::{Report, Summary};
use pyk_game::{Game, GameId};
use pyk_rules::Colour;

use super::judgements::Stamp;
use super::store::Store;

pub struct Reviews {
    /// The game reviewed last, so that coming back to it costs nothing.
    last: Option<(Game, Rc<Report>)>,
    bookmarks: Vec<(GameId, Bookmark)>,
    store: Rc<Store>,
}

/// What is looked at in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The board is shown after this many pops.
    pub pop: usize,
    /// The side whose story is told.
    pub side: Colour,
    /// Which of its folded parts are open.
    pub unfolded: [bool; 3],
}

fn answers_key(game: &Game, side: Colour) -> String {
    format!("cache:learnt-2:{}:{side}", game.id())
}

impl Reviews {
    pub(super) const fn new(store: Rc<Store>) -> Self {
        Self { last: None, bookmarks: Vec::new(), store }
    }

    pub fn report(&self, game: &Game) -> Option<Rc<Report>> {
        self.last
            .as_ref()
            .filter(|(reviewed, _)| reviewed == game)
            .map(|(_, report)| report.clone())
    }

    pub fn keep_report(&mut self, game: &Game, report: Rc<Report>) {
        self.last = Some((game.clone(), report));
    }

    pub fn bookmark(&self, id: GameId) -> Option<Bookmark> {
        self.bookmarks.iter().find(|&&(game, _)| game == id).map(|&(_, bookmark)| bookmark)
    }

    pub fn set_bookmark(&mut self, id: GameId, bookmark: Bookmark) {
        self.bookmarks.retain(|&(game, _)| game != id);
        self.bookmarks.push((id, bookmark));
    }

    /// For each mistake of `side` that has been asked again, whether it was put right.
    pub fn answers(&self, game: &Game, side: Colour) -> Vec<bool> {
        let stored: Option<(Stamp, Vec<bool>)> = self.store.read(&answers_key(game, side));
        let current = stored.filter(|(stamp, _)| *stamp == Stamp::of(&Summary::of(game)));
        current.map(|(_, answers)| answers).unwrap_or_default()
    }

    pub fn keep_answers(&mut self, game: &Game, side: Colour, answers: &[bool]) {
        let stamp = Stamp::of(&Summary::of(game));
        self.store.write_if_room(&answers_key(game, side), &(stamp, answers));
    }

    pub fn forget_answers(&mut self, game: &Game, side: Colour) {
        self.store.remove(&answers_key(game, side));
    }
}
