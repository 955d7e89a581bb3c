//! One game of the net against itself, and what it teaches.

use fastrand::Rng;
use pyk_rules::{Choice, Choices, Colour, Die, Move, Position};

use super::float_net::FloatNet;
use super::tables::{random_expert, random_start};
use crate::{Chances, baseline};

/// A young net can wait for ever. Targets need no result, so a game can simply be cut off.
pub(super) const MOST_POPS: usize = 1000;

/// A position, and the chances that the net should have given it.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub position: Position,
    /// The one colour that plays well, in a game where the others play as Normal does.
    pub expert: Option<Colour>,
    pub target: Chances,
}

/// A position's target is the mean over all six faces of the best move, which leaves the die's luck
/// out, plus `carry` times the error that the net turned out to make in the next position.
pub(super) fn play(net: &FloatNet, carry: f32, seed: u64) -> Vec<Lesson> {
    let mut rng = Rng::with_seed(seed);
    let mut position = random_start(&mut rng);
    let expert = random_expert(&position, &mut rng);
    let straying = Straying::draw(&mut rng);
    let mut lessons = Vec::new();
    // For each lesson, what the net thought of the next position, unless a stray move led there.
    let mut expected = Vec::new();
    while position.winner().is_none() && lessons.len() < MOST_POPS {
        let best = if expert.is_some_and(|expert| expert != position.turn()) {
            normal_moves(net, &position, expert)
        } else {
            best_moves(net, &position, expert, expected.last().copied().flatten())
        };
        let target = Chances::mean(&best.map(|(_, chances)| chances));
        lessons.push(Lesson { position, expert, target });
        let die = Die::ALL[rng.u32(..6) as usize];
        let (best_after, chances) = best[die.index()];
        let stray = straying.stray(&position.choices(die), &mut rng);
        position = stray.map_or(best_after, |choice| choice.after());
        expected.push((position == best_after).then_some(chances));
    }
    for index in (1..lessons.len()).rev() {
        let Some(expected) = expected[index - 1] else { continue };
        let found = lessons[index].target;
        for (colour, target) in lessons[index - 1].target.0.iter_mut().enumerate() {
            *target += carry * (found.0[colour] - expected.0[colour]);
        }
    }
    lessons
}

/// For each face, the position after the net's favourite move, and its chances. `standing` is what
/// the net makes of `position` itself, if that is known.
fn best_moves(
    net: &FloatNet,
    position: &Position,
    expert: Option<Colour>,
    standing: Option<Chances>,
) -> [(Position, Chances); 6] {
    let mover = position.turn();
    let mut best = [(*position, Chances([-1.0; 4])); 6];
    // Passing leads to the same position on most faces, and back to this one on a 6.
    let mut passed = None;
    for die in Die::ALL {
        for choice in position.choices(die).iter() {
            let after = choice.after();
            let chances = match (passed, standing) {
                (Some((known, chances)), _) if known == after => chances,
                (_, Some(chances)) if *position == after => chances,
                _ => net.chances(&after, expert),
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

/// For each face, the position after Normal's move, and its chances.
fn normal_moves(
    net: &FloatNet,
    position: &Position,
    expert: Option<Colour>,
) -> [(Position, Chances); 6] {
    let mut known: Option<(Position, Chances)> = None;
    Die::ALL.map(|die| {
        let after = baseline::normal(&position.choices(die)).expect("the game is on").after();
        let same = known.filter(|known| known.0 == after);
        *known.insert(same.unwrap_or_else(|| (after, net.chances(&after, expert))))
    })
}

/// How many moves in a hundred are not the net's own.
pub(super) struct Straying(u32);

impl Straying {
    /// Some games are careless, so that the net also knows where weaker players lead.
    pub fn draw(rng: &mut Rng) -> Self {
        Self(if rng.u32(..5) == 0 { 30 } else { 2 })
    }

    /// Now and then a move by Normal's priorities, or one at random.
    pub fn stray(&self, choices: &Choices, rng: &mut Rng) -> Option<Choice> {
        if rng.u32(..100) >= self.0 {
            None
        } else if rng.bool() {
            baseline::best_by(choices, baseline::priority)
        } else {
            choices.get(rng.u32(..choices.len() as u32) as usize)
        }
    }
}
