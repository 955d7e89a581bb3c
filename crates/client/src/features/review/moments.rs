//! The pops of a game that are worth a look, and what there is to say about any pop.

use pyk_game::coach::{GoodMove, Mistake, TurningPoint};
use pyk_game::{Game, Seat, Seats, Turn};
use pyk_rules::{Choice, Colour};

use crate::components::analysis::Analysis;
use crate::data::people::People;

#[derive(Clone, Debug, PartialEq)]
pub struct KeyMoment {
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
    /// The finest of the side that is looked at.
    BestMove(GoodMove),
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
    pub remarks: Vec<KeyMoment>,
}

impl Caption {
    /// `listed` are [`all`] the moments for `side`.
    pub(super) fn of(
        analysis: &Analysis,
        turn: usize,
        side: Colour,
        listed: &[KeyMoment],
        people: &People,
    ) -> Self {
        let game = analysis.game();
        let (choice, seats) = (game.turns()[turn].choice, seats_at(game, turn, people));
        let mut remarks: Vec<KeyMoment> =
            listed.iter().filter(|moment| moment.pop == turn + 1).cloned().collect();
        let unlisted = analysis.mistake_at(turn).filter(|it| !is_listed(analysis, it, side));
        remarks.extend(unlisted.map(MomentKind::Mistake).map(|kind| KeyMoment {
            pop: turn + 1,
            colour: choice.colour(),
            kind,
            seats: seats.clone(),
        }));
        Self { choice, seats, remarks }
    }
}

/// In the order of play.
pub(super) fn all(analysis: &Analysis, side: Colour, people: &People) -> Vec<KeyMoment> {
    let game = analysis.game();
    let turning_points = analysis.report().map_or(&[][..], |report| &report.turning_points);
    let best_move = analysis.report().and_then(|report| report.best_move(side));
    let mut changes = game.seat_changes().iter().peekable();
    let (mut moments, mut placed) = (Vec::new(), 0);
    for (turn, &Turn { choice, .. }) in game.turns().iter().enumerate() {
        let mut mark = |colour, kind| {
            moments.push(KeyMoment {
                pop: turn + 1,
                colour,
                kind,
                seats: seats_at(game, turn, people),
            });
        };
        while let Some(change) = changes.next_if(|change| change.turn <= turn) {
            let seat = people.seat_today(game.seat_at(turn, change.colour), game.created());
            mark(change.colour, MomentKind::SatDown(seat));
        }
        if let Some(best) = best_move.filter(|best| best.turn == turn) {
            mark(choice.colour(), MomentKind::BestMove(best));
        }
        if let Some(mistake) = analysis.mistake_at(turn).filter(|it| is_listed(analysis, it, side))
        {
            mark(choice.colour(), MomentKind::Mistake(mistake));
        }
        if let Some(&point) = turning_points.iter().find(|point| point.turn == turn) {
            mark(point.mover, MomentKind::TurningPoint(point));
        }
        if game.is_played_on() && choice.after().winner().is_some() {
            placed += 1;
            mark(choice.colour(), MomentKind::Placed(placed));
        }
    }
    moments
}

/// A bot's mistakes are listed only while its side is looked at.
fn is_listed(analysis: &Analysis, mistake: &Mistake, side: Colour) -> bool {
    analysis.is_by_person(mistake) || analysis.is_by_side(mistake, side)
}

fn seats_at(game: &Game, turn: usize, people: &People) -> Seats {
    people.seats_today(&game.seats_at(turn), game.created())
}
