//! Rules, a position and a move, a line each: whatever is read is written back alike.
#![no_main]

use pyk_rules::{Die, Move, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let mut line = || lines.next().unwrap_or_default();
    let rules: Rules = line().parse().unwrap_or_default();
    assert_eq!(rules.to_string().parse(), Ok(rules));
    let Ok(position) = Position::parse(line(), rules) else { return };
    let mv = line().parse().unwrap_or(Move::Pass);
    assert_eq!(mv.to_string().parse(), Ok(mv));

    let played = Die::ALL.into_iter().filter_map(|die| position.choices(die).find(mv).ok());
    for position in played.map(|choice| choice.after()).chain([position]) {
        assert_eq!(Position::parse(&position.to_string(), rules), Ok(position));
    }
});
