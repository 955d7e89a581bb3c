//! How long a game usually takes, looked up among simulated games.

use pyk_bot::Level;
use pyk_game::{Pace, Seat, Setup};

/// Written by `cargo run --release -p pyk-client --example minutes`.
const TABLE: &str = include_str!("minutes.txt");

/// In minutes, if such games were simulated: those of the presets were.
pub fn usual(setup: &Setup) -> Option<u32> {
    let label = label(setup);
    let figures = TABLE.lines().find_map(|line| line.strip_prefix(&label))?;
    let column = Pace::ALL.iter().position(|&pace| pace == setup.pace)?;
    figures.split_whitespace().nth(column)?.parse().ok()
}

/// What begins the line of a set-up. Gentle bots hardly capture, which shortens a game; the other
/// levels differ little.
pub fn label(setup: &Setup) -> String {
    let bots = || setup.seats.0.iter().filter(|seat| matches!(seat, Seat::Bot(_)));
    let are_gentle = bots().count() > 0 && bots().all(|bot| *bot == Seat::Bot(Level::Gentle));
    let level = if are_gentle { " gentle" } else { "" };
    format!("[{}] {}+{}{level}:", setup.rules, setup.seats.people().len(), bots().count())
}
