//! The pops of a game that are worth a look, and what there is to say about any pop.

use pyk_game::coach::{Mistake, TurningPoint};
use pyk_game::{Seat, Seats};
use pyk_rules::{Choice, Colour};

use super::Study;

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Counted from 1.
    pub pop: usize,
    pub colour: Colour,
    pub kind: MomentKind,
    /// Who sat at the table then.
    pub seats: Seats,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MomentKind {
    /// The colour changed hands before this pop.
    SatDown(Seat),
    Mistake(Mistake),
    TurningPoint(TurningPoint),
    /// The colour took this place, from 1, in a game that was played on.
    Placed(usize),
}

/// What happened at the pop that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub choice: Choice,
    pub seats: Seats,
    pub remarks: Vec<Moment>,
}

impl Study {
    /// In the order of play. A bot's mistakes are among them only while its side is looked at.
    pub(super) fn find_moments(&self) -> Vec<Moment> {
        let is_listed = |mistake: &&Mistake| self.is_by_person(mistake) || self.is_by_side(mistake);
        let turning_points = self.report.iter().flat_map(|report| &report.turning_points);
        let mut moments: Vec<Moment> = self
            .changes_of_seat()
            .chain(self.mistakes().filter(is_listed).map(|&mistake| self.of_mistake(mistake)))
            .chain(
                turning_points.map(|&p| self.moment(p.turn, p.colour, MomentKind::TurningPoint(p))),
            )
            .chain(self.places())
            .collect();
        moments.sort_by_key(|moment| moment.pop);
        moments
    }

    fn moment(&self, turn: usize, colour: Colour, kind: MomentKind) -> Moment {
        Moment { pop: turn + 1, colour, kind, seats: self.seats_at(turn).clone() }
    }

    fn of_mistake(&self, mistake: Mistake) -> Moment {
        self.moment(mistake.turn, mistake.played.colour(), MomentKind::Mistake(mistake))
    }

    fn changes_of_seat(&self) -> impl Iterator<Item = Moment> {
        let played = self.game.seat_changes().iter().filter(|change| change.turn < self.pops());
        played.map(|change| {
            let seat = self.seats_at(change.turn)[change.colour].clone();
            self.moment(change.turn, change.colour, MomentKind::SatDown(seat))
        })
    }

    fn places(&self) -> impl Iterator<Item = Moment> {
        let choices = self.game.turns().iter().map(|turn| turn.choice).enumerate();
        choices
            .filter(|(_, choice)| self.game.is_played_on() && choice.after().winner().is_some())
            .zip(1..)
            .map(|((turn, choice), place)| {
                self.moment(turn, choice.colour(), MomentKind::Placed(place))
            })
    }

    /// Before the first pop there is none.
    pub fn caption(&self) -> Option<Caption> {
        let turn = self.turn()?;
        let mut remarks = self.moments.clone();
        remarks.retain(|moment| moment.pop == turn + 1);
        let is_unlisted = |m: &&Mistake| !self.is_by_person(m) && !self.is_by_side(m);
        let unlisted = self.mistakes().filter(|mistake| mistake.turn == turn).find(is_unlisted);
        remarks.extend(unlisted.map(|&mistake| self.of_mistake(mistake)));
        let choice = self.game.turns()[turn].choice;
        Some(Caption { choice, seats: self.seats_at(turn).clone(), remarks })
    }
}
