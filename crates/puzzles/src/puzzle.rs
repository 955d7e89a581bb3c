use std::fmt;

use pyk_rules::{Choices, Die, Move, Position, Rules};

const CERTAIN: u16 = 1000;

/// A position and a pop under the Classic rules, with one right move.
///
/// Its line in the book is the position, the die and the mover's chance in thousandths after each
/// legal move, in the order of [`Choices::iter`]: `0,0,5,26/-/0,3,15,31/- r:3:312 405 298`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    choices: Choices,
    /// Every legal move with its chance in thousandths, the best first.
    ranked: Vec<(Move, u16)>,
}

impl Puzzle {
    /// The puzzle with these chances, from 0 to 1 and in the order of [`Choices::iter`].
    /// There is none under house rules, or unless one move of several is the best.
    pub fn new(choices: Choices, chances: &[f64]) -> Option<Self> {
        let rounded = |&chance: &f64| {
            (0.0..=1.0).contains(&chance).then(|| (chance * f64::from(CERTAIN)).round() as u16)
        };
        Self::in_thousandths(choices, chances.iter().map(rounded))
    }

    fn in_thousandths(
        choices: Choices,
        mut chances: impl Iterator<Item = Option<u16>>,
    ) -> Option<Self> {
        let mut ranked: Vec<(Move, u16)> = Vec::new();
        for choice in choices.iter() {
            let chance = chances.next()?.filter(|&chance| chance <= CERTAIN)?;
            let place = ranked.partition_point(|&(_, better)| better >= chance);
            ranked.insert(place, (choice.mv(), chance));
        }
        let is_sound = chances.next().is_none()
            && choices.position().rules() == Rules::CLASSIC
            && matches!(ranked[..], [(_, best), (_, second), ..] if best > second);
        is_sound.then_some(Self { choices, ranked })
    }

    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let (position, rest) = line.split_once(':')?;
        let (die, chances) = rest.split_once(':')?;
        let position = Position::parse(position, Rules::CLASSIC).ok()?;
        let choices = position.choices(Die::new(die.parse().ok()?).ok()?);
        Self::in_thousandths(
            choices,
            chances.split_ascii_whitespace().map(|text| text.parse().ok()),
        )
    }

    /// The position, the die and the legal moves.
    pub fn choices(&self) -> Choices {
        self.choices
    }

    /// The right move.
    pub fn best(&self) -> Move {
        self.ranked[0].0
    }

    /// The mover's chance after `mv`, from 0 to 1, if that move is legal.
    pub fn chance(&self, mv: Move) -> Option<f32> {
        self.thousandths(mv).map(fraction)
    }

    /// Every legal move with the mover's chance after it, the best first.
    pub fn ranked(&self) -> impl Iterator<Item = (Move, f32)> + '_ {
        self.ranked.iter().map(|&(mv, chance)| (mv, fraction(chance)))
    }

    /// How much the right move's chance exceeds the next best.
    pub fn lead(&self) -> f32 {
        fraction(self.ranked[0].1 - self.ranked[1].1)
    }

    fn thousandths(&self, mv: Move) -> Option<u16> {
        self.ranked.iter().find(|&&(legal, _)| legal == mv).map(|&(_, chance)| chance)
    }
}

fn fraction(thousandths: u16) -> f32 {
    f32::from(thousandths) / f32::from(CERTAIN)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.choices.position(), self.choices.die())?;
        let chances = self.choices.iter().filter_map(|choice| self.thousandths(choice.mv()));
        for (index, chance) in chances.enumerate() {
            write!(f, "{}{chance}", if index == 0 { ':' } else { ' ' })?;
        }
        Ok(())
    }
}
