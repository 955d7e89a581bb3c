//! Moves and positions in words, for the log, the buttons and the screen reader alike.

use pyk_game::{Hindrance, Seats, Turn};
use pyk_rules::{Choice, Colour, Effect, Move, Position, Rule, Rules, Step};

use super::{say, terms};

/// What a move amounts to, by the most notable thing about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Pass,
    Mine,
    Capture(Colour),
    ComeOut,
    IntoFinish,
    InsideFinish(u8),
    Forward,
}

impl Deed {
    pub fn of(choice: &Choice) -> Self {
        let Move::Peg { from, to } = choice.mv() else { return Self::Pass };
        match (choice.effect(), to.finish_hole()) {
            (Effect::Mine(_), _) => Self::Mine,
            (Effect::Capture(victim), _) => Self::Capture(victim),
            _ if from == Step::BASE => Self::ComeOut,
            (_, Some(hole)) if from.is_home() => Self::InsideFinish(hole),
            (_, Some(_)) => Self::IntoFinish,
            (_, None) => Self::Forward,
        }
    }
}

/// The word or two on a move's button.
pub fn move_label(choice: &Choice) -> String {
    match Deed::of(choice) {
        Deed::Pass => say::PASS,
        Deed::Mine => say::ONTO_MINE,
        Deed::Capture(_) => say::CAPTURE,
        Deed::ComeOut => say::COME_OUT,
        Deed::IntoFinish => say::INTO_FINISH,
        Deed::InsideFinish(_) | Deed::Forward => say::MOVE_BY,
    }
    .with(&[&choice.path().len()])
}

/// Which peg goes where.
pub fn way(mv: Move) -> String {
    let Move::Peg { from, to } = mv else { return say::PASS.with(&[]) };
    let origin = match from.finish_hole() {
        Some(hole) => say::FROM_FINISH_HOLE.with(&[&hole]),
        None if from == Step::BASE => say::FROM_BASE.with(&[]),
        None => say::FROM_STEP.with(&[&from]),
    };
    match to.finish_hole() {
        Some(hole) => say::TO_FINISH_HOLE.with(&[&origin, &hole]),
        None => say::TO_STEP.with(&[&origin, &to]),
    }
}

/// The label, with which peg goes where and whom it meets.
pub fn move_in_full(choice: &Choice) -> String {
    let label = move_label(choice);
    let way = way(choice.mv());
    match Deed::of(choice) {
        Deed::Pass => label,
        Deed::Capture(victim) => format!("{label} {}, {way}", terms::peg(victim)),
        _ => format!("{label}, {way}"),
    }
}

/// What was done with a pop, or why nothing could be.
pub fn outcome(seats: &Seats, turn: &Turn) -> String {
    let choice = &turn.choice;
    match Deed::of(choice) {
        Deed::Pass if choice.is_stuck() => say::NO_MOVE.with(&[&why_stuck(turn)]),
        Deed::Pass if seats[choice.colour()].is_person() => say::PASSED.text().into(),
        Deed::Pass => say::WAITED.text().into(),
        Deed::Mine => say::HIT_MINE.text().into(),
        Deed::Capture(victim) => say::CAPTURED.with(&[&terms::peg(victim)]),
        Deed::ComeOut => say::CAME_OUT.text().into(),
        Deed::IntoFinish => say::REACHED_FINISH.text().into(),
        Deed::InsideFinish(hole) => say::MOVED_IN_FINISH.with(&[&hole]),
        Deed::Forward => say::MOVED.count(choice.path().len()),
    }
}

fn why_stuck(turn: &Turn) -> String {
    let enters_on_one = turn.choice.before().rules().has(Rule::EnterOnOne);
    let mut reasons = Vec::new();
    for (_, hindrance) in turn.hindrances().into_iter().rev() {
        let reason = match hindrance {
            Hindrance::NeedsEntry if enters_on_one => say::NEEDS_ONE_OR_SIX,
            Hindrance::NeedsEntry => say::NEEDS_SIX,
            Hindrance::OwnPeg => say::OWN_PEG_IN_WAY,
            Hindrance::SafePeg => say::PEG_IS_SAFE,
            Hindrance::NoJumping => say::NO_JUMPING,
            _ => say::NEEDS_EXACT_COUNT,
        };
        if !reasons.contains(&reason.text()) {
            reasons.push(reason.text());
        }
    }
    reasons.join("; ")
}

/// A whole turn as a sentence.
pub fn turn(seats: &Seats, turn: &Turn) -> String {
    let player = terms::player(seats, turn.choice.colour());
    say::POPPED_AND.with(&[&player, &turn.choice.die(), &outcome(seats, turn)])
}

pub fn victory(seats: &Seats, rules: Rules, winner: Colour) -> String {
    say::WON.with(&[&terms::side(seats, rules, winner)])
}

/// Every peg's place, a line for each colour. Others' pegs are also given in the steps of the
/// colour to pop, so that a listener can tell who is within reach.
pub fn position(seats: &Seats, position: &Position) -> Vec<String> {
    let viewer = position.turn();
    let line = |owner: Colour| {
        let steps = position.steps(owner).unwrap_or_default();
        let in_base = steps.iter().filter(|&&step| step == Step::BASE).count();
        let mut places: Vec<String> = Vec::new();
        if in_base > 0 {
            places.push(say::IN_BASE.with(&[&in_base]));
        }
        places.extend(steps[in_base..].iter().map(|&step| {
            match step.seen_by(owner, viewer).filter(|_| owner != viewer) {
                Some(seen) => {
                    say::AS_SEEN_BY.with(&[&terms::place(step), &terms::colour(viewer), &seen])
                }
                None => terms::place(step),
            }
        }));
        let name = seats[owner].name().map(|name| format!(" ({})", terms::quoted(name)));
        format!("{}{}: {}.", terms::colour(owner), name.unwrap_or_default(), places.join(", "))
    };
    position.colours().map(line).collect()
}

#[cfg(test)]
mod tests {
    use pyk_game::Pegs;
    use pyk_rules::Die;

    use super::*;
    use crate::text::Language;

    fn first_turn(position: &str, pips: u8) -> Turn {
        let position = Position::parse(position, Rules::LEAFLET).unwrap();
        Pegs::of(&position).turn(position.choices(Die::new(pips).unwrap()).get(0).unwrap())
    }

    fn seats() -> Seats {
        "human,-,normal,-".parse().unwrap()
    }

    #[test]
    fn a_useless_pop_gives_every_reason() {
        let overshoots = first_turn("28,30,31,32/-/0,0,0,9/- r", 4);
        assert_eq!(turn(&seats(), &overshoots), "Red popped a 4: no move, needs an exact count.");
        let both = first_turn("0,0,0,28/-/0,0,0,9/- r", 5);
        assert_eq!(outcome(&seats(), &both), "no move, needs an exact count; needs a 6");
    }

    #[test]
    fn a_generous_finish_counts_the_holes_that_are_moved() {
        let rules = Rules::LEAFLET.with(Rule::GenerousFinish);
        let position = Position::parse("0,0,0,31/-/0,0,0,0/- r", rules).unwrap();
        assert_eq!(move_label(&position.choices(Die::ALL[2]).get(0).unwrap()), "Move 1");
    }

    #[test]
    fn a_capture_names_its_victim() {
        let capture = first_turn("0,0,0,12/-/0,0,0,1/- r", 3);
        assert_eq!(move_in_full(&capture.choice), "Capture a yellow peg, from step 12 to step 15");
        Language::Polish.make_current();
        assert_eq!(turn(&seats(), &capture), "Czerwony: wypadło 3, zbicie żółtego pionka.");
    }

    #[test]
    fn a_position_gives_others_pegs_in_the_movers_steps() {
        let at = Position::parse("0,0,12,30/-/0,0,0,1/- r", Rules::LEAFLET).unwrap();
        assert_eq!(
            position(&seats(), &at),
            ["Red: 2 in base, step 12, finish hole 2.", "Yellow: 3 in base, step 1 (for Red: 15)."]
        );
    }
}
