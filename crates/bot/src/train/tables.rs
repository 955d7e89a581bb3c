//! The mix of seats, rules and first positions that the net learns on.

use fastrand::Rng;
use pyk_rules::Colour::{Blue, Green, Red, Yellow};
use pyk_rules::{Colour, Position, Preset, Rule, Rules, Step};

use crate::leaning;

/// The presets after Classic, but Quick with all four pegs. Any change here changes the games of
/// the documented run.
const CUSTOMS: [Rules; 6] = [
    Preset::Trouble.rules(),
    Preset::Chinczyk.rules(),
    Preset::FinnishStudent.rules(),
    Rules::CLASSIC
        .with(Rule::MustMove)
        .with(Rule::EnterOnOne)
        .with(Rule::HeadStart)
        .with(Rule::GenerousFinish),
    Preset::German.rules(),
    Preset::Ludo.rules(),
];

/// The start of a game. Classic is the most played, so it gets most of the net.
pub(super) fn random_start(rng: &mut Rng) -> Position {
    let rules = match rng.u32(..100) {
        0..58 => Rules::CLASSIC,
        58..84 => CUSTOMS[rng.u32(..CUSTOMS.len() as u32) as usize],
        _ => random_house_rules(rng),
    };
    // The net sees no colour, only seats, so turning the table adds nothing.
    let (colours, rules): (&[Colour], _) = match rng.u32(..100) {
        0..48 => (&Colour::ALL, rules),
        48..55 => (&Colour::ALL, rules.with(Rule::Teams)),
        55..65 => (&[Red, Blue, Yellow], rules),
        65..72 => (&[Red, Green], rules),
        _ => (&[Red, Yellow], rules),
    };
    start(colours, rules, rng)
}

/// The opening, or in one game in eight scattered pegs: play alone hardly ever gets lopsided.
pub(super) fn start(colours: &[Colour], rules: Rules, rng: &mut Rng) -> Position {
    let first = colours[rng.u32(..colours.len() as u32) as usize];
    if rng.u32(..8) > 0 {
        return Position::start(colours, first, rules).expect("the table is valid");
    }
    loop {
        let pegs = Colour::ALL.map(|colour| colours.contains(&colour).then(|| scattered(rng)));
        match Position::new(pegs, first, 0, rules) {
            Ok(position) if position.winner().is_none() => return position,
            _ => {}
        }
    }
}

/// In one game in four of those where Master leans, one colour plays well and the others as Normal.
pub(super) fn random_expert(position: &Position, rng: &mut Rng) -> Option<Colour> {
    let seat = rng.u32(..position.colours().count() as u32) as usize;
    position.colours().nth(seat).filter(|_| leaning::applies(position) && rng.u32(..4) == 0)
}

/// Up to three pegs at home, and each of the others in the base or anywhere on the track.
fn scattered(rng: &mut Rng) -> [Step; 4] {
    let at_home = rng.u8(..4);
    let mut finish = [29, 30, 31, 32];
    rng.shuffle(&mut finish);
    [0, 1, 2, 3].map(|peg| {
        let away = if rng.bool() { 0 } else { rng.u8(1..=28) };
        let step = if peg < at_home { finish[usize::from(peg)] } else { away };
        Step::new(step).expect("the step is on the board")
    })
}

fn random_house_rules(rng: &mut Rng) -> Rules {
    // The start with two pegs home is one of the scattered positions already.
    let house_rules = Rule::ALL.iter().filter(|rule| !matches!(rule, Rule::Teams | Rule::TwoPegs));
    house_rules.filter(|_| rng.u32(..4) == 0).fold(Rules::CLASSIC, |rules, &rule| rules.with(rule))
}
