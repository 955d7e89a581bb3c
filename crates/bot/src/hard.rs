//! Hard: a short search, and now and then a slip of the kind that a good player makes.

use pyk_rules::{Choice, Choices};

use crate::search::stakes;
use crate::{Effort, judge, stalling};

/// How often in a hundred it takes the second-best move, when that one is plausible.
const SLIPS: u32 = 35;
/// The most chance that a slip gives away in an even game.
const LARGEST_SLIP: f32 = 0.025;

pub(crate) fn choose(choices: &Choices, seed: u64) -> Option<Choice> {
    if choices.len() < 2 {
        return choices.get(0);
    }
    let mut moves = judge(choices, Effort::Quick);
    let (best, second) = (moves[0].worth(), moves[1].worth());
    let is_plausible = best - second <= LARGEST_SLIP * stakes(best);
    if is_plausible && fastrand::Rng::with_seed(seed).u32(..100) < SLIPS {
        moves.swap(0, 1);
    }
    let index = stalling::move_instead(&mut Effort::Quick.search(), &moves).unwrap_or(0);
    Some(moves[index].choice)
}
