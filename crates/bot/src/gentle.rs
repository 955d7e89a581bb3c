//! Gentle, the opponent for small children.

use pyk_rules::{Choice, Choices, Effect};

/// A peg move at random that captures nothing. It captures only if every peg move does, because
/// it never passes by choice.
pub(crate) fn choose(choices: &Choices, seed: u64) -> Option<Choice> {
    let spares = |choice: &Choice| !matches!(choice.effect(), Effect::Capture(_));
    match choices.peg_moves().filter(spares).count() as u32 {
        0 => choices.get(0),
        count => {
            let index = fastrand::Rng::with_seed(seed).u32(..count);
            choices.peg_moves().filter(spares).nth(index as usize)
        }
    }
}
