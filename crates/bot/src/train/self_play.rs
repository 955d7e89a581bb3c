//! One game of the net against itself, and what it teaches.

use fastrand::Rng;
use pyk_rules::{Choice, Choices, Die, Move, Position};

use super::float_net::FloatNet;
use super::tables::random_start;
use crate::{Chances, baseline};

/// The λ of TD(λ): how much of the next position's error a target takes on.
const CARRY: f32 = 0.8;
/// A young net can wait for ever. Targets need no result, so a game can simply be cut off.
const MOST_POPS: usize = 1000;

/// A position, and the chances that the net should have given it.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub position: Position,
    pub target: Chances,
}

/// A position's target is the mean over all six faces of the best move, which leaves the die's luck
/// out, plus a share of the error that the net turned out to make in the next position.
pub(super) fn play(net: &FloatNet, seed: u64) -> Vec<Lesson> {
    let mut rng = Rng::with_seed(seed);
    let mut position = random_start(&mut rng);
    // Some games are careless, so that the net also knows where weaker players lead.
    let strays_in_100 = if rng.u32(..5) == 0 { 30 } else { 2 };
    let mut lessons = Vec::new();
    // For each lesson, what the net thought of the next position, unless a stray move led there.
    let mut expected = Vec::new();
    while position.winner().is_none() && lessons.len() < MOST_POPS {
        let best = best_moves(net, &position);
        lessons.push(Lesson { position, target: Chances::mean(&best.map(|(_, chances)| chances)) });
        let die = Die::ALL[rng.u32(..6) as usize];
        let (best_after, chances) = best[die.index()];
        let strays = rng.u32(..100) < strays_in_100;
        let stray = strays.then(|| stray_move(&position.choices(die), &mut rng)).flatten();
        position = stray.map_or(best_after, |choice| choice.after());
        expected.push((position == best_after).then_some(chances));
    }
    for index in (1..lessons.len()).rev() {
        let Some(expected) = expected[index - 1] else { continue };
        let found = lessons[index].target;
        for (colour, target) in lessons[index - 1].target.0.iter_mut().enumerate() {
            *target += CARRY * (found.0[colour] - expected.0[colour]);
        }
    }
    lessons
}

/// For each face, the position after the net's favourite move, and its chances.
fn best_moves(net: &FloatNet, position: &Position) -> [(Position, Chances); 6] {
    let mover = position.turn();
    let mut best = [(*position, Chances([-1.0; 4])); 6];
    // Passing leads to the same position on most faces.
    let mut passed = None;
    for die in Die::ALL {
        for choice in position.choices(die).iter() {
            let after = choice.after();
            let chances = match passed {
                Some((known, chances)) if known == after => chances,
                _ => net.chances(&after),
            };
            if choice.mv() == Move::Pass {
                passed = Some((after, chances));
            }
            if chances[mover] > best[die.index()].1[mover] {
                best[die.index()] = (after, chances);
            }
        }
    }
    best
}

fn stray_move(choices: &Choices, rng: &mut Rng) -> Option<Choice> {
    if rng.bool() {
        baseline::best_by(choices, baseline::priority)
    } else {
        choices.get(rng.u32(..choices.len() as u32) as usize)
    }
}
