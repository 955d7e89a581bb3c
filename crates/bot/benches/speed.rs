//! Times the move generator, the net and the search on one core. Each time is the best of
//! several, so that a busy machine counts for little.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::Instant;

use common::stats::{mean, quantile};
use common::{game, tables};
use pyk_bot::{Effort, Level, judge};
use pyk_rules::{Choices, Rules};

fn main() {
    let [duel, _, _, four, _] = tables(Rules::CLASSIC);
    for (name, start) in [("Two colours", duel), ("Four colours", four)] {
        let easy_game = |seed| game(start, seed, |choices, seed| Level::Easy.choose(choices, seed));
        let pops = || (0..200).map(|seed| easy_game(black_box(seed)).count()).sum::<usize>();
        let speed = pops() as f64 / best_micros(50, pops);
        println!("{name}\n  Easy bots play {speed:.1} million pops a second");

        let games = (0..10).flat_map(|seed| game(start, seed, |c, s| Level::Master.choose(c, s)));
        let pops = games.map(|choice| choice.before().choices(choice.die()));
        let choices: Vec<Choices> = pops.filter(|choices| choices.len() > 1).collect();
        for effort in [Effort::Glance, Effort::Quick, Effort::Full] {
            let times: Vec<f64> = choices
                .iter()
                .map(|choices| best_micros(3, || judge(black_box(choices), effort)))
                .collect();
            let (mean, high) = (mean(&times), quantile(&times, 0.99));
            println!(
                "  judging a choice at {effort:?}: mean {mean:.1} µs, 99th percentile {high:.1} µs"
            );
        }
    }
}

fn best_micros<T>(runs: u32, work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64() * 1e6
    };
    (0..runs).map(time).fold(f64::MAX, f64::min)
}
