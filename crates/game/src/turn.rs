use pyk_rules::{Choice, Die, Move, Obstacle, Step};

use crate::Peg;

/// A pop and what was done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The position, the pop and the move, which knows its path.
    pub choice: Choice,
    /// The peg that moved, unless the pop was passed.
    pub peg: Option<Peg>,
    /// The peg that went back to its base: the captured one, or the mover that met a mine.
    pub sent_back: Option<Peg>,
}

impl Turn {
    /// Whether a peg went from the track into the finish.
    pub fn reaches_finish(&self) -> bool {
        matches!(self.choice.mv(), Move::Peg { from, to } if !from.is_home() && to.is_home())
    }

    /// If no peg could move, what held each one back, from the rearmost on.
    ///
    /// A peg in the finish is listed only if another face would have moved it: nobody wonders why
    /// the others stay. Under `finish:bounce`, [`Obstacle::Overshoot`] is a bounce that ends outside
    /// the finish or where it began. A void six has no obstacles, since the pegs are not the cause.
    pub fn obstacles(&self) -> Vec<(Step, Obstacle)> {
        if !self.choice.is_stuck() || self.choice.is_void() {
            return Vec::new();
        }
        let with = |die| self.choice.before().choices(die).obstacles();
        let is_settled = |step: Step| {
            step.is_home() && Die::ALL.into_iter().all(|die| with(die).any(|(at, _)| at == step))
        };
        with(self.choice.die()).filter(|&(from, _)| !is_settled(from)).collect()
    }
}
