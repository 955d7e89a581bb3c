//! Which moves were made with a hint or after an undo, and so say nothing of a person's skill.

use pyk_game::Game;

use crate::context::Context;

/// Notes that the move which `game` now awaits is aided.
pub fn note(_cx: &mut Context, _game: &Game) {}
