//! Times the move generator, the net and the search on one core.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::Instant;

use common::stats::{mean, quantile};
use common::{game, tables};
use pyk_bot::{Effort, Level, judge};
use pyk_rules::{Choices, Rules};

fn main() {
    let [duel, _, _, four, _] = tables(Rules::LEAFLET);
    for (name, start) in [("Two colours", duel), ("Four colours", four)] {
        let started = Instant::now();
        let easy_game = |seed| game(start, seed, |choices, seed| Level::Easy.choose(choices, seed));
        let pops: usize = (0..100_000).map(|seed| easy_game(seed).count()).sum();
        let speed = pops as f64 / started.elapsed().as_secs_f64() / 1e6;
        println!("{name}\n  Easy bots play {speed:.1} million pops a second");

        let games = (0..40).flat_map(|seed| game(start, seed, |c, s| Level::Master.choose(c, s)));
        let pops = games.map(|choice| choice.before().choices(choice.die()));
        let choices: Vec<Choices> = pops.filter(|choices| choices.len() > 1).collect();
        for effort in [Effort::Glance, Effort::Quick, Effort::Full] {
            let times: Vec<f64> = choices.iter().map(|choices| micros(choices, effort)).collect();
            let (mean, high) = (mean(&times), quantile(&times, 0.99));
            println!(
                "  judging a choice at {effort:?}: mean {mean:.1} µs, 99th percentile {high:.1} µs"
            );
        }
    }
}

fn micros(choices: &Choices, effort: Effort) -> f64 {
    let started = Instant::now();
    black_box(judge(black_box(choices), effort));
    started.elapsed().as_secs_f64() * 1e6
}
