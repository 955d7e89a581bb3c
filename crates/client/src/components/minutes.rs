//! How long each preset takes at a table that talks.

use pyk_game::Setup;

/// Written by `cargo run --release -p pyk-client --example minutes`.
const TABLE: &str = include_str!("minutes.txt");

/// Nothing for a family's own rules, or for seats that make no game.
pub fn minutes(setup: &Setup) -> Option<u64> {
    let label = label(setup);
    TABLE.lines().find_map(|line| line.strip_prefix(&label))?.trim().parse().ok()
}

/// What set-ups of one length share: the rules, and how many people and bots play.
pub fn label(setup: &Setup) -> String {
    let people = setup.seats.people().len();
    format!("[{}] {people}+{}:", setup.rules, setup.seats.colours().len() - people)
}
