use pyk_bot::{Effort, Judged, judge};
use pyk_rules::{Choice, Choices, Move};
use serde::{Deserialize, Serialize};

use super::Reason;

/// What Master would do with a pop, and why.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Hint {
    /// The very move that Master plays.
    pub best: Choice,
    /// What tells it from the best other peg, which is what a player weighs it against, or else from
    /// the second best move.
    pub reason: Reason,
    /// Every legal move with the chances after it, best first.
    pub options: Vec<Judged>,
}

impl Hint {
    /// Half a point: a move that gives away no more is as good as the best.
    pub const TOLERANCE: f32 = 0.005;

    /// The hint, unless the game is over. It takes as long as one of Master's moves.
    pub fn of(choices: &Choices) -> Option<Self> {
        let options = judge(choices, Effort::Full);
        let best = options.first()?.choice;
        let against = |other: &Judged| Reason::of(&best, &other.choice);
        let other_peg = options[1..].iter().find(|other| other.choice.mv() != Move::Pass);
        let reason = (other_peg.map(against).filter(|reason| reason.is_telling()))
            .or_else(|| options.get(1).map(against))
            .unwrap_or(Reason::OnlyMove);
        Some(Self { best, reason, options })
    }

    /// The mover's chance to win after `mv`, if that is legal.
    pub fn chance_after(&self, mv: Move) -> Option<f32> {
        let option = self.options.iter().find(|option| option.choice.mv() == mv)?;
        Some(option.chances[self.best.colour()])
    }

    /// How much of that chance `mv` gives away, if it is legal.
    pub fn loss(&self, mv: Move) -> Option<f32> {
        Some(self.chance_after(self.best.mv())? - self.chance_after(mv)?)
    }

    /// Whether `mv` is legal and within [`Hint::TOLERANCE`] of the best.
    pub fn is_right(&self, mv: Move) -> bool {
        self.loss(mv).is_some_and(|loss| loss <= Self::TOLERANCE)
    }
}
