//! What makes a puzzle, which ones make a day, and how hard each is.

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::Reason;
use pyk_puzzles::{PUZZLES_A_DAY, Puzzle};
use pyk_rules::{Choice, Die, Effect, Move, Position};

/// A lead from which the right move stands out.
const WIDE_LEAD: f32 = 0.06;
/// How much easier a puzzle is when the right move is also the obvious one.
const OBVIOUS: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Normal's move is right, by a wide lead.
    Clear,
    /// Normal's move is right, by a narrow one.
    Close,
    /// The only peg move is right though it runs into danger, so one move is no sign of a pass.
    Dare,
    /// Another peg than Normal's is right, by a wide lead.
    Trap,
    /// Another peg than Normal's is right, by a narrow one.
    Subtle,
    /// The pass is right.
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Company {
    Duel,
    /// Three or four colours.
    Crowd,
}

impl Company {
    pub fn of(puzzle: &Puzzle) -> Self {
        if puzzle.choices().position().colours().count() == 2 { Self::Duel } else { Self::Crowd }
    }
}

/// A puzzle that the book needs.
pub type Order = (Company, Kind);

/// Three duels and two crowds. In three of the five, Normal's move is wrong.
pub fn order_a_day(rng: &mut Rng) -> [Order; PUZZLES_A_DAY] {
    use {Company::*, Kind::*};
    let second = if rng.u8(..5) == 0 { Dare } else { Close };
    let last = if rng.u8(..3) == 0 { Subtle } else { Wait };
    let kinds = [Clear, second, Trap, Subtle, last];
    // Not `shuffle`, whose result depends on the width of `usize`.
    let crowd = rng.u8(..5);
    let other_crowd = (crowd + rng.u8(1..5)) % 5;
    [0, 1, 2, 3, 4].map(|place| {
        let company = if place == crowd || place == other_crowd { Crowd } else { Duel };
        (company, kinds[usize::from(place)])
    })
}

/// The kind of `puzzle`, or `None` if there is nothing to think about.
pub fn of(puzzle: &Puzzle) -> Option<Kind> {
    let choices = puzzle.choices();
    let best = choices.find(puzzle.best()).ok()?;
    let is_wide = puzzle.lead() >= WIDE_LEAD;
    match best.mv() {
        Move::Pass => Some(Kind::Wait),
        _ if best.after().winner().is_some() => None,
        _ if choices.peg_moves().len() == 1 => runs_into_danger(&best).then_some(Kind::Dare),
        _ if is_obvious(puzzle) => Some(if is_wide { Kind::Clear } else { Kind::Close }),
        _ => Some(if is_wide { Kind::Trap } else { Kind::Subtle }),
    }
}

/// Whether the right move has a telling reason against the second best, and some reason against
/// whatever else may be answered.
pub fn has_reasons(puzzle: &Puzzle) -> bool {
    let ranked: Vec<_> =
        puzzle.ranked().filter_map(|(mv, _)| puzzle.choices().find(mv).ok()).collect();
    let [best, second, rest @ ..] = &ranked[..] else { return false };
    Reason::of(best, second).is_telling()
        && rest.iter().all(|other| Reason::of(best, other) != Reason::BestChances)
}

pub fn sort_from_easy(day: &mut [Puzzle]) {
    day.sort_by(|one, other| ease(other).total_cmp(&ease(one)));
}

/// The higher, the easier.
fn ease(puzzle: &Puzzle) -> f32 {
    puzzle.lead() * if is_obvious(puzzle) { OBVIOUS } else { 1.0 }
}

fn is_obvious(puzzle: &Puzzle) -> bool {
    Level::Normal.choose(&puzzle.choices(), 0).is_some_and(|choice| choice.mv() == puzzle.best())
}

/// Whether a quiet move leaves more pops that capture one of the mover's pegs than a pass does.
fn runs_into_danger(choice: &Choice) -> bool {
    let threats = |position: Position| {
        let captures = |reply: Choice| reply.effect() == Effect::Capture(choice.colour());
        Die::ALL.iter().filter(|&&die| position.choices(die).iter().any(captures)).count()
    };
    let pass = choice.before().choices(choice.die()).pass();
    choice.effect() == Effect::Quiet
        && pass.is_some_and(|pass| threats(choice.after()) > threats(pass.after()))
}
