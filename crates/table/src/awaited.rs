//! Who acts next, and where their pop comes from.

use pyk_bot::Level;
use pyk_game::{DiceSource, Phase, Seat};
use pyk_rules::{Choices, Colour, Effect, Move};

use crate::Table;

/// Who acts for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Someone at this screen.
    Person,
    /// A bot that thinks on this device.
    Bot(Level),
    /// Another tab or device, whose record is [received](Table::receive).
    Elsewhere,
}

/// What the table needs in order to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// A person here pops the device's die.
    Pop(Colour),
    /// Someone here tells what a real die showed, for a person or a bot.
    Face(Colour),
    /// A person here picks one of these.
    Move(Choices),
    /// The device's die is popped for a bot.
    BotPop,
    /// A bot picks.
    BotMove(BotTurn),
    /// A longer record, from whoever plays this colour.
    Elsewhere(Colour),
    /// The game is over.
    Nothing,
}

/// All that a bot is told, which is nothing of the pops to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotTurn {
    /// How well it plays.
    pub level: Level,
    /// What it picks from.
    pub choices: Choices,
    /// Fixes its random choices, so that every device would make the same.
    pub seed: u64,
}

impl BotTurn {
    /// Its move, unless that takes the net.
    pub fn at_once(&self) -> Option<Move> {
        let only = self.choices.get(0).filter(|_| self.choices.len() == 1);
        only.or_else(|| self.level.choose_at_once(&self.choices, self.seed))
            .map(|choice| choice.mv())
    }
}

impl Table {
    /// Who acts for `colour`, unless its seat is empty.
    pub fn controller(&self, colour: Colour) -> Option<Controller> {
        match self.game.seats()[colour] {
            Seat::Empty => None,
            _ if self.elsewhere.contains(&colour) => Some(Controller::Elsewhere),
            Seat::Person(_) => Some(Controller::Person),
            Seat::Bot(level) => Some(Controller::Bot(level)),
        }
    }

    /// What the table needs in order to go on.
    pub fn awaited(&self) -> Awaited {
        let phase = self.game.phase();
        let Some(colour) = phase.awaited() else { return Awaited::Nothing };
        // Nobody rolls a real die for bots that race on alone.
        let is_real = self.game.setup().dice == DiceSource::Real && !self.are_bots_finishing();
        match (phase, self.controller(colour)) {
            (_, Some(Controller::Elsewhere) | None) => Awaited::Elsewhere(colour),
            (Phase::Move(choices), Some(Controller::Person)) => Awaited::Move(choices),
            (Phase::Move(choices), Some(Controller::Bot(level))) => {
                Awaited::BotMove(BotTurn { level, choices, seed: self.game.bot_seed() })
            }
            _ if is_real => Awaited::Face(colour),
            (_, Some(Controller::Person)) => Awaited::Pop(colour),
            (_, Some(Controller::Bot(_))) => Awaited::BotPop,
        }
    }

    /// The move to make for a person who wants their only move played. There is none right after
    /// an undo, nor if it would set the peg back when passing is allowed.
    pub fn only_move(&self) -> Option<Move> {
        let Awaited::Move(choices) = self.awaited() else { return None };
        let only = choices.get(0).filter(|_| choices.peg_moves().len() == 1)?;
        let sets_back = matches!(only.effect(), Effect::Mine(_))
            || matches!(only.mv(), Move::Peg { from, to } if to < from);
        let needs_thought = self.game.is_held() || (sets_back && choices.pass().is_some());
        (!needs_thought).then(|| only.mv())
    }

    /// Whether a person, here or elsewhere, has yet to come home.
    pub fn is_a_person_racing(&self) -> bool {
        self.game.position().colours().any(|colour| self.game.seats()[colour].is_person())
    }

    pub(crate) fn are_bots_finishing(&self) -> bool {
        self.game.is_played_on() && !self.is_a_person_racing()
    }
}
