//! Everything around the table's board, in words and numbers.

use pyk_game::{DiceSource, GameId, Seat, standings};
use pyk_rules::{Choice, Colour, Die, Move};

use super::scene::Moment;
use super::{Gate, Table};
use crate::text::narration::{self, Deed};
use crate::text::{Message, coaching, say, terms};

const LOG_LINES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: String,
    /// The bot's level, the colour of a named person, or the chance to win.
    pub detail: String,
    pub shows_chance: bool,
    pub pegs_home: u8,
}

/// What the place of the move buttons holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    Nothing,
    Hurry,
    Pop,
    /// The face that a real die shows.
    Face,
    /// The peg moves from the rearmost on, then perhaps the pass.
    Move(Vec<Offer>),
    TakeOver,
}

/// What a press on the dome does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DomeRole {
    #[default]
    Idle,
    Hurry,
    Pop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub mv: Move,
    pub deed: Deed,
    pub label: String,
    /// The label and all that a screen reader should add.
    pub description: String,
    /// After a hint, the chance to win.
    pub chance: Option<String>,
    pub is_hinted: bool,
    pub is_selected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub colour: Colour,
    pub die: Option<Die>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub id: GameId,
    pub title: String,
    /// Place, colour, name and how far they came.
    pub rows: Vec<(usize, Colour, String, String)>,
}

impl Table {
    /// The `data-phase` of the page.
    pub fn phase_hook(&self) -> &'static str {
        match (self.scene.moment, self.gate, self.game.pending()) {
            (Moment::Over(_), ..) => "over",
            (_, Gate::Open, None) => "roll",
            (_, Gate::Open, Some(_)) => "move",
            _ => "busy",
        }
    }

    pub const fn turn_shown(&self) -> Colour {
        self.scene.turn
    }

    /// What tells this game from an ordinary one.
    pub fn badge(&self) -> Option<Message> {
        match self.game.setup().dice {
            DiceSource::Set => Some(say::DICE_ARE_SET),
            _ => self.game.is_practice().then_some(say::PRACTICE),
        }
    }

    /// Whether the turn is a person's at the top of the board.
    pub fn faces_far_side(&self) -> bool {
        self.is_persons_turn() && self.layout().corner(self.scene.turn) >= 2
    }

    /// The die's face, and how often it has been tossed.
    pub const fn die_shown(&self) -> (Die, u32) {
        (self.scene.die, self.scene.tosses)
    }

    pub fn dome_role(&self) -> DomeRole {
        let awaits_pop =
            self.game.pending().is_none() && self.game.setup().dice != DiceSource::Real;
        match self.gate {
            _ if self.watching || matches!(self.scene.moment, Moment::Over(_)) => DomeRole::Idle,
            Gate::Closed => DomeRole::Hurry,
            _ if awaits_pop => DomeRole::Pop,
            _ => DomeRole::Idle,
        }
    }

    pub fn seated_at(&self, corner: usize) -> Option<Colour> {
        Some(self.layout().colour_at(corner)).filter(|&colour| self.scene.position.plays(colour))
    }

    pub const fn last_pop(&self, colour: Colour) -> Option<Die> {
        self.scene.latest[colour.index()]
    }

    pub fn card(&self, colour: Colour, shows_chance: bool) -> Card {
        let scene = &self.scene;
        let seat = &self.game.seats()[colour];
        let detail = match seat {
            _ if shows_chance => coaching::percent(scene.chances[colour]),
            Seat::Person(_) if seat.name().is_some() => terms::colour(colour).into(),
            _ => terms::seat_kind(seat).into(),
        };
        let name = seat.name().unwrap_or(terms::colour(colour)).to_owned();
        Card { name, detail, shows_chance, pegs_home: scene.position.pegs_home(colour) }
    }

    pub fn ask(&self) -> Ask {
        match self.choices() {
            _ if matches!(self.scene.moment, Moment::Winning(_) | Moment::Over(_)) => Ask::Nothing,
            _ if self.watching => Ask::TakeOver,
            Some(choices) => Ask::Move(choices.iter().map(|choice| self.offer(&choice)).collect()),
            None if self.gate == Gate::Closed && self.is_persons_turn() => Ask::Nothing,
            None if self.gate == Gate::Closed => Ask::Hurry,
            None if self.game.setup().dice == DiceSource::Real => Ask::Face,
            None => Ask::Pop,
        }
    }

    pub(super) fn offer(&self, choice: &Choice) -> Offer {
        let mv = choice.mv();
        let chance =
            self.hint.as_ref().and_then(|hint| hint.chance_after(mv)).map(coaching::fine_percent);
        let mut description = narration::move_in_full(choice);
        if let Some(chance) = &chance {
            description = format!("{description}, {}", say::CHANCE.with(&[chance]));
        }
        Offer {
            mv,
            deed: Deed::of(choice),
            label: narration::move_label(choice),
            description,
            chance,
            is_hinted: self.hint.as_ref().is_some_and(|hint| hint.best.mv() == mv),
            is_selected: self.selected == Some(mv),
        }
    }

    /// The last moves, the latest first.
    pub fn log(&self) -> Vec<LogLine> {
        let seats = self.game.seats();
        let turns = self.turns_shown().iter().rev().map(|turn| {
            let (colour, outcome) = (turn.choice.colour(), narration::outcome(seats, turn));
            let text = say::NAMED.with(&[&terms::player(seats, colour), &outcome]);
            LogLine { colour, die: Some(turn.choice.die()), text }
        });
        let opening = self.scene.first.map(|colour| LogLine {
            colour,
            die: self.game.opening().and_then(|opening| opening.latest(colour)),
            text: say::BEGINS.with(&[&terms::player(seats, colour)]),
        });
        turns.chain(opening).take(LOG_LINES).collect()
    }

    pub fn results(&self) -> Option<Results> {
        let Moment::Over(winner) = self.scene.moment else { return None };
        let game = &self.game;
        let rows = standings(game.position()).into_iter().map(|row| {
            let pegs = say::PEGS_HOME.count(row.pegs_home.into());
            let score = format!("{pegs}, {}", say::STEPS.count(row.steps as usize));
            (row.place, row.side, terms::side(game.seats(), game.rules(), row.side), score)
        });
        Some(Results {
            id: game.id(),
            title: narration::victory(game.seats(), game.rules(), winner),
            rows: rows.collect(),
        })
    }
}
