use std::ops::Add;

use pyk_bot::Level;
use pyk_rules::{Choice, Colour};
use serde::{Deserialize, Serialize};

use super::Hint;
use crate::Game;

/// The levels that a person is measured against, from the weakest. Master gives nothing away.
pub(super) const YARDSTICKS: [Level; 4] = [Level::Gentle, Level::Easy, Level::Normal, Level::Hard];
/// A level that leaves something to chance is asked this often, and its losses are averaged.
const SAMPLES: u64 = 16;

/// What someone gave away in one game, beside what each level would have in the same positions.
///
/// Games differ widely in what there is to get wrong, and that comparison takes it out. The forms
/// of two colours in one hand add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Form {
    choices: u32,
    /// The choices that are left out because they had help, or may have had.
    helped: u32,
    is_untold: bool,
    given_away: f32,
    pub(super) by_levels: [f32; 4],
    /// How much more than Easy they gave away, in the choices that Gentle plays worse than Easy.
    pub(super) beyond_easy: f32,
    /// How much more Gentle would have.
    pub(super) gentle_beyond_easy: f32,
}

/// Why a game does not count towards a [`Rating`](super::Rating).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// It had too few choices.
    FewChoices,
    /// Too few are left without this many, which were made with a hint or after an undo.
    Helped(u32),
    /// It had hints or undo, and its old record does not say in which turns.
    UntoldHelp,
}

impl Form {
    /// A game with fewer choices than this says too little to be rated.
    pub const LEAST_CHOICES: u32 = 10;

    /// The form of whoever gets the result of `colour`, over the choices that they made without
    /// help. It takes about one of Master's moves for each choice.
    pub fn of(game: &Game, colour: Colour) -> Self {
        let turns = game.turns().iter().enumerate();
        turns
            .filter(|(_, turn)| turn.choice.colour() == colour)
            .map(|(index, _)| Self::of_turn(game, index))
            .fold(Self::default(), Add::add)
    }

    /// What one turn adds to that: nothing if it was forced, the page's or a stand-in's.
    pub fn of_turn(game: &Game, index: usize) -> Self {
        let choice = game.turns().get(index).map(|turn| turn.choice);
        let Some(choice) = choice.filter(|_| game.is_own_choice(index)) else {
            return Self::default();
        };
        let is_untold = game.is_assistance_untold();
        if is_untold || game.assist(index).is_some() {
            return Self { helped: 1, is_untold, ..Self::default() };
        }
        Self::of_choice(&choice, index as u64 * SAMPLES).unwrap_or_default()
    }

    fn of_choice(played: &Choice, first_seed: u64) -> Option<Self> {
        let choices = played.before().choices(played.die());
        let hint = Hint::of(&choices)?;
        let mean_loss = |level: Level| {
            let moves =
                (first_seed..first_seed + SAMPLES).filter_map(|s| level.choose(&choices, s));
            moves.filter_map(|choice| hint.loss(choice.mv())).sum::<f32>() / SAMPLES as f32
        };
        let given_away = hint.loss(played.mv())?;
        let by_levels @ [gentle, easy, ..] = YARDSTICKS.map(mean_loss);
        Some(Self {
            choices: 1,
            helped: 0,
            is_untold: false,
            given_away,
            by_levels,
            beyond_easy: if gentle > easy { given_away - easy } else { 0.0 },
            gentle_beyond_easy: (gentle - easy).max(0.0),
        })
    }

    /// How many choices were judged.
    pub const fn choices(&self) -> u32 {
        self.choices
    }

    /// The chance to win that they gave away in all.
    pub const fn given_away(&self) -> f32 {
        self.given_away
    }

    /// Whether there were enough choices for a [`Rating`](super::Rating).
    pub const fn counts(&self) -> bool {
        self.choices >= Self::LEAST_CHOICES
    }

    /// If there were not, why.
    pub const fn why_unrated(&self) -> Option<Unrated> {
        match () {
            () if self.counts() => None,
            () if self.choices.saturating_add(self.helped) < Self::LEAST_CHOICES
                && self.helped <= self.choices =>
            {
                Some(Unrated::FewChoices)
            }
            () if self.is_untold => Some(Unrated::UntoldHelp),
            () => Some(Unrated::Helped(self.helped)),
        }
    }
}

impl Add for Form {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            choices: self.choices.saturating_add(other.choices),
            helped: self.helped.saturating_add(other.helped),
            is_untold: self.is_untold || other.is_untold,
            given_away: self.given_away + other.given_away,
            by_levels: std::array::from_fn(|level| self.by_levels[level] + other.by_levels[level]),
            beyond_easy: self.beyond_easy + other.beyond_easy,
            gentle_beyond_easy: self.gentle_beyond_easy + other.gentle_beyond_easy,
        }
    }
}
