use crate::landing::Outlook;
use crate::{Choice, Die, Move, Obstacle, Position, Rule, Step};

/// The legal moves for one pop: peg moves from the rearmost peg on, then the pass if it is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    position: Position,
    die: Die,
    /// Entries past `peg_moves` are `Pass`.
    moves: [Move; 5],
    peg_moves: u8,
    may_pass: bool,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
}

impl Position {
    /// The legal moves after popping `die`. There are none in a won position, and else at least one.
    #[inline]
    pub fn choices(&self, die: Die) -> Choices {
        let mut choices =
            Choices { position: *self, die, moves: [Move::Pass; 5], peg_moves: 0, may_pass: false };
        if self.winner().is_some() {
            return choices;
        }
        let outlook = Outlook::new(self);
        let landings = || {
            steps(outlook.hopeful_origins(die))
                .filter_map(|from| Some((from, outlook.landing(from, die).ok()?)))
        };
        let captures = |to: Step| outlook.prey & to.bit() != 0;
        let must_capture =
            self.rules.has(Rule::MustCapture) && landings().any(|(_, to)| captures(to));
        for (from, to) in landings().filter(|&(_, to)| !must_capture || captures(to)) {
            choices.moves[usize::from(choices.peg_moves)] = Move::Peg { from, to };
            choices.peg_moves += 1;
        }
        choices.may_pass =
            choices.peg_moves == 0 || !(must_capture || self.rules.has(Rule::MustMove));
        choices
    }
}

/// The steps of a set in which bit `s` is step `s`, ascending.
#[inline]
fn steps(mut rest: u64) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let step = (rest != 0).then(|| Step(rest.trailing_zeros() as u8))?;
        rest &= rest - 1;
        Some(step)
    })
}

impl Choices {
    /// The position before the move.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The number popped.
    #[inline]
    pub const fn die(&self) -> Die {
        self.die
    }

    /// How many legal moves there are, the pass included.
    #[inline]
    pub const fn len(&self) -> usize {
        self.peg_moves as usize + self.may_pass as usize
    }

    /// Whether there is no legal move, which means that the game is over.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The legal move at this place in [`Choices::iter`].
    #[inline]
    pub fn get(&self, index: usize) -> Option<Choice> {
        (index < self.len()).then(|| self.choice(index))
    }

    /// Every legal move.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Choice> + ExactSizeIterator + '_ {
        (0..self.len()).map(|index| self.choice(index))
    }

    /// The legal moves that move a peg.
    #[inline]
    pub fn peg_moves(&self) -> impl DoubleEndedIterator<Item = Choice> + ExactSizeIterator + '_ {
        (0..usize::from(self.peg_moves)).map(|index| self.choice(index))
    }

    /// The pass, if it is legal.
    #[inline]
    pub fn pass(&self) -> Option<Choice> {
        self.get(usize::from(self.peg_moves))
    }

    /// Checks a move from outside against the legal ones.
    pub fn find(&self, mv: Move) -> Result<Choice, IllegalMove> {
        self.iter().find(|choice| choice.mv() == mv).ok_or_else(|| self.objection_to(mv))
    }

    /// The steps whose pegs cannot use this pop, ascending, each with what stops it.
    pub fn obstacles(&self) -> impl Iterator<Item = (Step, Obstacle)> + use<> {
        let (outlook, die) = (Outlook::new(&self.position), self.die);
        steps(outlook.origins())
            .filter_map(move |from| Some((from, outlook.landing(from, die).err()?)))
    }

    #[inline]
    fn choice(&self, index: usize) -> Choice {
        Choice {
            before: self.position,
            die: self.die,
            mv: self.moves[index],
            stuck: self.peg_moves == 0,
        }
    }

    fn objection_to(&self, illegal: Move) -> IllegalMove {
        let outlook = Outlook::new(&self.position);
        match illegal {
            _ if self.is_empty() => IllegalMove::GameOver,
            Move::Pass if self.position.rules.has(Rule::MustMove) => IllegalMove::MustMove,
            Move::Pass => IllegalMove::MustCapture,
            Move::Peg { from, .. } if steps(outlook.origins()).all(|step| step != from) => {
                IllegalMove::NoPeg(from)
            }
            Move::Peg { from, to } => match outlook.landing(from, self.die) {
                Err(obstacle) => IllegalMove::Blocked(obstacle),
                Ok(landing) if landing != to => IllegalMove::LandsElsewhere(landing),
                Ok(_) => IllegalMove::MustCapture,
            },
        }
    }
}
