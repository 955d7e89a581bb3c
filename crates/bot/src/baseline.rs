//! Easy and Normal. Stronger bots are measured against them, so their play never changes.

use pyk_rules::{Choice, Choices, Effect, Move, Rule, Step};

pub(crate) fn easy(choices: &Choices, seed: u64) -> Option<Choice> {
    match choices.peg_moves().len() as u32 {
        0 | 1 => choices.get(0),
        // `u32`, not `usize`, so that a seed means the same natively and as wasm.
        count => choices.get(fastrand::Rng::with_seed(seed).u32(..count) as usize),
    }
}

pub(crate) fn normal(choices: &Choices) -> Option<Choice> {
    best_by(choices, |choice| (priority(choice), !backs_into_the_way(choice)))
}

/// The peg move with the highest key, of equals the one furthest on, or else the pass.
pub(crate) fn best_by<Key: Ord>(choices: &Choices, key: impl Fn(&Choice) -> Key) -> Option<Choice> {
    // Moves come from the rearmost peg on, and of equals `max_by_key` keeps the last.
    choices.peg_moves().max_by_key(key).or_else(|| choices.pass())
}

/// If the front peg kept bouncing to and fro, pegs that may not jump it would never move up.
fn backs_into_the_way(choice: &Choice) -> bool {
    choice.before().rules().has(Rule::NoJumpInFinish)
        && matches!(choice.mv(), Move::Peg { from, to } if to < from)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    OntoMine,
    InsideFinish,
    OnTrack,
    IntoFinish,
    Enter,
    Capture,
}

pub(crate) fn priority(choice: &Choice) -> Priority {
    match (choice.effect(), choice.mv()) {
        (Effect::Capture(_), _) => Priority::Capture,
        (Effect::Mine(_), _) => Priority::OntoMine,
        (_, Move::Peg { from: Step::BASE, .. }) => Priority::Enter,
        (_, Move::Peg { from, .. }) if from.is_home() => Priority::InsideFinish,
        (_, Move::Peg { to, .. }) if to.is_home() => Priority::IntoFinish,
        _ => Priority::OnTrack,
    }
}
