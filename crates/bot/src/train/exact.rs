//! Lessons from the exact values of the duel. They carry no noise and cost no search.

use fastrand::Rng;
use pyk_rules::Colour::{Red, Yellow};
use pyk_rules::{Die, Position, Rules};

use super::Teacher;
use super::float_net::FloatNet;
use super::self_play::{Lesson, MOST_POPS, Straying};
use super::tables::start;
use crate::Chances;

/// The net plays a Classic duel, and the teacher values the position after each move that was
/// open to it: a search also has to know the moves that it should not play.
pub(super) fn play(net: &FloatNet, teacher: &Teacher, seed: u64) -> Vec<Lesson> {
    let mut rng = Rng::with_seed(seed);
    let mut position = start(&[Red, Yellow], Rules::CLASSIC, &mut rng);
    let straying = Straying::draw(&mut rng);
    let mut lessons = Vec::new();
    for _ in 0..MOST_POPS {
        let choices = position.choices(Die::ALL[rng.u32(..6) as usize]);
        let afters = || choices.iter().map(|choice| choice.after());
        lessons.extend(afters().filter_map(|after| lesson(after, teacher)));
        let worths = afters().map(|after| (after, net.chances(&after, None)[position.turn()]));
        let Some((best, _)) = worths.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        position = straying.stray(&choices, &mut rng).map_or(best, |choice| choice.after());
    }
    lessons
}

fn lesson(position: Position, teacher: &Teacher) -> Option<Lesson> {
    let chance = teacher(&position).filter(|_| position.winner().is_none())?;
    let mut target = Chances([0.0; 4]);
    target.0[position.turn().index()] = chance;
    target.0[position.turn().opposite().index()] = 1.0 - chance;
    Some(Lesson { position, expert: None, target })
}
