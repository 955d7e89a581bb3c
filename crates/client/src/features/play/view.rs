//! The table as plain data, for the page to draw.

mod board;
mod cards;
mod panel;
mod prompt;

use pyk_game::{Seats, Turn};
use pyk_rules::{Colour, Die, Position};
use pyk_table::Awaited;

pub use self::board::{Badge, Dome, DomeRole};
pub use self::cards::Card;
pub use self::panel::{Ask, LogLine, Offer};
use super::{Awaiting, Play};
use crate::components::board::Picture;
use crate::data::people::People;
use crate::data::settings::{Settings, Switch};
use crate::speech::{Line, Tip};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub hooks: Hooks,
    /// With today's names.
    pub seats: Seats,
    pub turn: Colour,
    pub picture: Picture,
    pub hop_millis: u32,
    pub dome: Dome,
    pub badge: Option<Badge>,
    pub cards: [Option<Card>; 4],
    pub prompt: Line,
    pub ask: Ask,
    /// One for each legal move, while a person is asked for one.
    pub offers: Vec<Offer>,
    pub tip: Option<Tip>,
    /// The last moves, the latest first.
    pub log: Vec<LogLine>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub shows_hint: bool,
    /// A little one's screen: faces and pegs, and nothing to read.
    pub is_simple: bool,
    pub shows_results: bool,
    pub is_on_a_table: bool,
    /// Whether the prompt and the moves belong at the far edge, turned round.
    pub faces_far_side: bool,
}

/// What outside programs read. It is the record's, which may be ahead of the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hooks {
    pub tap: Tap,
    pub position: Position,
    pub pops: usize,
    pub die: Option<Die>,
}

/// What a person's very next tap can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Nothing,
    Pop,
    Move,
    Results,
}

impl Play {
    pub(super) fn draw(&self, people: &People, settings: &Settings) -> View {
        let (game, turn) = (self.table.game(), self.scene.turn);
        let is_on_a_table = settings.is_on(Switch::TableMode);
        let (choices, is_simple) = (self.choices(), self.is_simple());
        let moves = choices.iter().flat_map(|choices| choices.iter());
        View {
            hooks: Hooks {
                tap: self.tap(),
                position: *game.position(),
                pops: game.pops(),
                die: game.pending(),
            },
            seats: self.comforts.seats.clone(),
            turn,
            picture: self.picture(),
            hop_millis: self.paced(self.scene.tempo.hop),
            dome: self.dome(),
            badge: self.badge(),
            cards: Colour::ALL.map(|colour| self.card(colour, is_on_a_table)),
            prompt: self.prompt(),
            ask: self.ask(),
            offers: moves.map(|choice| self.offer(choice.mv())).collect(),
            tip: self.tips.shown().filter(|_| !is_simple),
            log: if is_simple { Vec::new() } else { self.log(people) },
            can_undo: self.is_playing()
                && self.across.map_or(game.can_undo(), |it| it.can_ask_undo),
            can_redo: self.is_playing() && self.across.is_none() && game.can_redo(),
            can_hint: choices.is_some() && !is_simple && self.allows_hints(),
            shows_hint: self.advice.hint().is_some(),
            is_simple,
            shows_results: self.shows_results(),
            is_on_a_table,
            faces_far_side: is_on_a_table && self.is_person(turn) && self.sits_far(turn),
        }
    }

    fn tap(&self) -> Tap {
        match self.table.awaited() {
            _ if self.shows_results() && !self.is_playing() => Tap::Results,
            _ if self.awaiting != Awaiting::Person || self.goes_on_by_itself() => Tap::Nothing,
            Awaited::Pop(_) | Awaited::Face(_) => Tap::Pop,
            Awaited::Move(_) => Tap::Move,
            Awaited::Nothing => Tap::Results,
            Awaited::BotPop | Awaited::BotMove(_) | Awaited::Elsewhere(_) => Tap::Nothing,
        }
    }

    fn turns_shown(&self) -> &[Turn] {
        self.table.game().turns().get(..self.scene.turns_shown).unwrap_or_default()
    }
}
