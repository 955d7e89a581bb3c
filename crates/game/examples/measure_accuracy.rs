//! Where players land on the scale of accuracy, for docs/coach.md:
//! `cargo run --release -p pyk-game --example measure_accuracy`.

mod common;

use common::{Outcome, play_out};
use pyk_bot::Level;
use pyk_game::Setup;
use pyk_game::coach::{AccuracyCheck, Verdict};
use pyk_rules::{Choices, Colour};

const GAMES: u64 = 20;
const TABLES: [(u8, &str); 2] = [(2, "human,-,normal,-"), (4, "human,normal,normal,normal")];
const VERDICTS: [Verdict; 4] = [Verdict::Shaky, Verdict::Mixed, Verdict::Good, Verdict::Excellent];

fn main() -> Outcome {
    println!(
        "| Colours | Plays as | Lowest | Median | Highest | Shaky | Mixed | Good | Excellent |"
    );
    println!("|{}", " --- |".repeat(9));
    for (colours, seats) in TABLES {
        for level in [None].into_iter().chain(Level::ALL.iter().copied().map(Some)) {
            let mut percents = Vec::new();
            for seed in 0..GAMES {
                percents.extend(accuracy(seats, level, seed)?);
            }
            percents.sort_unstable();
            let name = level.map_or("the rearmost peg", Level::name);
            let spread =
                [0, percents.len() / 2, percents.len() - 1].map(|at| format!("{}%", percents[at]));
            let count = |verdict| percents.iter().filter(|&&it| Verdict::of(it) == verdict).count();
            let counts = VERDICTS.map(|verdict| count(verdict).to_string());
            println!("| {colours} | {name} | {} | {} |", spread.join(" | "), counts.join(" | "));
        }
    }
    Ok(())
}

/// Red's in one game against Normal. Without a level, it always moves the rearmost peg that can.
fn accuracy(seats: &str, level: Option<Level>, seed: u64) -> Outcome<Option<u8>> {
    let choose = |choices: &Choices, seed| match (choices.position().turn(), level) {
        (Colour::Red, Some(level)) => level.choose(choices, seed),
        (Colour::Red, None) => choices.get(0),
        _ => Level::Normal.choose(choices, seed),
    };
    let game = play_out(Setup { seats: seats.parse()?, ..Setup::default() }, seed, choose)?;
    let mut check = AccuracyCheck::new(&game);
    Ok(std::iter::repeat_with(|| check.step())
        .flatten()
        .next()
        .and_then(|all| all[Colour::Red].percent()))
}
