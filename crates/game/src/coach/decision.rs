//! What one choice cost.

use pyk_bot::{Effort, Judged, judge};
use pyk_rules::{Choice, Move};
use serde::{Deserialize, Serialize};

use super::Reason;

/// How bad a flagged move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub enum Grade {
    /// It gave away at least [`Grade::SLIP`].
    Slip,
    /// It gave away at least [`Grade::BLUNDER`].
    Blunder,
}

impl Grade {
    /// The least loss that is flagged. docs/coach.md sets it against the bot's own error.
    pub const SLIP: f32 = 0.02;
    /// The least loss of a blunder.
    pub const BLUNDER: f32 = 0.05;

    fn of(loss: f32) -> Option<Self> {
        (loss >= Self::SLIP).then_some(if loss >= Self::BLUNDER {
            Self::Blunder
        } else {
            Self::Slip
        })
    }
}

/// A move that was clearly worse than Master's.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Mistake {
    /// Its place in [`Game::turns`](crate::Game::turns), as [`Game::retry`](crate::Game::retry)
    /// takes it.
    pub turn: usize,
    /// The move that was made.
    pub played: Choice,
    /// Master's move.
    pub better: Choice,
    /// The chance to win, or to take the next place, that the mover gave away.
    pub loss: f32,
    /// How bad that is.
    pub grade: Grade,
    /// What speaks for the better move against the one that was made.
    pub reason: Reason,
    /// Whether someone made it who does not get the colour's result.
    pub by_stand_in: bool,
}

/// A move beside the best and the worst for its pop.
pub(super) struct Decision {
    pub best: Judged,
    pub played: Judged,
    worst: Judged,
}

impl Decision {
    /// Whatever looks like a loss at [`Effort::Quick`] is judged again as Master would, so that
    /// Master's own moves never lose anything.
    pub fn of(choice: &Choice) -> Option<Self> {
        let choices = choice.before().choices(choice.die());
        let quick = Self::among(choice, &judge(&choices, Effort::Quick))?;
        if quick.loss() <= 0.0 {
            return Some(quick);
        }
        Self::among(choice, &judge(&choices, Effort::Full))
    }

    fn among(choice: &Choice, ranked: &[Judged]) -> Option<Self> {
        let played = *ranked.iter().find(|judged| judged.choice.mv() == choice.mv())?;
        // Hardly anyone is tempted by a bad pass, so avoiding one earns nothing.
        let is_tempting = |mv| mv != Move::Pass || mv == choice.mv();
        let worst = *ranked.iter().rfind(|judged| is_tempting(judged.choice.mv()))?;
        Some(Self { best: *ranked.first()?, played, worst })
    }

    pub fn loss(&self) -> f32 {
        self.short_of_best(&self.played)
    }

    /// What the worst move would have lost.
    pub fn stake(&self) -> f32 {
        self.short_of_best(&self.worst)
    }

    fn short_of_best(&self, judged: &Judged) -> f32 {
        let mover = judged.choice.colour();
        self.best.chances[mover] - judged.chances[mover]
    }

    pub fn mistake(&self, turn: usize, by_stand_in: bool) -> Option<Mistake> {
        let (played, better, loss) = (self.played.choice, self.best.choice, self.loss());
        let grade = Grade::of(loss)?;
        let reason = Reason::of(&better, &played);
        Some(Mistake { turn, played, better, loss, grade, reason, by_stand_in })
    }
}
