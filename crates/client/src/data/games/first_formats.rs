//! What the device kept beside the records of formats 1 and 2, or in them and no longer does.
//!
//! A record is rewritten only when it is played, so these keys stay for as long as their game.

use std::collections::BTreeSet;

use pyk_game::{Game, GameId};
use serde::{Deserialize, Serialize};

use super::Games;
use crate::data::settings::keep_recorded_pace;

/// Followed by a game's id.
pub const AIDED_KEYS: &str = "aids:";
/// The ids of the games that were begun for small children.
const CHILDREN_KEY: &str = "people:children";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AidedTurns {
    Turns(BTreeSet<usize>),
    /// Some were had where nobody noted them.
    Untold,
}

#[derive(Deserialize)]
struct Numbered {
    format: u64,
}

/// A record that has been rewritten holds all of this itself, and may since have moved on.
pub(super) fn is_old(record: &str) -> bool {
    serde_json::from_str(record).is_ok_and(|Numbered { format }| format < 3)
}

impl Games {
    pub(in crate::data) fn old_games_for_children(&self) -> Vec<GameId> {
        self.store.read(CHILDREN_KEY).unwrap_or_default()
    }

    pub(in crate::data) fn has_old_record(&self, id: GameId) -> bool {
        self.record(id).is_some_and(|record| is_old(&record))
    }

    /// Adds to an old record what format 3 would hold.
    pub fn complete(&self, game: &mut Game, for_children: &[GameId]) {
        if game.is_assistance_untold()
            && let Some(AidedTurns::Turns(turns)) =
                self.store.read(&format!("{AIDED_KEYS}{}", game.id()))
        {
            game.tell_aided_turns(turns);
        }
        if for_children.contains(&game.id()) {
            game.update_people(|person| person.is_little = true);
        }
    }

    /// Before a record is overwritten.
    pub(super) fn keep_own_pace(&self, id: GameId) {
        if let Some(record) = self.record(id) {
            keep_recorded_pace(&self.store, id, &record);
        }
    }
}
