use std::cmp::Ordering;

use pyk_rules::{Colour, Die, Effect};

use super::Report;
use crate::Game;

/// Less than a point is nothing to speak of, and may be shown as none.
pub(super) const NOTICEABLE: f32 = 0.01;

/// How the dice treated a side in the race for the win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// What everyone's pops did to its chance, as in its [`Account`](super::Account).
    pub worth: f32,
    /// Its own pops.
    pub pops: usize,
    /// The sixes among them.
    pub sixes: usize,
    /// How many pegs it captured.
    pub captures: usize,
    /// How many of its own were captured.
    pub captured: usize,
}

impl Luck {
    /// The luck of the side of `colour` in the game that `report` is about.
    pub fn of(game: &Game, report: &Report, colour: Colour) -> Self {
        let worth = report.account(colour).luck;
        let mut luck = Self { worth, pops: 0, sixes: 0, captures: 0, captured: 0 };
        for choice in game.turns().iter().take(report.race_turns).map(|turn| turn.choice) {
            let prey = if let Effect::Capture(prey) = choice.effect() { Some(prey) } else { None };
            if report.allied(colour, choice.colour()) {
                luck.pops += 1;
                luck.sixes += usize::from(choice.die() == Die::SIX);
                luck.captures += usize::from(prey.is_some());
            }
            luck.captured += usize::from(prey.is_some_and(|prey| report.allied(colour, prey)));
        }
        luck
    }

    /// Whether the dice were against it, even or for it, just as its [`Story`](super::Story) has it.
    pub fn leaning(&self) -> Ordering {
        (self.worth >= NOTICEABLE).cmp(&(self.worth <= -NOTICEABLE))
    }

    /// The sixes of a fair die in as many pops, to the nearest.
    pub const fn usual_sixes(&self) -> usize {
        (self.pops + 3) / 6
    }
}
