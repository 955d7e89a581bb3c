//! Each seat, beside its corner.

use pyk_game::{Peg, Seat, Series, sides};
use pyk_rules::{Colour, Die, Rule};

use crate::components::face::{Face, Mood};
use crate::features::play::{Play, Whereabouts};
use crate::rounding::apportion;
use crate::route::Sheet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// 0 is the bottom right, and the others follow clockwise.
    pub corner: usize,
    pub face: Face,
    pub mood: Mood,
    pub has_turn: bool,
    pub last_pop: Option<Die>,
    pub pegs_home: usize,
    /// The live chance to win, or while playing on to take the next place.
    pub percent: Option<u8>,
    /// In the series that this game belongs to.
    pub wins: u32,
    pub whereabouts: Whereabouts,
    /// What a tap opens.
    pub sheet: Option<Sheet>,
    pub faces_far_side: bool,
}

impl Play {
    pub(super) fn card(&self, colour: Colour, is_on_a_table: bool) -> Option<Card> {
        let (game, scene) = (self.table.game(), &self.scene);
        Some(&self.comforts.seats[colour]).filter(|seat| **seat != Seat::Empty)?;
        let steps = Peg::all().filter(|peg| peg.colour() == colour).map(|peg| scene.pegs.step(peg));
        // A rung is won against its own bot.
        let is_ladder = game.setup().series.is_some_and(Series::is_ladder);
        let can_change = self.is_playing() && !is_ladder && game.can_change_seat(colour);
        let whereabouts = self.whereabouts(colour);
        Some(Card {
            corner: self.layout().corner(colour),
            face: Face::at(&self.comforts.seats, colour),
            mood: scene.moods[colour.index()],
            has_turn: scene.turn == colour,
            last_pop: scene.latest[colour.index()],
            pegs_home: steps.flatten().filter(|step| step.is_home()).count(),
            percent: self.percent(colour).filter(|_| !self.is_simple()),
            wins: self.score().map_or(0, |score| score[colour.index()]),
            whereabouts,
            sheet: match whereabouts {
                Whereabouts::Elsewhere => Some(Sheet::Invite),
                Whereabouts::Here | Whereabouts::Expected => {
                    can_change.then_some(Sheet::Seat(colour))
                }
            },
            faces_far_side: is_on_a_table && self.sits_far(colour),
        })
    }

    /// Two who hold two sets each sit face to face. Everyone else sits at their corner.
    pub(super) fn sits_far(&self, colour: Colour) -> bool {
        let (seats, corner) = (&self.comforts.seats, self.layout().corner(colour));
        let has_two_sets = self.table.game().rules().has(Rule::Teams);
        let holds_both = has_two_sets && seats[colour] == seats[colour.opposite()];
        if holds_both { corner % 2 == 1 } else { corner >= 2 }
    }

    fn percent(&self, colour: Colour) -> Option<u8> {
        let (position, chances) = self.advice.chances.filter(|_| self.comforts.shows_chances)?;
        let sides = sides(&position);
        let percents: Vec<f32> = sides.iter().map(|&side| 100.0 * chances[side]).collect();
        let side = sides.iter().position(|&side| position.allied(side, colour))?;
        u8::try_from(apportion(&percents, 100)[side]).ok()
    }
}
