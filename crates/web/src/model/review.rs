//! A game's review as it is shown: a cursor on the chart, and the board at that pop.

use std::fmt::Write;

use pyk_game::coach::{Grade, Mistake, Review};
use pyk_game::{Game, Turn, sides};
use pyk_rules::{Colour, Die};

use super::geometry::Layout;
use super::picture::{Picture, TrailKind};
use crate::text::coaching::{self, percent, permille, signed, tenths};
use crate::text::{Message, narration, say, terms};

/// The chart's own units: its `viewBox` is this wide and high.
pub const CHART_SIZE: usize = 1000;
const MOST_MISTAKES: usize = 3;
const MOST_TABLE_ROWS: usize = 20;

pub struct Study {
    pub game: Game,
    pub review: Review,
}

/// A pop worth looking at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub pop: usize,
    pub colour: Colour,
    pub title: String,
    pub text: String,
}

/// Where a side's result came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub colour: Colour,
    pub name: String,
    pub story: String,
    /// Label, figure, and for gains and losses their size in thousandths.
    pub rows: Vec<(Message, String, i32)>,
}

impl Study {
    pub fn new(game: Game) -> Self {
        Self { review: Review::new(&game), game }
    }

    pub fn pops(&self) -> usize {
        self.game.turns().len()
    }

    pub fn chart_x(&self, pop: usize) -> usize {
        pop * CHART_SIZE / self.pops().max(1)
    }

    pub fn sides(&self) -> Vec<(Colour, String)> {
        let named = |side| (side, terms::side(self.game.seats(), self.game.rules(), side));
        sides(self.game.position()).into_iter().map(named).collect()
    }

    /// A side's line as SVG path data, with no more points than the chart is wide.
    pub fn line(&self, side: Colour) -> String {
        let mut path = String::from("M");
        for pop in self.evenly_spaced(CHART_SIZE) {
            let y = CHART_SIZE as i32 - permille(self.chance(pop, side));
            let _ = write!(path, "{} {y} ", self.chart_x(pop));
        }
        path
    }

    /// The chart's text equivalent: a pop and each side's chance after it, at even intervals.
    pub fn figures(&self) -> Vec<String> {
        let row = |pop| {
            let chance = |(side, name): &(Colour, String)| {
                format!("{name} {}", percent(self.chance(pop, *side)))
            };
            let chances: Vec<String> = self.sides().iter().map(chance).collect();
            say::NAMED.with(&[&say::POP_NUMBER.with(&[&pop]), &chances.join(", ")])
        };
        self.evenly_spaced(MOST_TABLE_ROWS).into_iter().map(row).collect()
    }

    /// The start, the end, and at most `count` pops before the end.
    fn evenly_spaced(&self, count: usize) -> Vec<usize> {
        let count = count.min(self.pops());
        (0..count + 1).map(|index| index * self.pops() / count.max(1)).collect()
    }

    pub fn chance(&self, pop: usize, side: Colour) -> f32 {
        self.review.chart().get(pop).map_or(0.0, |chances| chances[side])
    }

    /// The turn of `pop`, counted from 1, and what was wrong with it. 0 is the start.
    fn turn(&self, pop: usize) -> Option<(&Turn, Option<&Mistake>)> {
        let index = pop.checked_sub(1)?;
        let mistake = self.review.mistakes().iter().find(|mistake| mistake.turn == index);
        Some((self.game.turns().get(index)?, mistake))
    }

    pub fn die(&self, pop: usize) -> Option<Die> {
        Some(self.turn(pop)?.0.choice.die())
    }

    pub fn picture(&self, pop: usize) -> Picture {
        let layout = Layout::facing(self.game.seats());
        let mut picture = Picture::of(layout, &self.game.pegs_after(pop));
        let Some((turn, mistake)) = self.turn(pop) else { return picture };
        if let Some(mistake) = mistake {
            // The better move can only be drawn from where the pegs stood before.
            let before = self.game.pegs_after(mistake.turn);
            picture = Picture::of(layout, &before);
            picture.preview(&before.turn(mistake.better));
        }
        picture.draw(turn, TrailKind::Trace);
        picture.lit = Some(turn.choice.colour());
        picture
    }

    /// What happened at `pop`, and if it was a mistake, the verdict and the better move.
    pub fn caption(&self, pop: usize) -> (String, Option<String>) {
        let Some((turn, mistake)) = self.turn(pop) else {
            return (say::AT_THE_START.with(&[]), None);
        };
        let seats = self.game.seats();
        let advice = mistake
            .map(|mistake| format!("{}. {}", cost(mistake), coaching::better_move(seats, mistake)));
        (narration::turn(seats, turn), advice)
    }

    fn bookmark(&self, index: usize, title: String) -> Bookmark {
        let turn = &self.game.turns()[index];
        let text = narration::turn(self.game.seats(), turn);
        Bookmark { pop: index + 1, colour: turn.choice.colour(), title, text }
    }

    pub fn turning_points(&self) -> Vec<Bookmark> {
        let points = self.review.turning_points().into_iter().map(|point| {
            let side = terms::side(self.game.seats(), self.game.rules(), point.colour);
            self.bookmark(
                point.turn,
                say::SWING.with(&[&side, &percent(point.before), &percent(point.after)]),
            )
        });
        points.collect()
    }

    /// For each person: a heading, their tally, and their costliest moves.
    pub fn mistakes(&self) -> Vec<(String, String, Vec<Bookmark>)> {
        let (seats, position) = (self.game.seats(), self.game.position());
        let owner = |colour: Colour| {
            let holds_both =
                |&other: &Colour| position.allied(colour, other) && seats[other] == seats[colour];
            position.colours().find(holds_both)
        };
        let people = seats.people().into_iter().filter(|&colour| owner(colour) == Some(colour));
        let section = |person| {
            let theirs = || {
                self.review
                    .mistakes()
                    .iter()
                    .filter(move |m| owner(m.played.colour()) == Some(person))
            };
            let count = |grade| theirs().filter(|mistake| mistake.grade == grade).count();
            let tally = match (count(Grade::Blunder), count(Grade::Slip)) {
                (0, 0) => say::NO_MISTAKES.with(&[]),
                (blunders, slips) => {
                    format!("{}, {}.", say::BLUNDERS.count(blunders), say::SLIPS.count(slips))
                }
            };
            let costliest = theirs()
                .take(MOST_MISTAKES)
                .map(|mistake| self.bookmark(mistake.turn, cost(mistake)));
            (
                say::COSTLIEST_MOVES.with(&[&terms::holder(seats, person)]),
                tally,
                costliest.collect(),
            )
        };
        people.map(section).collect()
    }

    pub fn ledgers(&self) -> Vec<Ledger> {
        self.sides().into_iter().map(|(colour, name)| self.ledger(colour, name)).collect()
    }

    fn ledger(&self, colour: Colour, name: String) -> Ledger {
        let account = self.review.account(colour);
        let [start, luck, own, others, result] = [
            account.start,
            account.luck,
            account.own_choices,
            account.others_choices,
            account.result,
        ]
        .map(permille);
        // Taken after rounding, so that the figures shown add up exactly.
        let remainder = result - start - luck - own - others;
        let change = |label, size| (label, signed(size), size);
        let accuracy = self.review.side_accuracy(colour).percent();
        let accuracy = accuracy.map(|percent| format!(" {}.", say::ACCURACY.with(&[&percent])));
        Ledger {
            colour,
            name,
            story: coaching::story(&account) + &accuracy.unwrap_or_default(),
            rows: vec![
                (say::AT_START, tenths(start), 0),
                change(say::LUCK, luck),
                change(say::OWN_CHOICES, own),
                change(say::OTHERS_CHOICES, others),
                change(say::REMAINDER, remainder),
                (say::RESULT, tenths(result), 0),
            ],
        }
    }
}

fn cost(mistake: &Mistake) -> String {
    let grade = if mistake.grade == Grade::Blunder { say::BLUNDER } else { say::SLIP };
    say::COST.with(&[&grade.text(), &signed(-permille(mistake.loss))])
}

#[cfg(test)]
mod tests {
    use pyk_game::Command;

    use super::super::practice;
    use super::*;

    #[test]
    fn a_blunder_is_listed_and_its_better_move_drawn() {
        let mut game = practice(1, "position=27,30,31,32/-/26,30,31,32/-+r&dice=23");
        for mv in ["pass", "26-29"] {
            game.apply(Command::Pop(Die::ONE)).unwrap();
            game.apply(Command::Move(mv.parse().unwrap())).unwrap();
        }
        let mut study = Study::new(game);
        while study.review.step() {}

        let (heading, tally, moves) = study.mistakes().remove(0);
        assert_eq!(
            (heading.as_str(), tally.as_str()),
            ("Red: costliest moves", "1 blunder, 0 slips.")
        );
        assert!(
            study
                .caption(moves[0].pop)
                .1
                .unwrap()
                .ends_with("from step 27 to finish hole 1. It wins the game.")
        );
        assert_eq!(study.picture(moves[0].pop).trails[0].kind, TrailKind::Shown);
    }

    #[test]
    fn a_game_without_a_turn_has_a_review() {
        let study = Study::new(practice(1, "position=29,30,31,32/-/0,0,0,0/-+r"));
        assert_eq!(study.figures(), ["Pop 0: Red 100%, Yellow 0%"]);
        assert_eq!((study.line(Colour::Red).as_str(), study.die(5)), ("M0 0 ", None));
    }
}
