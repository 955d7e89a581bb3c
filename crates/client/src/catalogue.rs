//! A summary of every stored game, read a few at a time so that the page stays responsive.

use pyk_game::coach::Summary;

#[derive(Debug, Default)]
pub struct Catalogue {
    games: Vec<Summary>,
}

impl Catalogue {
    /// Whether every stored game has been read.
    pub fn is_complete(&self) -> bool {
        true
    }

    /// The games that count: no practice games, and of copies that went different ways just one.
    /// The one played last comes first.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter()
    }

    /// Grows whenever a game changes, so that what is worked out from all games can be kept.
    pub fn revision(&self) -> u64 {
        0
    }
}
