use std::cmp::Ordering;

use pyk_rules::{Colour, Die, Effect};

use super::Report;
use crate::Game;

/// Less than a point is nothing to speak of, and may be shown as none.
pub(super) const NOTICEABLE: f32 = 0.01;
/// A captured peg needs a six to come out again, and has lost its steps too.
const SIXES_FOR_A_CAPTURE: usize = 2;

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

    /// Whether its sixes and captures do not plainly lean the same way. The luck then lay in when the
    /// pops came.
    pub fn is_by_timing(&self) -> bool {
        let good = self.sixes + SIXES_FOR_A_CAPTURE * self.captures;
        let usual = self.usual_sixes() + SIXES_FOR_A_CAPTURE * self.captured;
        self.leaning().is_ne() && (good.cmp(&usual) != self.leaning() || good.abs_diff(usual) < 2)
    }

    /// The sixes of a fair die in as many pops, to the nearest.
    pub const fn usual_sixes(&self) -> usize {
        (self.pops + 3) / 6
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_that_the_counts_do_not_show_is_put_down_to_timing() {
        let luck = |worth, sixes, captures| Luck { worth, pops: 72, sixes, captures, captured: 2 };
        assert!(luck(-0.3, 11, 3).is_by_timing() && luck(-0.3, 11, 2).is_by_timing());
        assert!(!luck(-0.3, 7, 2).is_by_timing() && !luck(0.3, 12, 4).is_by_timing());
        assert!(!luck(0.0, 20, 5).is_by_timing());
    }
}
