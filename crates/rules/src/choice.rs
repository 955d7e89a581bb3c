use serde::{Deserialize, Serialize};

use crate::landing::Outlook;
use crate::position::{MOST_TRIES_USED, TRACK};
use crate::step::{HOLES_BETWEEN_STARTS, TRACK_HOLES};
use crate::{Colour, Die, Move, Position, Rule, Step};

/// A legal move together with its position and pop. Only [`Choices`](crate::Choices) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(into = "(Position, Die, Move)", try_from = "(Position, Die, Move)")]
pub struct Choice {
    pub(crate) before: Position,
    pub(crate) die: Die,
    pub(crate) mv: Move,
    pub(crate) stuck: bool,
}

/// What a peg meets where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A free hole, or no peg moved.
    Quiet,
    /// This colour's peg, which goes back to its base.
    Capture(Colour),
    /// This colour's peg on its own start: the moving peg goes back to base.
    Mine(Colour),
}

/// What earns a colour another pop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FurtherPop {
    /// A 6, whether or not it captured.
    Six,
    /// A capture under [`Rule::CaptureAgain`].
    Capture,
    /// A pop that was of no use, under [`Rule::ThreeTries`].
    Try,
}

impl Choice {
    /// The position before the move.
    #[inline]
    pub const fn before(&self) -> &Position {
        &self.before
    }

    /// The colour that moves.
    #[inline]
    pub const fn colour(&self) -> Colour {
        self.before.turn
    }

    /// The number popped.
    #[inline]
    pub const fn die(&self) -> Die {
        self.die
    }

    /// The move.
    #[inline]
    pub const fn mv(&self) -> Move {
        self.mv
    }

    /// Whether this is the pass of a pop that no peg could use.
    #[inline]
    pub const fn is_stuck(&self) -> bool {
        self.stuck
    }

    /// Whether this is the pass of a third 6 in a row under [`Rule::ThreeSixes`]. It is also stuck.
    #[inline]
    pub fn is_void(&self) -> bool {
        self.before.voids(self.die)
    }

    /// What the peg meets where it lands.
    #[inline]
    pub fn effect(&self) -> Effect {
        let Move::Peg { to, .. } = self.mv else { return Effect::Quiet };
        match self.before.occupant(self.colour(), to) {
            None => Effect::Quiet,
            Some(other) if Outlook::new(&self.before).guarded & to.bit() != 0 => {
                Effect::Mine(other)
            }
            Some(other) => Effect::Capture(other),
        }
    }

    /// The holes that the peg visits, up to and including the one it lands on.
    pub fn path(&self) -> Vec<Step> {
        let Move::Peg { from, to } = self.mv else { return Vec::new() };
        let bounces =
            self.before.rules.has(Rule::BounceFinish) && from.0 + self.die.pips() > Step::LAST.0;
        let furthest = if bounces { Step::LAST } else { to };
        (from.0 + 1..=furthest.0).chain((to.0..furthest.0).rev()).map(Step).collect()
    }

    /// The position after the move.
    #[inline]
    pub fn after(&self) -> Position {
        let mut after = self.before;
        if let Move::Peg { from, to } = self.mv {
            move_peg(&mut after, from, to);
        }
        let earned = self.earned_pop();
        let goes_on = earned.is_some() && !after.is_all_home(after.turn);
        let counts_a_six = earned == Some(FurtherPop::Six) && after.rules.has(Rule::ThreeSixes);
        after.tries = if goes_on && earned == Some(FurtherPop::Try) { after.tries + 1 } else { 0 };
        after.sixes = if goes_on && counts_a_six { after.sixes + 1 } else { 0 };
        if !goes_on {
            after.turn = next_to_pop(&after);
        }
        after
    }

    /// Why the mover pops again after this move, if it does.
    pub fn further_pop(&self) -> Option<FurtherPop> {
        self.earned_pop().filter(|_| !self.after().is_all_home(self.colour()))
    }

    /// The further pop that is due unless the move leaves the colour with all its pegs home.
    #[inline]
    fn earned_pop(&self) -> Option<FurtherPop> {
        let before = &self.before;
        if self.die == Die::SIX {
            (!self.is_void()).then_some(FurtherPop::Six)
        } else if before.rules.has(Rule::CaptureAgain)
            && matches!(self.effect(), Effect::Capture(_))
        {
            Some(FurtherPop::Capture)
        } else {
            let earns_a_try = before.rules.has(Rule::ThreeTries)
                && self.stuck
                && before.occupied(before.turn) & TRACK == 0
                && before.tries < MOST_TRIES_USED;
            earns_a_try.then_some(FurtherPop::Try)
        }
    }
}

#[inline]
fn move_peg(position: &mut Position, from: Step, to: Step) {
    let mover = position.turn;
    position.occupied[mover.index()] &= !from.bit();
    if position.rules.has(Rule::MineStart) && Outlook::new(position).guarded & to.bit() != 0 {
        return;
    }
    position.occupied[mover.index()] |= to.bit();
    let hole = to.bit() & TRACK;
    for seats in 1..4 {
        let shift = HOLES_BETWEEN_STARTS * seats;
        let same_hole = (hole >> shift | hole << (TRACK_HOLES - shift)) & TRACK;
        position.occupied[mover.clockwise(seats.into()).index()] &= !same_hole;
    }
}

/// Who pops once the mover's turn is over. A won position keeps the mover.
#[inline]
fn next_to_pop(position: &Position) -> Colour {
    let mover = position.turn;
    if position.has_won(mover) {
        return mover;
    }
    (1..4)
        .map(|seats| mover.clockwise(seats))
        .find(|&colour| position.plays(colour) && !position.is_all_home(colour))
        .unwrap_or(mover)
}
