//! Hard: a short search, and now and then a slip of the kind that a good player makes.

use fastrand::Rng;
use pyk_rules::{Choice, Choices};

use crate::search::{fingerprint, stakes};
use crate::{Effort, Judged, judge, stalling};

/// How often in a hundred it takes the second-best move, when that one is plausible.
const SLIPS: u32 = 60;
/// The most chance that a slip gives away in an even game.
const LARGEST_SLIP: f32 = 0.03;

pub(crate) fn choose(choices: &Choices, seed: u64) -> Option<Choice> {
    if choices.len() < 2 {
        return choices.get(0);
    }
    let moves = judge(choices, Effort::Quick);
    let index = if is_tempted(choices, seed) && is_plausible(&moves[1], &moves[0]) {
        1
    } else {
        stalling::move_instead(&mut Effort::Quick.search(), &moves).unwrap_or(0)
    };
    Some(moves[index].choice)
}

/// The pop is mixed in, so that a caller who keeps to one seed still gets slips at the usual rate.
fn is_tempted(choices: &Choices, seed: u64) -> bool {
    let pop = fingerprint(choices.position(), choices.die().pips());
    Rng::with_seed(seed ^ pop).u32(..100) < SLIPS
}

/// People pick the wrong peg, or move when they should wait. They do not wait, go backwards or walk
/// onto a mine by mistake, nor overlook a win.
fn is_plausible(second: &Judged, best: &Judged) -> bool {
    best.worth() - second.worth() <= LARGEST_SLIP * stakes(best.worth())
        && stalling::makes_progress(&second.choice)
        && best.choice.after().winner().is_none()
}
