//! Measures how often Master beats Normal at each table and under each preset.

#[path = "../tests/common/mod.rs"]
mod common;

use common::matches::{Player, win_rate};
use common::tables;
use pyk_bot::Level;
use pyk_rules::{Position, Preset, Rules};

/// For the headline figure, and for the others. Each is a whole number of rounds of the seats.
const GAMES: [usize; 2] = [14_400, 576];

fn main() {
    let [opposite, neighbours, three, four, two_sets] = tables(Rules::CLASSIC);
    report("Four colours", four, GAMES[0]);
    for (name, start) in [
        ("Three colours", three),
        ("Opposite seats", opposite),
        ("Neighbours", neighbours),
        ("Teams", two_sets),
    ] {
        report(name, start, GAMES[1]);
    }
    for preset in &Preset::ALL[1..] {
        let [.., four, _] = tables(preset.rules());
        report(&format!("{preset:?}"), four, GAMES[1]);
    }
}

fn report(name: &str, start: Position, games: usize) {
    let [master, normal] = [Level::Master, Level::Normal].map(Player::Bot);
    let (rate, margin) = win_rate(start, master, normal, games);
    println!("{name:<16}{games:>6} games  {rate:.2}% ± {margin:.2}");
}
