//! What can be counted on the board: which pops would do what, and the steps between two pegs.

use pyk_rules::{Choice, Colour, Die, Effect, Move, Position, Rule, Step};
use serde::{Deserialize, Serialize};

/// Two pops can cover this many steps, and a peg further away is not yet near.
const NEAR: u8 = 12;

/// The faces of a colour's next pop that would do something, each with the move that does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Pops([Option<Move>; 6]);

impl Pops {
    /// The pops with which `hunter` could capture a peg of `prey`, the one furthest on if several.
    pub(super) fn capturing(position: &Position, hunter: Colour, prey: Colour) -> Self {
        Self::of(position, hunter, &|choice| {
            victim(choice).filter(|it| it.0 == prey).map(|it| it.1)
        })
    }

    /// The pops with which `colour` could move a peg in this way, from a step to a step.
    pub(super) fn moving(position: &Position, colour: Colour, way: fn(Step, Step) -> bool) -> Self {
        let worth = |(from, to)| way(from, to).then_some(from);
        Self::of(position, colour, &|choice| journey(choice).and_then(worth))
    }

    /// Asks the move generator, so that every house rule counts.
    fn of(position: &Position, colour: Colour, worth: &dyn Fn(&Choice) -> Option<Step>) -> Self {
        let pegs = Colour::ALL.map(|colour| position.steps(colour));
        let to_pop = match position.turn() == colour {
            true => Some(*position),
            false => Position::new(pegs, colour, 0, position.rules()).ok(),
        };
        Self(Die::ALL.map(|die| {
            let best = to_pop?.choices(die).peg_moves().max_by_key(worth)?;
            worth(&best).map(|_| best.mv())
        }))
    }

    /// How many of the six they are.
    pub fn count(&self) -> usize {
        self.iter().count()
    }

    /// Each face, with where its peg would leave and land, in the steps of the colour that pops.
    pub fn iter(&self) -> impl Iterator<Item = (Die, Step, Step)> {
        Die::ALL.into_iter().zip(self.0).filter_map(|(die, mv)| match mv? {
            Move::Peg { from, to } => Some((die, from, to)),
            Move::Pass => None,
        })
    }

    /// For the pops of `hunter` that capture `prey`, the steps that each would cost it.
    pub(super) fn losses(&self, hunter: Colour, prey: Colour) -> impl Iterator<Item = u8> {
        self.iter().filter_map(move |(_, _, to)| to.seen_by(hunter, prey).map(Step::number))
    }
}

/// The way from one hole to a later one, in the steps of the colour that would go it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Gap {
    from: u8,
    to: u8,
}

impl Gap {
    /// From a peg of `hunter` on the track to the nearest of `prey` that it could land on.
    pub(super) fn behind(position: &Position, hunter: Colour, prey: Colour) -> Option<Self> {
        Self::shortest(&mut on_track(position, hunter, hunter), &targets(position, prey, hunter))
            .filter(|gap| gap.steps() <= NEAR)
    }

    /// From the start of `hunter`, if it has a peg to bring out, to a peg of `prey` one pop on.
    pub(super) fn past_start(position: &Position, hunter: Colour, prey: Colour) -> Option<Self> {
        Self::shortest(&mut [Step::START].into_iter(), &targets(position, prey, hunter))
            .filter(|gap| gap.is_one_pop() && has_peg_in_base(position, hunter))
    }

    /// From a peg of `hunter` to the start of `prey` one pop on, if a peg is yet to come out there.
    pub(super) fn before_start(position: &Position, hunter: Colour, prey: Colour) -> Option<Self> {
        let start = Step::START.seen_by(prey, hunter).filter(|_| !is_start_guarded(position))?;
        Self::shortest(&mut on_track(position, hunter, hunter), &[start])
            .filter(|gap| gap.is_one_pop() && has_peg_in_base(position, prey))
    }

    /// From the foremost peg of `colour` on the track to the first hole of its finish.
    pub(super) fn to_finish(position: &Position, colour: Colour) -> Option<Self> {
        let from = on_track(position, colour, colour).last()?.number();
        Some(Self { from, to: Step::LAST_ON_TRACK.number() + 1 })
    }

    fn shortest(starts: &mut dyn Iterator<Item = Step>, ends: &[Step]) -> Option<Self> {
        let ways = starts.flat_map(|from| ends.iter().map(move |to| (from.number(), to.number())));
        ways.filter(|(from, to)| from < to)
            .map(|(from, to)| Self { from, to })
            .min_by_key(Self::steps)
    }

    /// How long it is.
    pub const fn steps(&self) -> u8 {
        self.to.saturating_sub(self.from)
    }

    /// Its holes, from the first to the last.
    pub fn holes(&self) -> impl Iterator<Item = Step> + use<> {
        (self.from..=self.to).filter_map(Step::new)
    }

    const fn is_one_pop(self) -> bool {
        self.steps() <= Die::SIX.pips()
    }
}

/// The pegs of `owner` on the track, in the steps of `viewer`.
fn on_track(
    position: &Position,
    owner: Colour,
    viewer: Colour,
) -> impl Iterator<Item = Step> + use<> {
    let steps = position.steps(owner).into_iter().flatten().filter(|step| step.is_on_track());
    steps.filter_map(move |step| step.seen_by(owner, viewer))
}

/// Those of `prey` that no house rule protects.
fn targets(position: &Position, prey: Colour, hunter: Colour) -> Vec<Step> {
    let guarded = Step::START.seen_by(prey, hunter).filter(|_| is_start_guarded(position));
    on_track(position, prey, hunter).filter(|&step| Some(step) != guarded).collect()
}

fn is_start_guarded(position: &Position) -> bool {
    position.rules().has(Rule::SafeStart) || position.rules().has(Rule::MineStart)
}

fn has_peg_in_base(position: &Position, colour: Colour) -> bool {
    position.steps(colour).is_some_and(|steps| steps.contains(&Step::BASE))
}

/// Where a peg leaves and where it then stands: nothing for a pass or a peg lost to a mine.
pub(super) fn journey(choice: &Choice) -> Option<(Step, Step)> {
    match (choice.mv(), choice.effect()) {
        (Move::Pass, _) | (_, Effect::Mine(_)) => None,
        (Move::Peg { from, to }, _) => Some((from, to)),
    }
}

/// The colour that a move captures, and how far that peg had come.
pub(super) fn victim(choice: &Choice) -> Option<(Colour, Step)> {
    match (choice.effect(), choice.mv()) {
        (Effect::Capture(prey), Move::Peg { to, .. }) => {
            Some((prey, to.seen_by(choice.colour(), prey)?))
        }
        _ => None,
    }
}
