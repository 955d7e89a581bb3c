use pyk_game::{Game, Seat};
use pyk_rules::Colour;

use crate::context::Context;
use crate::news::News;

#[derive(Clone, Debug)]
pub enum TableInput {
    PlayOn,
}

pub struct Table {
    game: Game,
}

impl Table {
    pub(crate) fn sit_down(_cx: &mut Context, game: Game) -> Self {
        Self { game }
    }

    pub(crate) fn leave(self, _cx: &mut Context) {}

    pub(crate) fn handle(&mut self, _cx: &mut Context, _input: TableInput) {}

    pub(crate) fn hear(&mut self, _cx: &mut Context, _news: &News) {}

    pub(crate) fn change_seat(&mut self, _cx: &mut Context, _colour: Colour, _seat: Seat) {}

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the last move has been shown, and the results are up.
    pub fn shows_results(&self) -> bool {
        self.game.phase().awaited().is_none()
    }
}
