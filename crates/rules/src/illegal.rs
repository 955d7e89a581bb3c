use crate::{Obstacle, Rule, Step};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// Someone has won.
    #[error("the game is over")]
    GameOver,
    /// The mover has no peg there.
    #[error("the colour to move has no peg on step {0}")]
    NoPeg(Step),
    /// The peg cannot use this pop.
    #[error("{0}")]
    Blocked(Obstacle),
    /// The peg can move, but lands on this other step.
    #[error("with this pop the peg lands on step {0}")]
    LandsElsewhere(Step),
    /// A pass under [`Rule::MustMove`].
    #[error("a peg can move, so under mustMove it must")]
    MustMove,
    /// A quiet move or a pass under [`Rule::MustCapture`].
    #[error("a peg can capture, so under mustCapture it must")]
    MustCapture,
    /// Another move than entering under [`Rule::MustEnter`].
    #[error("a peg can enter, so under mustEnter it must")]
    MustEnter,
    /// Another move than that from the start hole under [`Rule::ClearStart`].
    #[error("the peg on the start hole can move, so under clearStart it must")]
    ClearStart,
    /// A peg move with a void 6 under [`Rule::ThreeSixes`].
    #[error("under threeSixes the third 6 in a row moves no peg")]
    ThreeSixes,
}

impl IllegalMove {
    /// The objection to a move that `duty` forbids, which is one of the rules that force moves.
    pub(crate) const fn against(duty: Rule) -> Self {
        match duty {
            Rule::MustCapture => Self::MustCapture,
            Rule::MustEnter => Self::MustEnter,
            Rule::ClearStart => Self::ClearStart,
            Rule::ThreeSixes => Self::ThreeSixes,
            _ => Self::MustMove,
        }
    }
}
