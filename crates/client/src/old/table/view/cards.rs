use pyk_game::{Peg, Seat, sides};
use pyk_rules::{Colour, Die, Rule};

use crate::context::Context;
use crate::people::{Face, Mood};
use crate::rounding::apportion;
use crate::settings::Switch;
use crate::table::Table;

/// A seat, beside its corner.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub seat: Seat,
    pub face: Face,
    pub mood: Mood,
    pub has_turn: bool,
    pub last_pop: Option<Die>,
    pub pegs_home: usize,
    /// The live chance to win, or while playing on to take the next place.
    pub percent: Option<u8>,
    pub can_change: bool,
    pub faces_far_side: bool,
}

impl Table {
    pub fn card(&self, cx: &Context, colour: Colour) -> Card {
        let scene = &self.scene;
        let seat = self.seats(cx)[colour].clone();
        let steps = Peg::all().filter(|peg| peg.colour() == colour).map(|peg| scene.pegs.step(peg));
        Card {
            face: cx.people.face(&seat, colour),
            seat,
            mood: scene.moods[colour.index()],
            has_turn: scene.turn == colour,
            last_pop: scene.latest[colour.index()],
            pegs_home: steps.flatten().filter(|step| step.is_home()).count(),
            percent: self.percent(colour).filter(|_| cx.settings.is_on(Switch::LiveChances)),
            can_change: self.can_change_seat(colour),
            faces_far_side: cx.settings.is_on(Switch::TableMode) && self.sits_far(colour),
        }
    }

    /// Whether the prompt and the moves belong at the far edge, turned round.
    pub fn faces_far_side(&self, cx: &Context) -> bool {
        let turn = self.scene.turn;
        cx.settings.is_on(Switch::TableMode) && self.is_person(turn) && self.sits_far(turn)
    }

    /// Two who hold two sets each sit face to face. Everyone else sits at their corner.
    fn sits_far(&self, colour: Colour) -> bool {
        let (seats, corner) = (self.game.seats(), self.layout().corner(colour));
        let holds_both =
            self.game.rules().has(Rule::Teams) && seats[colour] == seats[colour.opposite()];
        if holds_both { corner % 2 == 1 } else { corner >= 2 }
    }

    fn percent(&self, colour: Colour) -> Option<u8> {
        let (position, chances) = self.advice.chances?;
        let sides = sides(&position);
        let percents: Vec<f32> = sides.iter().map(|&side| 100.0 * chances[side]).collect();
        let side = sides.iter().position(|&side| position.allied(side, colour))?;
        u8::try_from(apportion(&percents, 100)[side]).ok()
    }
}
