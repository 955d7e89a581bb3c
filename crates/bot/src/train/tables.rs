//! The mix of seats and rules that the net learns on.

use fastrand::Rng;
use pyk_rules::Colour::{Blue, Green, Red, Yellow};
use pyk_rules::{Colour, Position, Preset, Rule, Rules};

/// The start of a game. The leaflet's game is the most played, so it gets most of the net.
pub(super) fn random_start(rng: &mut Rng) -> Position {
    let rules = match rng.u32(..100) {
        0..58 => Rules::LEAFLET,
        58..84 => Preset::ALL[rng.u32(1..Preset::ALL.len() as u32) as usize].rules(),
        _ => random_house_rules(rng),
    };
    // The net sees no colour, only seats, so turning the table adds nothing.
    let (colours, rules): (&[Colour], _) = match rng.u32(..100) {
        0..37 => (&Colour::ALL, rules),
        37..41 => (&Colour::ALL, rules.with(Rule::Teams)),
        41..51 => (&[Red, Blue, Yellow], rules),
        51..58 => (&[Red, Green], rules),
        _ => (&[Red, Yellow], rules),
    };
    let first = colours[rng.u32(..colours.len() as u32) as usize];
    Position::start(colours, first, rules).expect("every table above is valid")
}

fn random_house_rules(rng: &mut Rng) -> Rules {
    let house_rules = Rule::ALL.iter().filter(|&&rule| rule != Rule::Teams);
    house_rules.filter(|_| rng.u32(..4) == 0).fold(Rules::LEAFLET, |rules, &rule| rules.with(rule))
}
