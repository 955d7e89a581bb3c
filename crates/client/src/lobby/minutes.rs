//! How long a game usually takes, looked up among simulated games.

use pyk_bot::Level;
use pyk_game::{Seat, Setup};

/// Written by `cargo run --release -p pyk-client --example minutes`.
const TABLE: &str = include_str!("minutes.txt");

/// In minutes at the normal pace, if such games were simulated: those of the presets were.
pub fn usual(setup: &Setup) -> Option<u32> {
    let label = label(setup);
    TABLE.lines().find_map(|line| line.strip_prefix(&label))?.trim().parse().ok()
}

/// What begins the line of a set-up. Gentle bots hardly capture, which shortens a game; the other
/// levels differ little.
pub fn label(setup: &Setup) -> String {
    let bots = || setup.seats.0.iter().filter(|seat| matches!(seat, Seat::Bot(_)));
    let are_gentle = bots().count() > 0 && bots().all(|bot| *bot == Seat::Bot(Level::Gentle));
    let level = if are_gentle { " gentle" } else { "" };
    format!("[{}] {}+{}{level}:", setup.rules, setup.seats.people().len(), bots().count())
}
