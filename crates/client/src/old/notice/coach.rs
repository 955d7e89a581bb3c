#[derive(Clone, Debug, PartialEq)]
pub enum CoachNotice {
    /// The book of puzzles could not be fetched, or not be read.
    NoPuzzles,
    /// The store refused an answer, which holds until the page is closed.
    NotSaved,
    ResultCopied,
    /// The result, for the player to copy by hand.
    CannotCopy(String),
}

impl CoachNotice {
    pub(super) fn is_problem(&self) -> bool {
        *self != Self::ResultCopied
    }
}
