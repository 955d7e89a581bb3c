use pyk_rules::{Choice, Colour, Effect, Move, Step};
use serde::{Deserialize, Serialize};

use super::reach::{Reach, victim};

/// Something that is true of the better of two moves and not of the other.
///
/// A peg is within a colour's *reach* if one pop would let that colour capture it. The first
/// reason that holds is given, in about this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Reason {
    /// There is no other legal move.
    OnlyMove,
    /// It wins the game.
    Wins,
    /// It captures this colour, and the other move takes no peg of theirs that is as far on.
    Captures(Colour),
    /// The other move lands on this colour's mine. This may be said of a pass.
    AvoidsMine(Colour),
    /// It takes a peg from the track into the finish.
    ReachesFinish,
    /// It brings a peg out of the base.
    Enters,
    /// It takes a peg out of this colour's reach.
    Escapes(Colour),
    /// The other move puts a peg within this colour's reach. This may be said of a pass.
    KeepsClear(Colour),
    /// It leaves a peg waiting behind this colour, to capture. This may be said of a pass.
    WaitsBehind(Colour),
    /// It brings a peg close enough behind this colour to capture.
    Chases(Colour),
    /// It frees the start hole for a peg in the base.
    ClearsStart,
    /// It moves a peg deeper into the finish.
    MakesRoom,
    /// After it more faces take a peg into the finish. This may be said of a pass.
    EasesFinish,
    /// It moves on the peg that is furthest along the track.
    AdvancesLeader,
    /// None of these tells the moves apart: only the chances do. This may be said of a pass.
    BestChances,
}

impl Reason {
    /// What speaks for `better` against `other`, two different moves for the same pop.
    pub fn of(better: &Choice, other: &Choice) -> Self {
        at_once(better, other).or_else(|| in_prospect(better, other)).unwrap_or(Self::BestChances)
    }
}

/// Where a peg leaves and where it then stands: nothing for a pass or a peg lost to a mine.
fn journey(choice: &Choice) -> Option<(Step, Step)> {
    match (choice.mv(), choice.effect()) {
        (Move::Pass, _) | (_, Effect::Mine(_)) => None,
        (Move::Peg { from, to }, _) => Some((from, to)),
    }
}

/// Whether the better move makes such a journey and the other does not.
fn only_better(better: &Choice, other: &Choice, kind: &dyn Fn(Step, Step) -> bool) -> bool {
    let holds = |choice| journey(choice).is_some_and(|(from, to)| kind(from, to));
    holds(better) && !holds(other)
}

/// What the move itself achieves.
fn at_once(better: &Choice, other: &Choice) -> Option<Reason> {
    if better.after().winner().is_some() && other.after().winner().is_none() {
        return Some(Reason::Wins);
    }
    if let Some((prey, step)) = victim(better)
        && victim(other).is_none_or(|(colour, other_step)| colour != prey || other_step < step)
    {
        return Some(Reason::Captures(prey));
    }
    if let Effect::Mine(owner) = other.effect()
        && !matches!(better.effect(), Effect::Mine(_))
    {
        return Some(Reason::AvoidsMine(owner));
    }
    if only_better(better, other, &|from, to| !from.is_home() && to.is_home()) {
        return Some(Reason::ReachesFinish);
    }
    only_better(better, other, &|from, _| from == Step::BASE).then_some(Reason::Enters)
}

/// What the move prepares or prevents.
fn in_prospect(better: &Choice, other: &Choice) -> Option<Reason> {
    let (mover, position) = (better.colour(), better.before());
    let now = Reach::of(position, mover);
    let with = Reach::of(&better.after(), mover);
    let without = Reach::of(&other.after(), mover);
    let (taken, declined) = (journey(better), journey(other));

    for hunter in position.colours().filter(|_| with.risk() < without.risk()) {
        if taken.is_some_and(|(_, to)| with.is_exposed(to, hunter)) {
            continue;
        }
        let is_left = |step| now.is_exposed(step, hunter) && without.is_exposed(step, hunter);
        if taken.is_some_and(|(from, _)| is_left(from)) {
            return Some(Reason::Escapes(hunter));
        }
        let walks_in =
            |(from, to)| !with.is_exposed(from, hunter) && without.is_exposed(to, hunter);
        if declined.is_some_and(walks_in) {
            return Some(Reason::KeepsClear(hunter));
        }
    }
    for prey in position.colours().filter(|&prey| with.shots_at(prey) > without.shots_at(prey)) {
        let waits = |step: Step| step.is_on_track() && with.hunts(step, prey);
        if declined.is_some_and(|(from, _)| waits(from)) {
            return Some(Reason::WaitsBehind(prey));
        }
        if taken.is_some_and(|(_, to)| waits(to)) {
            return Some(Reason::Chases(prey));
        }
    }

    let steps = position.steps(mover)?;
    let leader = steps.into_iter().rfind(|step| step.is_on_track());
    if only_better(better, other, &|from, _| from == Step::START && steps[0] == Step::BASE) {
        Some(Reason::ClearsStart)
    } else if only_better(better, other, &|from, to| from.is_home() && to > from) {
        Some(Reason::MakesRoom)
    } else if with.finishing_faces > without.finishing_faces {
        Some(Reason::EasesFinish)
    } else {
        only_better(better, other, &|from, _| Some(from) == leader)
            .then_some(Reason::AdvancesLeader)
    }
}
