//! How long a game usually takes at the normal pace. The presets are looked up, so that the first
//! screen is whole at once; a family's own rules are simulated while it is shown.

pub mod simulation;

use pyk_bot::Level;
use pyk_game::{Seat, Setup};

use self::simulation::Simulation;
use crate::effect::Ticket;
use crate::response::Response;

/// Written by `cargo run --release -p pyk-client --example minutes`.
const TABLE: &str = include_str!("minutes/minutes.txt");
/// A few milliseconds of work, and then a pause in which taps are answered.
const GAMES_AT_A_TIME: usize = 5;
const PAUSE_MS: u32 = 10;

#[derive(Default)]
pub struct Minutes {
    /// By [`label`].
    simulated: Vec<(String, u64)>,
    running: Option<(Ticket, String, Simulation)>,
}

impl Minutes {
    pub fn of(&self, setup: &Setup) -> Option<u64> {
        let label = label(setup);
        let simulated = self.simulated.iter().find(|(other, _)| *other == label);
        simulated.map(|&(_, minutes)| minutes).or_else(|| listed(setup))
    }

    /// Works on the first of the `wanted` set-ups whose minutes are not known.
    pub fn work(&mut self, woken: Option<Ticket>, wanted: &[Setup]) -> Response {
        let mut response = Response::default();
        self.running.take_if(|(_, name, _)| wanted.iter().all(|setup| label(setup) != *name));
        if let Some((_, name, mut simulation)) = self.running.take_if(|run| Some(run.0) == woken) {
            match (0..GAMES_AT_A_TIME).find_map(|_| simulation.step()) {
                Some(minutes) => self.simulated.push((name, minutes)),
                None => self.running = Some((response.wake_after(PAUSE_MS), name, simulation)),
            }
        }
        if self.running.is_none() {
            let mut unknown = wanted.iter().filter(|setup| self.of(setup).is_none());
            let next = unknown.find_map(|setup| Some((label(setup), Simulation::new(setup)?)));
            self.running = next.map(|(name, next)| (response.wake_after(PAUSE_MS), name, next));
        }
        response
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
