//! How long a game usually takes at the normal pace. The presets are looked up, so that the first
//! screen is whole at once; a family's own rules are simulated while it is shown.

use std::collections::HashMap;

use pyk_bot::Level;
use pyk_game::{Seat, Setup};

use super::simulation::Simulation;
use crate::context::Context;
use crate::effect::Ticket;
use crate::news::News;

/// Written by `cargo run --release -p pyk-client --example minutes`.
const TABLE: &str = include_str!("minutes.txt");
/// A few milliseconds of work, and then a pause in which taps are answered.
const GAMES_AT_A_TIME: usize = 5;
const PAUSE_MS: u32 = 10;

#[derive(Default)]
pub(super) struct Minutes {
    simulated: HashMap<String, u64>,
    running: Option<(Ticket, String, Simulation)>,
}

impl Minutes {
    pub fn of(&self, setup: &Setup) -> Option<u64> {
        listed(setup).or_else(|| self.simulated.get(&label(setup)).copied())
    }

    /// Works on the first of the `wanted` set-ups whose minutes are not known.
    pub fn work(&mut self, cx: &mut Context, news: &News, wanted: &[Setup]) {
        let is_wanted = |name: &String| wanted.iter().any(|setup| label(setup) == *name);
        self.running.take_if(|(_, name, _)| !is_wanted(name));
        let due = self.running.take_if(|(ticket, ..)| *news == News::Woke(*ticket));
        if let Some((_, name, mut simulation)) = due {
            match (0..GAMES_AT_A_TIME).find_map(|_| simulation.step()) {
                Some(minutes) => drop(self.simulated.insert(name, minutes)),
                None => self.running = Some((cx.wake_after(PAUSE_MS), name, simulation)),
            }
        }
        if self.running.is_none() {
            let mut unknown = wanted.iter().filter(|setup| self.of(setup).is_none());
            let next = unknown.find_map(|setup| Some((label(setup), Simulation::new(setup)?)));
            self.running = next.map(|(name, next)| (cx.wake_after(PAUSE_MS), name, next));
        }
    }
}

pub fn listed(setup: &Setup) -> Option<u64> {
    let label = label(setup);
    TABLE.lines().find_map(|line| line.strip_prefix(&label))?.trim().parse().ok()
}

/// What set-ups of one length share: the rules, the people and the bots. Of the levels only Gentle
/// is told apart, since it hardly captures.
pub fn label(setup: &Setup) -> String {
    let bots = || setup.seats.0.iter().filter(|seat| matches!(seat, Seat::Bot(_)));
    let are_gentle = bots().count() > 0 && bots().all(|bot| *bot == Seat::Bot(Level::Gentle));
    let level = if are_gentle { " gentle" } else { "" };
    format!("[{}] {}+{}{level}:", setup.rules, setup.seats.people().len(), bots().count())
}
