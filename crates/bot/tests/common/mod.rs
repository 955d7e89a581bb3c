//! Seeded games and positions for the tests, the examples and the benchmark.
#![allow(dead_code, reason = "each user takes its own part")]

pub mod duel;
pub mod matches;
pub mod stats;

use fastrand::Rng;
use pyk_rules::Colour::{Blue, Green, Red, Yellow};
use pyk_rules::{Choice, Choices, Colour, Die, Position, Rule, Rules, Step};

pub fn choices(position: &str, rules: &str, pips: u8) -> Choices {
    let position = Position::parse(position, rules.parse().unwrap()).unwrap();
    position.choices(Die::new(pips).unwrap())
}

pub fn pop(rng: &mut Rng) -> Die {
    Die::ALL[rng.u32(..6) as usize]
}

/// The start of a game at each kind of table: opposite, neighbours, three, four, and two sets.
pub fn tables(rules: Rules) -> [Position; 5] {
    let tables: [(&[Colour], _); 5] = [
        (&[Red, Yellow], rules),
        (&[Red, Blue], rules),
        (&[Red, Yellow, Green], rules),
        (&Colour::ALL, rules),
        (&Colour::ALL, rules.with(Rule::Teams)),
    ];
    tables.map(|(colours, rules)| Position::start(colours, Red, rules).unwrap())
}

/// The moves of a game, one for each pop.
pub fn game(
    mut position: Position,
    seed: u64,
    mut choose: impl FnMut(&Choices, u64) -> Option<Choice>,
) -> impl Iterator<Item = Choice> {
    let mut rng = Rng::with_seed(seed);
    std::iter::from_fn(move || {
        let choice = choose(&position.choices(pop(&mut rng)), rng.u64(..))?;
        position = choice.after();
        Some(choice)
    })
}

pub fn random_rules(rng: &mut Rng) -> Rules {
    Rule::ALL.iter().filter(|_| rng.u32(..3) == 0).fold(Rules::CLASSIC, |all, &rule| all.with(rule))
}

/// Any valid position under any rules, however unlikely in a game.
pub fn random_position(rng: &mut Rng) -> Position {
    loop {
        let mut step = || Step::new(rng.u8(..40).saturating_sub(7)).unwrap();
        let pegs = Colour::ALL.map(|_| [step(), step(), step(), step()]);
        let pegs = pegs.map(|steps| (rng.u32(..5) > 0).then_some(steps));
        let turn = Colour::ALL[rng.u32(..4) as usize];
        if let Ok(position) = Position::new(pegs, turn, rng.u8(..3), random_rules(rng)) {
            return position;
        }
    }
}
