//! Everything that needs the net. The worker calls [`answer`], so the page's own wasm has no weights.

mod coach;

use pyk_bot::{Chances, Effort, Level, chances};
use pyk_game::coach::Hint;
use pyk_rules::{Choices, Move, Position};
use serde::{Deserialize, Serialize};

pub use self::coach::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Choose { level: Level, choices: Choices, seed: u64 },
    Hint(Choices),
    Chances(Position),
    Coach(CoachQuestion),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Chosen(Option<Move>),
    Hint(Option<Hint>),
    Chances(Chances),
    Coach(CoachAnswer),
}

pub fn answer(question: Question) -> Answer {
    match question {
        Question::Choose { level, choices, seed } => {
            Answer::Chosen(level.choose(&choices, seed).map(|choice| choice.mv()))
        }
        Question::Hint(choices) => Answer::Hint(Hint::of(&choices)),
        Question::Chances(position) => Answer::Chances(chances(&position, Effort::Quick)),
        Question::Coach(question) => Answer::Coach(question.answer()),
    }
}
