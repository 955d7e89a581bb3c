//! How quickly a turn is shown: by what it means to the people at the table.

use pyk_game::{Pace, Seats};
use pyk_rules::{Choice, Colour, Effect, Move, Position, Step};

/// Milliseconds at the normal pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tempo {
    pub toss: u32,
    pub hop: u32,
    /// The pause after the turn.
    pub rest: u32,
}

impl Tempo {
    /// A person's own turn.
    pub const OWN: Self = Self { toss: 200, hop: 70, rest: 0 };
    /// A bot's turn that touches no person.
    pub const BRISK: Self = Self { toss: 160, hop: 65, rest: 0 };
    /// The same while no person has a peg on the track.
    pub const WAITING: Self = Self { toss: 130, hop: 50, rest: 0 };
    /// A bot's pop that moves nothing, so that there is nothing to follow.
    pub const IDLE: Self = Self { toss: 90, hop: 0, rest: 0 };
    /// A capture or a near miss of a person's peg, and any turn when only bots play.
    pub const TENSE: Self = Self { toss: 300, hop: 130, rest: 150 };

    /// For the pop of the colour whose turn it is in `position`.
    pub fn of_pop(seats: &Seats, position: &Position) -> Self {
        let has_peg_out =
            |colour| position.steps(colour).into_iter().flatten().any(Step::is_on_track);
        match seats.people() {
            people if people.is_empty() => Self::TENSE,
            people if people.contains(&position.turn()) => Self::OWN,
            people if people.iter().copied().any(has_peg_out) => Self::BRISK,
            _ => Self::WAITING,
        }
    }

    /// For the pop that led to `choice`.
    pub fn of_past_pop(seats: &Seats, choice: &Choice) -> Self {
        match Self::of_pop(seats, choice.before()) {
            Self::BRISK | Self::WAITING if choice.is_stuck() => Self::IDLE,
            tempo => tempo,
        }
    }

    pub fn of_move(seats: &Seats, choice: &Choice) -> Self {
        if hits_a_person(seats, choice) || just_misses_a_person(seats, choice) {
            Self::TENSE
        } else {
            Self::of_pop(seats, choice.before())
        }
    }
}

/// Whether a peg is sent back, and a person gains or loses by it.
pub fn hits_a_person(seats: &Seats, choice: &Choice) -> bool {
    let (Effect::Capture(other) | Effect::Mine(other)) = choice.effect() else { return false };
    seats[other].is_person() || seats[choice.colour()].is_person()
}

/// Whether a bot's peg stops one hole short of a person's, or one hole past it.
fn just_misses_a_person(seats: &Seats, choice: &Choice) -> bool {
    let (Move::Peg { from, to }, mover) = (choice.mv(), choice.colour()) else { return false };
    let is_prey = |owner: Colour| seats[owner].is_person() && !choice.before().allied(mover, owner);
    let beside = [to.number() - 1, to.number() + 1].into_iter().filter_map(Step::new);
    from.is_on_track()
        && !seats[mover].is_person()
        && beside.filter_map(|step| choice.before().occupant(mover, step)).any(is_prey)
}

pub fn paced(millis: u32, pace: Pace, is_hurried: bool) -> u32 {
    let percent = match pace {
        Pace::Instant => 0,
        _ if is_hurried => 20,
        Pace::Slow => 300,
        Pace::Fast => 60,
        Pace::Normal => 100,
    };
    millis * percent / 100
}
