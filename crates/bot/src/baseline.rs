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
    // Moves come from the rearmost peg on, and of equals `max_by_key` keeps the last.
    choices.peg_moves().max_by_key(priority).or_else(|| choices.pass())
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    OntoMine,
    BackIntoTheWay,
    InsideFinish,
    OnTrack,
    IntoFinish,
    Enter,
    Capture,
}

fn priority(choice: &Choice) -> Priority {
    let may_jump = !choice.before().rules().has(Rule::NoJumpInFinish);
    match (choice.effect(), choice.mv()) {
        (Effect::Capture(_), _) => Priority::Capture,
        (Effect::Mine(_), _) => Priority::OntoMine,
        (_, Move::Peg { from: Step::BASE, .. }) => Priority::Enter,
        // Or else the front peg bounces to and fro for ever, and the pegs behind it never move up.
        (_, Move::Peg { from, to }) if to < from && !may_jump => Priority::BackIntoTheWay,
        (_, Move::Peg { from, .. }) if from.is_home() => Priority::InsideFinish,
        (_, Move::Peg { to, .. }) if to.is_home() => Priority::IntoFinish,
        _ => Priority::OnTrack,
    }
}
