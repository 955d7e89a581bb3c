//! Why one move is better than another, as something that a player can count on the board.

use pyk_rules::{Choice, Colour, Effect, Position, Step};
use serde::{Deserialize, Serialize};

use super::reach::{Gap, Pops, journey, victim};

/// The same thing counted after each of two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Compared<T> {
    /// After the better move.
    pub with: T,
    /// After the other.
    pub without: T,
}

/// A true difference between the better of two moves and the other.
///
/// Pops and steps are counted as the pegs stand right after the move. The first reason that holds
/// is given, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Reason {
    /// There is no other legal move.
    OnlyMove,
    /// It wins the game.
    Wins,
    /// It sends this colour's peg back so many steps. The other move costs that colour fewer.
    Captures(Colour, u8),
    /// The other move lands on this colour's mine.
    AvoidsMine(Colour),
    /// Fewer of this colour's pops hit the mover, who has less at risk in all.
    Safer(Colour, Compared<Pops>),
    /// This colour's worst hit costs fewer steps, and the mover has less at risk in all. The pops
    /// are those that hit after the other move.
    RisksLess(Colour, Compared<u8>, Pops),
    /// It takes a peg from the track into the finish.
    ReachesFinish,
    /// It brings a peg out of the base, which so many of the six faces allow.
    Enters(usize),
    /// More of the mover's pops hit this colour.
    Hunts(Colour, Compared<Pops>),
    /// The other move leaves a peg within one pop of this colour's start, and this one leaves none.
    AvoidsStart(Colour, Gap),
    /// It leaves a peg within one pop before this colour's start, and the other move leaves none.
    Lurks(Colour, Gap),
    /// After the other move this colour is so close behind, and after this one further away.
    KeepsAway(Colour, Gap),
    /// After it the mover is so close behind this colour, and after the other further away.
    ClosesIn(Colour, Gap),
    /// More of the mover's pops take a peg into the finish.
    EasesFinish(Compared<Pops>),
    /// It frees the start hole, so that so many pops bring a peg out. After the other move none does.
    ClearsStart(usize),
    /// It moves a peg so many steps deeper into the finish.
    MakesRoom(u8),
    /// It leaves the foremost peg on the track nearer to the finish.
    AdvancesLeader(Compared<Gap>),
    /// It gains so many steps, and the other move gains none.
    Gains(u8),
    /// None of these tells the moves apart: only the chances do.
    BestChances,
}

impl Reason {
    /// What speaks for `better` against `other`, two different moves for the same pop.
    pub fn of(better: &Choice, other: &Choice) -> Self {
        let moves = Moves { better, other, mover: better.colour() };
        (moves.outright())
            .or_else(|| moves.danger())
            .or_else(|| moves.milestone())
            .or_else(|| moves.prey())
            .or_else(|| moves.distance())
            .or_else(|| moves.progress())
            .unwrap_or(Self::BestChances)
    }

    /// Whether it says more than that a move gets on, or is better.
    pub const fn is_telling(self) -> bool {
        !matches!(self, Self::Gains(_) | Self::BestChances)
    }
}

struct Moves<'a> {
    better: &'a Choice,
    other: &'a Choice,
    mover: Colour,
}

impl Moves<'_> {
    fn outright(&self) -> Option<Reason> {
        let Self { better, other, .. } = self;
        if better.after().winner().is_some() && other.after().winner().is_none() {
            return Some(Reason::Wins);
        }
        if let Some((prey, step)) = victim(better)
            && victim(other).is_none_or(|(colour, other_step)| colour != prey || other_step < step)
        {
            return Some(Reason::Captures(prey, step.number()));
        }
        match (better.effect(), other.effect()) {
            (Effect::Quiet | Effect::Capture(_), Effect::Mine(owner)) => {
                Some(Reason::AvoidsMine(owner))
            }
            _ => None,
        }
    }

    /// Tells of the rival against whom the better move saves most.
    fn danger(&self) -> Option<Reason> {
        let threats = self.rivals().map(|hunter| {
            let pops = self.compare(&|after| Pops::capturing(after, hunter, self.mover));
            let risk = |pops: Pops| pops.losses(hunter, self.mover).map(i32::from).sum::<i32>();
            (hunter, pops, risk(pops.without) - risk(pops.with))
        });
        let threats: Vec<_> = threats.collect();
        if threats.iter().map(|&(.., saved)| saved).sum::<i32>() <= 0 {
            return None;
        }
        let (hunter, pops, _) = threats.into_iter().max_by_key(|&(.., saved)| saved)?;
        if pops.with.count() < pops.without.count() {
            return Some(Reason::Safer(hunter, pops));
        }
        let worst = |pops: Pops| pops.losses(hunter, self.mover).max();
        let cost = Compared { with: worst(pops.with)?, without: worst(pops.without)? };
        (cost.with < cost.without).then_some(Reason::RisksLess(hunter, cost, pops.without))
    }

    fn milestone(&self) -> Option<Reason> {
        if self.only_better(reaches_finish).is_some() {
            return Some(Reason::ReachesFinish);
        }
        self.only_better(enters)?;
        Some(Reason::Enters(Pops::moving(self.better.before(), self.mover, enters).count()))
    }

    fn prey(&self) -> Option<Reason> {
        self.rivals().find_map(|prey| {
            let pops = self.compare(&|after| Pops::capturing(after, self.mover, prey));
            // A peg that the other move has captured already is no reason to hunt it.
            let is_caught = self.other.effect() == Effect::Capture(prey);
            (pops.with.count() > pops.without.count() && !is_caught)
                .then_some(Reason::Hunts(prey, pops))
        })
    }

    /// Dangers and chances that are two pops away.
    fn distance(&self) -> Option<Reason> {
        let mover = self.mover;
        let steps = |gap: Option<Gap>| gap.map_or(u8::MAX, |gap| gap.steps());
        let avoids_start = |rival| {
            let gap = self.compare(&|after| Gap::past_start(after, rival, mover));
            Some(Reason::AvoidsStart(rival, gap.without.filter(|_| gap.with.is_none())?))
        };
        let lurks = |rival| {
            let gap = self.compare(&|after| Gap::before_start(after, mover, rival));
            Some(Reason::Lurks(rival, gap.with.filter(|_| gap.without.is_none())?))
        };
        let keeps_away = |rival| {
            let Compared { with, without } =
                self.compare(&|after| Gap::behind(after, rival, mover));
            Some(Reason::KeepsAway(rival, without.filter(|gap| gap.steps() < steps(with))?))
        };
        let closes_in = |rival| {
            let Compared { with, without } =
                self.compare(&|after| Gap::behind(after, mover, rival));
            let is_closer =
                steps(with) < steps(without) && self.other.effect() != Effect::Capture(rival);
            Some(Reason::ClosesIn(rival, with.filter(|_| is_closer)?))
        };
        let kinds: [&dyn Fn(Colour) -> Option<Reason>; 4] =
            [&avoids_start, &lurks, &keeps_away, &closes_in];
        kinds.into_iter().find_map(|kind| self.rivals().find_map(kind))
    }

    fn progress(&self) -> Option<Reason> {
        let mover = self.mover;
        // Where the other move takes a peg home, less is left to do, and that is no merit of this one.
        let is_level = !journey(self.other).is_some_and(|(from, to)| reaches_finish(from, to));
        let finishing = self.compare(&|after| Pops::moving(after, mover, reaches_finish));
        if is_level && finishing.with.count() > finishing.without.count() {
            return Some(Reason::EasesFinish(finishing));
        }
        let entering = self.compare(&|after| Pops::moving(after, mover, enters).count());
        if self.only_better(|from, _| from == Step::START).is_some()
            && entering.with > entering.without
        {
            return Some(Reason::ClearsStart(entering.with));
        }
        if let Some(steps) = self.only_better(|from, to| from.is_home() && to > from) {
            return Some(Reason::MakesRoom(steps));
        }
        if let Compared { with: Some(with), without: Some(without) } =
            self.compare(&|after| Gap::to_finish(after, mover))
            && is_level
            && with.steps() < without.steps()
        {
            return Some(Reason::AdvancesLeader(Compared { with, without }));
        }
        self.only_better(|from, to| to > from).map(Reason::Gains)
    }

    fn rivals(&self) -> impl Iterator<Item = Colour> {
        let position = self.better.before();
        position.colours().filter(|&colour| !position.allied(self.mover, colour))
    }

    fn compare<T>(&self, count: &dyn Fn(&Position) -> T) -> Compared<T> {
        Compared { with: count(&self.better.after()), without: count(&self.other.after()) }
    }

    /// The steps that the better move gains, if it goes such a way and the other does not.
    fn only_better(&self, way: fn(Step, Step) -> bool) -> Option<u8> {
        let going = |choice| journey(choice).filter(|&(from, to)| way(from, to));
        let (from, to) = going(self.better).filter(|_| going(self.other).is_none())?;
        Some(to.number().saturating_sub(from.number()))
    }
}

const fn reaches_finish(from: Step, to: Step) -> bool {
    !from.is_home() && to.is_home()
}

fn enters(from: Step, _: Step) -> bool {
    from == Step::BASE
}
