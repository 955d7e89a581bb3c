use super::Hint;

/// How good an answer is to "What is the best move?" or "Find a better move".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// It is the best move.
    Best,
    /// It is within [`Hint::TOLERANCE`] of the best.
    AsGood,
    /// It beats the game's move by more than that, and there is a best.
    Better,
    /// It is none of these.
    Wrong,
}

impl Mark {
    /// From the mover's chances after the answer, after the best move and after the game's, if any.
    pub fn of(given: f32, best: f32, played: Option<f32>) -> Self {
        match () {
            () if given >= best => Self::Best,
            () if best - given <= Hint::TOLERANCE => Self::AsGood,
            () if played.is_some_and(|played| given - played > Hint::TOLERANCE) => Self::Better,
            () => Self::Wrong,
        }
    }

    /// Whether the answer did what was asked, and so is no miss.
    pub const fn is_right(self) -> bool {
        !matches!(self, Self::Wrong)
    }
}
