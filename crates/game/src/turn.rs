use pyk_rules::{Choice, Move, Obstacle, Step};

use crate::Peg;

/// A pop and what was done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position, the pop and the move, which knows its path.
    pub choice: Choice,
    /// The peg that moved, unless the pop was passed.
    pub peg: Option<Peg>,
    /// The peg that went back to its base: the captured one, or the mover that met a mine.
    pub sent_back: Option<Peg>,
}

/// Why a peg could not use a pop, as a player would say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hindrance {
    /// It is in the base, and this face does not bring it out.
    NeedsEntry,
    /// The count does not end on a free finish hole.
    NeedsExactCount,
    /// A peg of the same side stands on the track hole.
    OwnPeg,
    /// The opponent on that start hole is safe.
    SafePeg,
    /// It would jump a peg in the finish.
    NoJumping,
}

impl Turn {
    /// Whether a peg went from the track into the finish.
    pub fn reaches_finish(&self) -> bool {
        matches!(self.choice.mv(), Move::Peg { from, to } if !from.is_home() && to.is_home())
    }

    /// If no peg could move, what held each one back, from the rearmost on.
    ///
    /// Pegs in the finish are left out: nobody wonders why those stay.
    pub fn hindrances(&self) -> Vec<(Step, Hindrance)> {
        let die = self.choice.die();
        let obstacles = self.choice.before().choices(die).obstacles();
        let explain = |(from, obstacle): (Step, Obstacle)| {
            let stays_on_track = from.number() + die.pips() <= Step::LAST_ON_TRACK.number();
            let hindrance = match obstacle {
                Obstacle::CannotEnter => Hindrance::NeedsEntry,
                Obstacle::OwnPeg if stays_on_track => Hindrance::OwnPeg,
                Obstacle::SafePeg => Hindrance::SafePeg,
                Obstacle::Jump => Hindrance::NoJumping,
                _ => Hindrance::NeedsExactCount,
            };
            (from, hindrance)
        };
        obstacles
            .filter(|(from, _)| self.choice.is_stuck() && !from.is_home())
            .map(explain)
            .collect()
    }
}
