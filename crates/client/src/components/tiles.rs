//! The kinds of game, as they are offered.

use super::minutes::Minutes;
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

pub fn tiles(
    kinds: Vec<GameKind>,
    next: &NextGame,
    people: &People,
    minutes: &Minutes,
) -> Vec<Tile> {
    let chosen = next.kind(people);
    let tile = |kind| Tile {
        minutes: minutes.of(&next.setup_with(&kind, people)),
        is_chosen: kind == chosen,
        kind,
    };
    kinds.into_iter().map(tile).collect()
}
