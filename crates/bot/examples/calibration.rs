//! Compares what `chances` foretells with who wins, in games among four bots that play and
//! foretell at `Effort::Quick`. Master's full search would take some twenty times as long.

#[path = "../tests/common/mod.rs"]
mod common;

use common::game;
use fastrand::Rng;
use pyk_bot::{Effort, chances, judge};
use pyk_rules::{Choice, Choices, Colour, Position, Rules};
use rayon::prelude::*;

const GAMES: u64 = 10_000;
/// One position in this many is asked about.
const SPACING: u32 = 25;
const BANDS: usize = 10;

/// The forecasts of one game that fell in one band.
#[derive(Clone, Copy, Default)]
struct Band {
    forecasts: f64,
    foretold: f64,
    won: f64,
}

fn main() {
    let games: Vec<[Band; BANDS]> = (0..GAMES).into_par_iter().map(play).collect();
    println!("{GAMES} games\nband      forecasts  foretold     won  95% margin");
    for band in 0..BANDS {
        let total = |part: &dyn Fn(Band) -> f64| games.iter().map(|g| part(g[band])).sum::<f64>();
        let forecasts = total(&|band| band.forecasts);
        if forecasts == 0.0 {
            continue;
        }
        let foretold = total(&|band| band.foretold) / forecasts;
        let won = total(&|band| band.won) / forecasts;
        // Forecasts in one game share its result, so the spread is taken over games.
        let spread = total(&|b| (b.won - b.foretold - (won - foretold) * b.forecasts).powi(2));
        let [foretold, won, margin] =
            [foretold, won, 1.96 * spread.sqrt() / forecasts].map(|share| 100.0 * share);
        let (from, to) = (100 * band / BANDS, 100 * (band + 1) / BANDS);
        println!("{from:>2}-{to:<3}% {forecasts:>11} {foretold:>8.1}% {won:>6.1}% {margin:>11.1}");
    }
}

fn quick_move(choices: &Choices) -> Option<Choice> {
    if choices.len() < 2 { choices.get(0) } else { Some(judge(choices, Effort::Quick)[0].choice) }
}

fn play(seed: u64) -> [Band; BANDS] {
    let start = Position::start(&Colour::ALL, Colour::Red, Rules::CLASSIC).unwrap();
    let moves: Vec<_> = game(start, seed, |choices, _| quick_move(choices)).collect();
    let winner = moves[moves.len() - 1].colour();
    let mut rng = Rng::with_seed(!seed);
    let mut bands = [Band::default(); BANDS];
    for choice in moves.iter().filter(|_| rng.u32(..SPACING) == 0) {
        let chances = chances(choice.before(), Effort::Quick);
        for colour in Colour::ALL {
            let chance = f64::from(chances[colour]);
            let band = &mut bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
            band.forecasts += 1.0;
            band.foretold += chance;
            band.won += f64::from(colour == winner);
        }
    }
    bands
}
