//! What one choice cost.

use pyk_bot::{Effort, Judged, Level, judge};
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

/// A best move that was found without help, where another would have been clearly worse.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct GoodMove {
    /// Its place in [`Game::turns`](crate::Game::turns).
    pub turn: usize,
    /// The move that was made.
    pub played: Choice,
    /// The move that it is set against: Normal's, or else the next best of a peg.
    pub other: Choice,
    /// How much better it left the mover's chance.
    pub gain: f32,
    /// What speaks for it against the other.
    pub reason: Reason,
    /// Whether Normal plays it too.
    pub is_obvious: bool,
}

impl GoodMove {
    /// The least gain that is worth a word.
    pub const LEAST_GAIN: f32 = 0.01;

    /// The one that gained most, of those that are not obvious if there are any.
    pub(super) fn finest(moves: impl Iterator<Item = Self>) -> Option<Self> {
        let merit = |it: &Self| (!it.is_obvious, it.gain);
        moves.reduce(|held, next| if merit(&next) > merit(&held) { next } else { held })
    }
}

/// A move beside the best and the worst for its pop.
pub(super) struct Decision {
    pub best: Judged,
    pub played: Judged,
    worst: Judged,
    ranked: Vec<Judged>,
}

impl Decision {
    /// Whatever looks like a loss at [`Effort::Quick`] is judged again as Master would, so that
    /// Master's own moves never lose anything.
    pub fn of(choice: &Choice) -> Option<Self> {
        let choices = choice.before().choices(choice.die());
        let quick = Self::among(choice, judge(&choices, Effort::Quick))?;
        if quick.loss() <= 0.0 {
            return Some(quick);
        }
        Self::among(choice, judge(&choices, Effort::Full))
    }

    fn among(choice: &Choice, ranked: Vec<Judged>) -> Option<Self> {
        let played = *ranked.iter().find(|judged| judged.choice.mv() == choice.mv())?;
        // Hardly anyone is tempted by a bad pass, so avoiding one earns nothing.
        let is_tempting = |mv| mv != Move::Pass || mv == choice.mv();
        let worst = *ranked.iter().rfind(|judged| is_tempting(judged.choice.mv()))?;
        Some(Self { best: *ranked.first()?, played, worst, ranked })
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

    /// It takes no skill to win on the spot, and praise without a reason teaches nothing.
    pub fn good_move(&self, turn: usize) -> Option<GoodMove> {
        let played = self.played.choice;
        let normal = Level::Normal.choose_at_once(&played.before().choices(played.die()), 0)?;
        let is_obvious = normal == played;
        let other = self.ranked.iter().find(|other| match is_obvious {
            true => other.choice != played && other.choice.mv() != Move::Pass,
            false => other.choice == normal,
        })?;
        let (gain, other) = (self.short_of_best(other), other.choice);
        if played != self.best.choice || gain < GoodMove::LEAST_GAIN {
            return None;
        }
        let reason = Reason::of(&played, &other);
        let good_move = GoodMove { turn, played, other, gain, reason, is_obvious };
        (reason.is_telling() && reason != Reason::Wins).then_some(good_move)
    }

    pub fn mistake(&self, turn: usize, by_stand_in: bool) -> Option<Mistake> {
        let (played, better, loss) = (self.played.choice, self.best.choice, self.loss());
        let grade = Grade::of(loss)?;
        let reason = Reason::of(&better, &played);
        Some(Mistake { turn, played, better, loss, grade, reason, by_stand_in })
    }
}
