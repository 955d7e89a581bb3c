//! Which moves were made with a hint or after an undo, and so say nothing of a person's skill.
//!
//! A record tells only whether there were any. The turns are noted beside it, so that a hinted game
//! stays in the format that every version reads.

use std::collections::BTreeSet;

use pyk_game::Game;
use serde::{Deserialize, Serialize};

use crate::coach::notebook::{self, Entry};
use crate::context::Context;
use crate::data::store::Store;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Aids {
    Turns(BTreeSet<usize>),
    /// Some were had where nobody noted them, so any move may have been aided.
    Untold,
}

impl Entry for Aids {
    const KEYS: &str = "aids:";

    fn merge(self, other: Self) -> Self {
        match (self, other) {
            (Self::Turns(ours), Self::Turns(theirs)) => Self::Turns(&ours | &theirs),
            _ => Self::Untold,
        }
    }
}

impl Aids {
    pub fn of(store: &Store, game: &Game) -> Self {
        match game.used_hints() || game.used_undo() {
            true => notebook::read(store, &game.id().to_string()).unwrap_or(Self::Untold),
            false => Self::Turns(BTreeSet::new()),
        }
    }

    fn keep(self, store: &Store, game: &Game) {
        let write = |aids| notebook::write(store, &game.id().to_string(), aids);
        if !game.is_practice() && write(self).is_err() {
            // This is shorter than any note, and with no note at all the game is not rated either.
            let _ = write(Self::Untold);
        }
    }
}

/// Notes that the move which `game` now awaits is aided.
pub fn note(cx: &mut Context, game: &Game) {
    Aids::Turns([game.turns().len()].into()).keep(&cx.world.store, game);
}

/// Before play goes on: a later note must not pass for the whole story of a game that has none yet.
pub fn resume(store: &Store, game: &Game) {
    if Aids::of(store, game) == Aids::Untold && game.phase().awaited().is_some() {
        Aids::Untold.keep(store, game);
    }
}
