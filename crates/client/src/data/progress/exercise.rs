//! A pop to find the best move for, with its solution: a puzzle, or a mistake from a game.

use pyk_game::coach::{Hint, Mark};
use pyk_puzzles::Puzzle;
use pyk_rules::{Choice, Choices, Die, Move, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Exercise {
    choices: Choices,
    /// Every legal move with the mover's chance after it, the best first. There are at least two.
    ranked: Vec<(Choice, f32)>,
}

impl Exercise {
    /// There is none unless `chance` knows every move, and there is a choice.
    fn new(choices: Choices, chance: impl Fn(Move) -> Option<f32>) -> Option<Self> {
        let chance = |mv| chance(mv).filter(|chance| (0.0..=1.0).contains(chance));
        let mut ranked: Vec<(Choice, f32)> = Vec::new();
        for choice in choices.iter() {
            let chance = chance(choice.mv())?;
            ranked
                .insert(ranked.partition_point(|&(_, better)| better >= chance), (choice, chance));
        }
        (ranked.len() > 1).then_some(Self { choices, ranked })
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Option<Self> {
        Self::new(puzzle.choices(), |mv| puzzle.chance(mv))
    }

    pub fn of_hint(hint: &Hint) -> Option<Self> {
        let choices = hint.best.before().choices(hint.best.die());
        Self::new(choices, |mv| Some(hint.chance_after(mv)?.clamp(0.0, 1.0)))
    }

    pub const fn choices(&self) -> Choices {
        self.choices
    }

    /// The same for the same pop in the same position, whichever game it came from.
    pub(super) fn name(&self) -> String {
        let position = self.choices.position();
        format!("{position}:{}:{}", self.choices.die(), position.rules())
    }

    pub fn best(&self) -> Choice {
        self.ranked[0].0
    }

    pub fn chance(&self, mv: Move) -> Option<f32> {
        self.ranked.iter().find(|(choice, _)| choice.mv() == mv).map(|&(_, chance)| chance)
    }

    pub fn is_right(&self, mv: Move) -> bool {
        self.chance(mv).is_some_and(|chance| self.ranked[0].1 - chance <= Hint::TOLERANCE)
    }

    /// How good `given` is, where the game's move was `played`.
    pub fn mark(&self, given: Choice, played: Option<Choice>) -> Mark {
        let chance = |choice: Choice| self.chance(choice.mv());
        chance(given)
            .map_or(Mark::Wrong, |given| Mark::of(given, self.ranked[0].1, played.and_then(chance)))
    }

    /// The move to set the best against: `wanted` if that is another, and else the second best.
    pub fn rival(&self, wanted: Option<Choice>) -> Choice {
        wanted.filter(|&wanted| wanted != self.best()).unwrap_or(self.ranked[1].0)
    }
}

/// An exercise as it is stored and exported, in the notation of the rules.
#[derive(Serialize, Deserialize)]
struct Written {
    position: String,
    rules: String,
    die: u8,
    chances: Vec<(String, f32)>,
}

impl From<Exercise> for Written {
    fn from(Exercise { choices, ranked }: Exercise) -> Self {
        Self {
            position: choices.position().to_string(),
            rules: choices.position().rules().to_string(),
            die: choices.die().pips(),
            chances: ranked
                .iter()
                .map(|(choice, chance)| (choice.mv().to_string(), *chance))
                .collect(),
        }
    }
}

impl TryFrom<Written> for Exercise {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let read = || {
            let position = Position::parse(&written.position, written.rules.parse().ok()?).ok()?;
            Self::new(position.choices(Die::new(written.die).ok()?), |mv| {
                let listed = written.chances.iter().find(|(name, _)| name.parse() == Ok(mv));
                listed.map(|&(_, chance)| chance)
            })
        };
        read().ok_or("not a pop with a chance for each of its moves")
    }
}
