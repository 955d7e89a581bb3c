//! A game in play. The game is final at once; the scene catches up with it beat by beat.

mod advice;
mod asides;
mod controls;
mod custody;
mod flow;
mod gate;
mod scene;
mod script;
mod tempo;
mod view;

use std::collections::VecDeque;

use pyk_game::{Game, Phase, Seats};
use pyk_rules::{Choices, Colour, Move, Step};

use self::advice::Advice;
use self::asides::Asides;
pub use self::controls::{By, TableInput};
use self::custody::Custody;
use self::flow::BotMove;
use self::gate::Gate;
use self::scene::{Moment, Scene};
use self::script::Beat;
pub use self::script::duration;
pub use self::tempo::Tempo;
pub use self::view::*;
use crate::board::Hand;
use crate::context::Context;
use crate::effect::{Claim, Effect, Ticket};
use crate::news::News;
use crate::people::Helpers;
use crate::settings::Switch;
use crate::speech::Line;

pub struct Table {
    game: Game,
    custody: Custody,
    scene: Scene,
    script: VecDeque<Beat>,
    /// What moves the scene on next.
    timer: Option<Ticket>,
    is_hurried: bool,
    gate: Gate,
    bot_move: BotMove,
    advice: Advice,
    asides: Asides,
    picking: Picking,
    /// What a screen reader has yet to hear.
    untold: Vec<Line>,
}

/// How far a person has come with choosing a move.
#[derive(Default)]
struct Picking {
    hand: Hand,
    /// The move under the mouse or the focus.
    previewed: Option<Move>,
    /// The move that one more tap will play.
    selected: Option<Move>,
    /// The step of a peg that was tried and cannot move.
    refused: Option<Step>,
}

impl Table {
    pub(crate) fn sit_down(cx: &mut Context, game: Game) -> Self {
        // Making the audio is slow, so it is done now and not under the first pop.
        cx.wake_audio();
        cx.emit(Effect::Claim(game.id(), Claim::Ask));
        Self::showing(game, Custody::Claiming)
    }

    fn showing(game: Game, custody: Custody) -> Self {
        Self {
            scene: Scene::of(&game),
            game,
            custody,
            script: VecDeque::new(),
            timer: None,
            is_hurried: false,
            gate: Gate::default(),
            bot_move: BotMove::Unasked,
            advice: Advice::default(),
            asides: Asides::default(),
            picking: Picking::default(),
            untold: Vec::new(),
        }
    }

    pub(crate) fn leave(mut self, cx: &mut Context) {
        self.let_go(cx);
    }

    pub(crate) fn hear(&mut self, cx: &mut Context, news: &News) {
        match *news {
            News::Woke(ticket) if self.timer == Some(ticket) => self.wake(cx),
            News::Answered(ticket, ref answer) => self.take_answer(cx, ticket, answer),
            News::CannotThink(ticket) => self.miss_answer(cx, ticket),
            News::Lock(id, lock) if id == self.game.id() => self.note_lock(cx, lock),
            News::Stored(ref key) => self.note_write(cx, key),
            News::Shelved(id) if id == self.game.id() => drop(self.is_as_stored(cx)),
            News::Leaving => self.let_go(cx),
            News::Returned => cx.emit(Effect::Claim(self.game.id(), Claim::Ask)),
            News::SettingsChanged => self.follow_settings(cx),
            News::Moved => self.resume(cx),
            News::Woke(_)
            | News::Lock(..)
            | News::Shelved(_)
            | News::Begun
            | News::Fetched(..)
            | News::Done(..) => {}
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the last move has been shown, and the results are up.
    pub const fn shows_results(&self) -> bool {
        matches!(self.scene.moment, Moment::Over(_)) && !matches!(self.custody, Custody::Deleted)
    }

    /// The seats, with the names that their people have today.
    pub fn seats(&self, cx: &Context) -> Seats {
        cx.people.named(self.game.seats(), self.game.created())
    }

    /// The moves that a person is shown.
    pub fn choices(&self) -> Option<Choices> {
        let Phase::Move(choices) = self.game.phase() else { return None };
        self.gate.is_shown().then_some(choices)
    }

    fn is_person(&self, colour: Colour) -> bool {
        self.game.seats()[colour].is_person()
    }

    /// The mover's own helpers, and those that are on for everyone.
    fn helpers(&self, cx: &Context) -> Helpers {
        let own = cx.people.helpers(&self.game, self.game.position().turn());
        Helpers {
            auto_move: own.auto_move || self.game.setup().auto_move,
            confirm: own.confirm || cx.settings.is_on(Switch::ConfirmMoves),
            ..own
        }
    }
}
