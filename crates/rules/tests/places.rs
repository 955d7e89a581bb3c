//! Playing on for places.

use pyk_rules::Position;

fn play_on(text: &str, rules: &str) -> Option<String> {
    let next = Position::parse(text, rules.parse().unwrap()).unwrap().play_on()?;
    assert_eq!(next.rules().to_string(), rules);
    Some(next.to_string())
}

#[test]
fn the_winner_leaves_and_the_next_colour_pops() {
    for (won, rules, next) in [
        ("29,30,31,32/0,0,0,9/0,0,3,30/- r", "", "-/0,0,0,9/0,0,3,30/- b"),
        ("0,0,0,4/0,0,0,9/29,30,31,32/- y", "mustMove", "0,0,0,4/0,0,0,9/-/- r"),
    ] {
        assert_eq!(play_on(won, rules).as_deref(), Some(next));
    }
}

#[test]
fn nobody_plays_on_before_a_win_alone_or_with_two_sets() {
    assert_eq!(play_on("28,30,31,32/0,0,0,9/0,0,3,30/- r", ""), None);
    assert_eq!(play_on("29,30,31,32/0,0,0,9/-/- r", ""), None);
    assert_eq!(play_on("29,30,31,32/0,0,0,9/29,30,31,32/0,0,0,0 r", "teams"), None);
}
