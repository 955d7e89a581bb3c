//! Measures the bots against the exact values of the red-against-yellow game.

#[path = "../tests/common/mod.rs"]
mod common;

use common::duel::{Solved, given_away};
use common::stats::{mean, mean_and_margin, quantile};
use pyk_bot::{Effort, Level, judge};

/// A full search for `chances` is slow, so it is asked about one choice in this many.
const SPACING: usize = 10;

fn main() {
    let solved = Solved::all();
    println!("{} choices. All figures are points of win chance.\n", solved.len());
    for level in [Level::Gentle, Level::Easy, Level::Normal, Level::Hard] {
        let mut rng = fastrand::Rng::with_seed(1);
        let games = given_away(&solved, |choices| level.choose(choices, rng.u64(..)).unwrap());
        let (loss, margin) = mean_and_margin(&games);
        println!("{level:?}\n  given away in a game    {loss:.3} ± {margin:.3}");
    }

    for effort in [Effort::Glance, Effort::Quick, Effort::Full] {
        let games = given_away(&solved, |choices| judge(choices, effort)[0].choice);
        let (loss, margin) = mean_and_margin(&games);
        println!("{effort:?}\n  given away in a game    {loss:.3} ± {margin:.3}");
        let asked = solved.iter().step_by(if effort == Effort::Full { SPACING } else { 1 });
        describe("error of chances", asked.flat_map(|line| line.chance_errors(effort)));
        describe(
            "error of a move's cost",
            solved.iter().flat_map(|line| cost_errors(line, effort)),
        );
    }
}

/// For each move but the favourite, how far off `judge` is about the gap between the two.
fn cost_errors(line: &Solved, effort: Effort) -> Vec<f64> {
    let judged = judge(&line.choices, effort);
    let errors = judged.iter().map(|judged| {
        100.0 * f64::from(judged.chances[judged.choice.colour()]) - line.points(&judged.choice)
    });
    let errors: Vec<f64> = errors.collect();
    errors[1..].iter().map(|error| (error - errors[0]).abs()).collect()
}

fn describe(name: &str, errors: impl Iterator<Item = f64>) {
    let errors: Vec<f64> = errors.collect();
    let [high, worst] = [0.99, 1.0].map(|share| quantile(&errors, share));
    println!("  {name:<24}mean {:.3}, 99th percentile {high:.2}, worst {worst:.2}", mean(&errors));
}
