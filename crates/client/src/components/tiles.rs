//! The kinds of game, as they are offered.

use super::minutes::minutes;
use crate::data::kinds::GameKind;
use crate::data::people::People;
use crate::data::settings::NextGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub kind: GameKind,
    /// How long it usually takes with these seats.
    pub minutes: Option<u64>,
    pub is_chosen: bool,
}

impl Tile {
    pub fn of(kind: GameKind, next: &NextGame, people: &People) -> Self {
        let minutes = minutes(&next.setup_with(&kind, people));
        Self { minutes, is_chosen: kind == next.kind(people), kind }
    }
}
