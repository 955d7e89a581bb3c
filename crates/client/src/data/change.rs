use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use pyk_game::GameId;

/// What has changed, in this tab or another. The data itself has the new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The record of the game on the screen.
    CurrentGame,
    /// Which tab may play that game.
    Lock,
    /// A game was begun here.
    Begun(GameId),
    /// More of the stored games have been read, and others may still wait.
    MoreRead,
    /// The catalogue is whole, and has a new revision.
    Catalogue,
    Bin,
    /// A table across devices, perhaps with [tidings](super::tables::Tables::tidings).
    Table,
    People,
    Settings,
    /// The puzzles, or the mistakes that wait.
    Progress,
    /// What the coach has found out about a game.
    Judgement,
    /// It is another day than at the last input, or an evening that ran past midnight has ended.
    Day,
}

/// The changes that the features have yet to hear of, each once. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Changes(Rc<RefCell<VecDeque<Change>>>);

impl Changes {
    pub fn note(&self, change: Change) {
        let mut waiting = self.0.borrow_mut();
        if !waiting.contains(&change) {
            waiting.push_back(change);
        }
    }

    pub fn take_first(&self) -> Option<Change> {
        self.0.borrow_mut().pop_front()
    }
}
