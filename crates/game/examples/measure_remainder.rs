//! The ledger's remainder under house rules, for docs/coach.md:
//! `cargo run --release -p pyk-game --example measure_remainder`.

mod common;

use common::{Outcome, play_out};
use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::Report;
use pyk_game::{Setup, sides};
use pyk_rules::{Rule, Rules};

const GAMES: u64 = 15;
const TABLES: [(u8, &str); 2] = [(2, "normal,-,normal,-"), (4, "normal,normal,normal,normal")];

fn main() -> Outcome {
    println!("| Colours | `noJumpInFinish` | Remainder: mean | largest |\n|{}", " --- |".repeat(4));
    for (colours, seats) in TABLES {
        for (no_jump, switch) in [("off", Rules::without as fn(_, _) -> _), ("on", Rules::with)] {
            let mut remainders = Vec::new();
            for seed in 0..GAMES {
                let rules = switch(some_rules(seed), Rule::NoJumpInFinish);
                let setup = Setup { seats: seats.parse()?, rules, ..Setup::default() };
                let game =
                    play_out(setup, seed, |choices, seed| Level::Normal.choose(choices, seed))?;
                let report = Report::of(&game);
                let points = |side| report.account(side).remainder.abs() * 100.0;
                remainders.extend(sides(game.position()).into_iter().map(points));
            }
            let mean = remainders.iter().sum::<f32>() / remainders.len() as f32;
            let largest = remainders.into_iter().fold(0.0, f32::max);
            println!("| {colours} | {no_jump} | {mean:.1} | {largest:.1} |");
        }
    }
    Ok(())
}

/// Each house rule, one time in three.
fn some_rules(seed: u64) -> Rules {
    let mut rng = Rng::with_seed(!seed);
    let chosen = Rule::ALL.iter().copied().filter(|_| rng.u8(..3) == 0);
    chosen.fold(Rules::CLASSIC, Rules::with).without(Rule::Teams)
}
