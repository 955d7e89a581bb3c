use crate::position::FINISH;
use crate::{Die, Position, Rule, Rules, Step};

/// Why a peg cannot move by the number popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Obstacle {
    /// The peg is in its base, and this face does not enter.
    #[error("this pop does not bring a peg out of the base")]
    CannotEnter,
    /// The count leads past the finish.
    #[error("the count does not end on a free finish hole")]
    Overshoot,
    /// The hole holds a peg of the same colour or of its partner.
    #[error("a peg of the same side stands on that hole")]
    OwnPeg,
    /// The hole holds an opponent that is safe on its own start.
    #[error("the peg on that start hole is safe")]
    SafePeg,
    /// The way leads over an occupied finish hole.
    #[error("a peg may not jump another in the finish")]
    Jump,
}

/// The board in the steps of the colour to pop: all that decides where its pegs may land.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    rules: Rules,
    pub own: u32,
    /// Own and partner's pegs.
    allies: u32,
    /// Opponents that go back to base when landed on.
    pub prey: u32,
    /// Opponents that a `start` rule guards.
    pub guarded: u32,
}

/// Where the other three colours' start holes lie in a colour's steps: 8, 15 and 22.
const START_HOLES: [u32; 3] = [1 << 7, 1 << 14, 1 << 21];

impl Outlook {
    #[inline]
    pub fn new(position: &Position) -> Self {
        let (mover, rules) = (position.turn, position.rules);
        let own = position.occupied(mover);
        let [left, across, right] =
            [1, 2, 3].map(|seats| position.track_seen_by(mover.clockwise(seats), mover));
        let partner = if rules.has(Rule::Teams) { across } else { 0 };
        let across = across ^ partner;
        let guarded = if rules.has(Rule::SafeStart) || rules.has(Rule::MineStart) {
            (left & START_HOLES[0]) | (across & START_HOLES[1]) | (right & START_HOLES[2])
        } else {
            0
        };
        Self { rules, own, allies: own | partner, prey: (left | across | right) ^ guarded, guarded }
    }

    /// The steps that own pegs stand on, as a set in which bit `s` is step `s`.
    #[inline]
    pub fn origins(&self) -> u64 {
        u64::from(self.own) << 1 | u64::from(self.own.count_ones() < 4)
    }

    /// The [`Outlook::origins`] less those that plainly cannot use `die`. It only saves time: a
    /// mask is cheaper than the branches of [`Outlook::landing`], which has the last word.
    #[inline]
    pub fn hopeful_origins(&self, die: Die) -> u64 {
        let may_overshoot =
            self.rules.has(Rule::BounceFinish) | self.rules.has(Rule::GenerousFinish);
        let open = u64::from(!self.allies) | if may_overshoot { u64::MAX << 32 } else { 0 };
        self.origins() & (open >> die.pips() << 1 | u64::from(self.entry(die).is_ok()))
    }

    /// Where the peg on `from` lands with `die`.
    #[inline]
    pub fn landing(&self, from: Step, die: Die) -> Result<Step, Obstacle> {
        let count = from.0 + die.pips();
        let to = match Step::new(count) {
            _ if from == Step::BASE => self.entry(die)?,
            Some(to) => to,
            None => return self.landing_past_the_end(from, count),
        };
        if self.allies & to.bit() != 0 {
            Err(Obstacle::OwnPeg)
        } else if self.rules.has(Rule::SafeStart) && self.guarded & to.bit() != 0 {
            Err(Obstacle::SafePeg)
        } else if self.unjumpable() & beyond(from) & !beyond(to) != 0 {
            Err(Obstacle::Jump)
        } else {
            Ok(to)
        }
    }

    #[inline]
    fn entry(&self, die: Die) -> Result<Step, Obstacle> {
        let enters = (die == Die::SIX) | ((die == Die::ONE) & self.rules.has(Rule::EnterOnOne));
        if enters { Ok(Step::START) } else { Err(Obstacle::CannotEnter) }
    }

    fn landing_past_the_end(&self, from: Step, count: u8) -> Result<Step, Obstacle> {
        if self.rules.has(Rule::BounceFinish) {
            self.bounce(from, Step(2 * Step::LAST.0 - count))
        } else if self.rules.has(Rule::GenerousFinish) {
            self.furthest_free_hole(from)
        } else {
            Err(Obstacle::Overshoot)
        }
    }

    fn bounce(&self, from: Step, to: Step) -> Result<Step, Obstacle> {
        let passed = (beyond(from) | beyond(to)) & !from.bit();
        if !to.is_home() || to == from {
            Err(Obstacle::Overshoot)
        } else if self.own & to.bit() != 0 {
            Err(Obstacle::OwnPeg)
        } else if self.unjumpable() & passed != 0 {
            Err(Obstacle::Jump)
        } else {
            Ok(to)
        }
    }

    fn furthest_free_hole(&self, from: Step) -> Result<Step, Obstacle> {
        let free = FINISH & beyond(from) & !self.own;
        let walls = self.unjumpable() & beyond(from);
        let before_first_wall = walls.wrapping_sub(1) & !walls;
        match free & before_first_wall {
            0 if free == 0 => Err(Obstacle::Overshoot),
            0 => Err(Obstacle::Jump),
            within_reach => Ok(Step((u32::BITS - within_reach.leading_zeros()) as u8)),
        }
    }

    #[inline]
    fn unjumpable(&self) -> u32 {
        if self.rules.has(Rule::NoJumpInFinish) { self.own & FINISH } else { 0 }
    }
}

/// The set of steps higher than `step`.
#[inline]
const fn beyond(step: Step) -> u32 {
    (u64::MAX << step.0) as u32
}
