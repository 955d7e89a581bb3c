use pyk_game::{Peg, Seat, sides};
use pyk_rules::{Colour, Die, Rule};

use crate::context::Context;
use crate::people::{Face, Mood};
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
        let shares: Vec<f32> = sides.iter().map(|&side| chances[side]).collect();
        Some(
            whole_percents(&shares)
                [sides.iter().position(|&side| position.allied(side, colour))?],
        )
    }
}

/// Rounds the shares so that they still add up to 100: the largest remainders go up.
fn whole_percents(shares: &[f32]) -> Vec<u8> {
    let mut percents: Vec<u8> = shares.iter().map(|share| (share * 100.0) as u8).collect();
    for _ in percents.iter().sum::<u8>()..100 {
        let remainder = |index: usize| shares[index] * 100.0 - f32::from(percents[index]);
        let most = (0..shares.len()).max_by(|&a, &b| remainder(a).total_cmp(&remainder(b)));
        most.into_iter().for_each(|index| percents[index] += 1);
    }
    percents
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_that_each_round_up_still_make_100() {
        assert_eq!(whole_percents(&[0.256, 0.257, 0.258, 0.229]), [25, 26, 26, 23]);
        assert_eq!(whole_percents(&[1.0, 0.0]), [100, 0]);
    }
}
