//! How well the people of each finished game played. It is a cache, which `features::judging` fills.

use std::collections::HashMap;
use std::rc::Rc;

use pyk_game::GameId;
use pyk_game::coach::{Accuracies, Form, Summary};
use serde::{Deserialize, Serialize};

use super::change::{Change, Changes};
use super::store::Store;

/// New weights or a new scale need a new name here, and the old one among the outdated.
const KEYS: &str = "cache:judged-3:";
const OUTDATED_KEYS: [&str; 4] =
    ["cache:accuracy:", "cache:judged:", "cache:judged-2:", "cache:learnt:"];

pub struct Judgements {
    /// What the store had no room for.
    uncached: HashMap<GameId, Judgement>,
    /// The games that a screen waits for, though it can do without.
    wanted: Vec<GameId>,
    are_all_wanted: bool,
    is_at_work: bool,
    store: Rc<Store>,
    changes: Changes,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Judgement {
    stamp: Stamp,
    accuracies: Accuracies,
    forms: [Form; 4],
}

/// A game's pops and the moment of its last change, which tell whether a finding still holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(usize, u64);

impl Stamp {
    pub fn of(game: &Summary) -> Self {
        Self(game.pops, game.updated.millis())
    }
}

fn key(id: GameId) -> String {
    format!("{KEYS}{id}")
}

/// For when more is learnt of the help that a game was played with.
pub(super) fn forget_judgement(store: &Store, id: GameId) {
    store.remove(&key(id));
}

impl Judgements {
    pub(super) fn new(store: Rc<Store>, changes: Changes) -> Self {
        Self {
            uncached: HashMap::new(),
            wanted: Vec::new(),
            are_all_wanted: false,
            is_at_work: false,
            store,
            changes,
        }
    }

    /// The accuracy of a game's people, if it has been judged as it now stands.
    pub fn accuracies(&self, game: &Summary) -> Option<Accuracies> {
        self.get(game).map(|judgement| judgement.accuracies)
    }

    pub fn forms(&self, game: &Summary) -> Option<[Form; 4]> {
        self.get(game).map(|judgement| judgement.forms)
    }

    pub fn keep(&mut self, id: GameId, stamp: Stamp, accuracies: Accuracies, forms: [Form; 4]) {
        let judgement = Judgement { stamp, accuracies, forms };
        if !self.store.write_if_room(&key(id), &judgement) {
            self.uncached.insert(id, judgement);
        }
        self.changes.note(Change::Judgement);
    }

    /// A game is judged when it ends, and all that are missing while a screen wants them.
    pub fn want_all(&mut self, are_wanted: bool) {
        self.are_all_wanted = are_wanted;
        self.changes.note(Change::Judgement);
    }

    /// Asks for these games, in place of those that were asked for before.
    pub fn want(&mut self, games: Vec<GameId>) {
        self.wanted = games;
        self.changes.note(Change::Judgement);
    }

    /// Hands them over to be judged, one at a time.
    pub const fn wanted(&mut self) -> &mut Vec<GameId> {
        &mut self.wanted
    }

    pub const fn are_all_wanted(&self) -> bool {
        self.are_all_wanted
    }

    pub const fn is_at_work(&self) -> bool {
        self.is_at_work
    }

    pub const fn set_at_work(&mut self, is_at_work: bool) {
        self.is_at_work = is_at_work;
    }

    /// Drops the judgements of games that are gone, and those of earlier weights.
    pub fn sweep(&mut self, is_there: &dyn Fn(GameId) -> bool) {
        for key in self.store.keys() {
            let is_orphan =
                key.strip_prefix(KEYS).and_then(GameId::parse).is_some_and(|id| !is_there(id));
            if is_orphan || OUTDATED_KEYS.iter().any(|outdated| key.starts_with(outdated)) {
                self.store.remove(&key);
            }
        }
    }

    pub(super) fn follow(&mut self, key: &str) {
        if key.starts_with(KEYS) {
            self.changes.note(Change::Judgement);
        }
    }

    fn get(&self, game: &Summary) -> Option<Judgement> {
        let holds = |judgement: &Judgement| judgement.stamp == Stamp::of(game);
        let uncached = self.uncached.get(&game.id).copied().filter(holds);
        uncached.or_else(|| self.store.read(&key(game.id)).filter(holds))
    }
}
