use serde::{Deserialize, Serialize};

use crate::landing::Outlook;
use crate::position::MOST_SIXES;
use crate::{Choice, Die, IllegalMove, Move, Obstacle, Position, Rule, Step};

/// The legal moves for one pop: peg moves from the rearmost peg on, then the pass if it is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(into = "(Position, Die)", from = "(Position, Die)")]
pub struct Choices {
    position: Position,
    die: Die,
    /// Entries past `peg_moves` are `Pass`.
    moves: [Move; 5],
    peg_moves: u8,
    may_pass: bool,
    /// The rule that says which pegs may move, if one applies to this pop.
    duty: Option<Rule>,
}

impl Position {
    /// The legal moves after popping `die`. There are none in a won position, and else at least one.
    #[inline]
    pub fn choices(&self, die: Die) -> Choices {
        let mut choices = Choices {
            position: *self,
            die,
            moves: [Move::Pass; 5],
            peg_moves: 0,
            may_pass: false,
            duty: None,
        };
        if self.winner().is_some() {
            return choices;
        }
        let outlook = Outlook::new(self);
        let mut origins = outlook.hopeful_origins(die);
        if let Some((rule, bound)) = self.duty(&outlook, die) {
            choices.duty = Some(rule);
            origins = bound;
        }
        for from in steps(origins) {
            if let Ok(to) = outlook.landing(from, die) {
                choices.moves[usize::from(choices.peg_moves)] = Move::Peg { from, to };
                choices.peg_moves += 1;
            }
        }
        choices.may_pass =
            choices.peg_moves == 0 || !(choices.duty.is_some() || self.rules.has(Rule::MustMove));
        choices
    }

    /// The rule that says which pegs may use this pop, and their steps as in [`steps`].
    #[inline]
    fn duty(&self, outlook: &Outlook, die: Die) -> Option<(Rule, u64)> {
        let only = |step: Step| 1 << step.0;
        let can_move =
            |from| outlook.origins() & only(from) != 0 && outlook.landing(from, die).is_ok();
        let one_waits = || outlook.origins() & only(Step::BASE) != 0;
        if self.voids(die) {
            Some((Rule::ThreeSixes, 0))
        } else if self.rules.has(Rule::MustEnter) && can_move(Step::BASE) {
            Some((Rule::MustEnter, only(Step::BASE)))
        } else if self.rules.has(Rule::ClearStart) && one_waits() && can_move(Step::START) {
            Some((Rule::ClearStart, only(Step::START)))
        } else if self.rules.has(Rule::MustCapture) {
            let captures = |&from: &Step| {
                outlook.landing(from, die).is_ok_and(|to| outlook.prey & to.bit() != 0)
            };
            let hunters = steps(outlook.origins()).filter(captures).map(only).sum();
            (hunters != 0).then_some((Rule::MustCapture, hunters))
        } else {
            None
        }
    }

    /// Whether `die` would be a third 6 in a row that counts for nothing.
    #[inline]
    pub(crate) fn voids(&self, die: Die) -> bool {
        self.sixes == MOST_SIXES && die == Die::SIX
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

    /// The house rule that took away a peg move, or else the one that took away the pass.
    /// For a void 6 it is [`Rule::ThreeSixes`].
    pub fn forced_by(&self) -> Option<Rule> {
        let outlook = Outlook::new(&self.position);
        let movable =
            steps(outlook.origins()).filter(|&from| outlook.landing(from, self.die).is_ok());
        if self.duty == Some(Rule::ThreeSixes) || movable.count() > self.peg_moves.into() {
            self.duty
        } else if self.may_pass || self.is_empty() {
            None
        } else {
            Some(self.rule_against_passing())
        }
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

    fn rule_against_passing(&self) -> Rule {
        self.duty.filter(|_| !self.position.rules.has(Rule::MustMove)).unwrap_or(Rule::MustMove)
    }

    fn objection_to(&self, illegal: Move) -> IllegalMove {
        let outlook = Outlook::new(&self.position);
        match illegal {
            _ if self.is_empty() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::against(self.rule_against_passing()),
            Move::Peg { from, .. } if steps(outlook.origins()).all(|step| step != from) => {
                IllegalMove::NoPeg(from)
            }
            Move::Peg { from, to } => match outlook.landing(from, self.die) {
                Err(obstacle) => IllegalMove::Blocked(obstacle),
                Ok(landing) if landing != to => IllegalMove::LandsElsewhere(landing),
                Ok(_) => IllegalMove::against(self.duty.unwrap_or(Rule::MustMove)),
            },
        }
    }
}
