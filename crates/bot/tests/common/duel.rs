//! Measures a bot against the exact values of the red-against-yellow game.

use pyk_bot::{Effort, chances};
use pyk_rules::{Choice, Choices, Die, Move, Position, Rules};
use serde_json::Value;

/// One choice of a duel, with the mover's exact chance after each move.
pub struct Solved {
    game: usize,
    pub choices: Choices,
    values: Vec<(Move, f64)>,
}

impl Solved {
    /// Every choice of 100 duels.
    pub fn all() -> Vec<Self> {
        include_str!("../data/duel-values.jsonl")
            .lines()
            .map(|line| Self::parse(line).unwrap_or_else(|| panic!("bad: {line}")))
            .collect()
    }

    fn parse(line: &str) -> Option<Self> {
        let line: Value = serde_json::from_str(line).ok()?;
        let position = Position::parse(line["position"].as_str()?, Rules::CLASSIC).ok()?;
        let die = Die::new(line["die"].as_u64()?.try_into().ok()?).ok()?;
        let values = line["values"].as_object()?.iter();
        let values = values.map(|(mv, value)| Some((mv.parse().ok()?, value.as_f64()?)));
        Some(Self {
            game: line["game"].as_u64()?.try_into().ok()?,
            choices: position.choices(die),
            values: values.collect::<Option<_>>()?,
        })
    }

    /// The mover's exact chance after `choice`, in points.
    pub fn points(&self, choice: &Choice) -> f64 {
        100.0 * self.values.iter().find(|(mv, _)| *mv == choice.mv()).expect("a legal move").1
    }

    /// How many points `choice` is worse than the best move.
    pub fn loss(&self, choice: &Choice) -> f64 {
        self.choices.iter().map(|other| self.points(&other)).fold(0.0, f64::max)
            - self.points(choice)
    }

    /// How many points `chances` is off in the position after each legal move.
    pub fn chance_errors(&self, effort: Effort) -> impl Iterator<Item = f64> {
        self.choices.iter().map(move |choice| {
            let guess = chances(&choice.after(), effort)[choice.colour()];
            (100.0 * f64::from(guess) - self.points(&choice)).abs()
        })
    }
}

/// For each game, the points that `choose` gives away, halved because it plays both sides.
pub fn given_away(solved: &[Solved], mut choose: impl FnMut(&Choices) -> Choice) -> Vec<f64> {
    let games = solved.chunk_by(|one, next| one.game == next.game);
    games
        .map(|game| game.iter().map(|line| line.loss(&choose(&line.choices))).sum::<f64>() / 2.0)
        .collect()
}
