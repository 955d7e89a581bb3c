//! The position that a new game begins with.

use pyk_rules::Colour::{Red, Yellow};
use pyk_rules::Position;

#[test]
fn a_head_start_and_two_pegs_combine() {
    for (rules, steps) in [
        ("", "0,0,0,0"),
        ("headStart", "0,0,0,1"),
        ("twoPegs", "0,0,31,32"),
        ("headStart,twoPegs", "0,1,31,32"),
    ] {
        let start = Position::start(&[Red, Yellow], Yellow, rules.parse().unwrap()).unwrap();
        assert_eq!(start.to_string(), format!("{steps}/-/{steps}/- y"));
        assert_eq!(start.rules().to_string(), rules);
    }
}
