//! Plays many seeded games of the simulation: `simulate [GAMES]`, 100,000 by default.

#[path = "../tests/simulation/world/mod.rs"]
mod world;

use std::panic::catch_unwind;
use std::process::ExitCode;

use rayon::prelude::*;

const GAMES_A_REPORT: usize = 2_000;

fn main() -> ExitCode {
    let Ok(games) = std::env::args().nth(1).map_or(Ok(100_000), |games| games.parse::<u64>())
    else {
        eprintln!("The number of games must be a whole number.");
        return ExitCode::FAILURE;
    };
    let fails = |&seed: &u64| catch_unwind(|| world::play_an_evening(seed)).is_err();
    let mut failed = Vec::new();
    for first in (0..games).step_by(GAMES_A_REPORT) {
        let end = games.min(first + GAMES_A_REPORT as u64);
        failed.par_extend((first..end).into_par_iter().filter(fails));
        println!("{} of {end} games failed: {failed:?}", failed.len());
    }
    ExitCode::from(u8::from(!failed.is_empty()))
}
