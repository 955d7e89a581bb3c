//! How long what has just appeared must ignore taps.

use pyk_game::Pace;
use pyk_table::Awaited;

use super::{Awaiting, Needs, Play};
use crate::response::Response;
use crate::taps::GUARD_MS;

/// A slow double tap. Its second half must not play what has appeared in the place of the first.
const SLOW_ECHO_MS: u32 = 500;
/// So that taps which hurried the bots press nothing among the results.
const RESULTS_MS: u32 = 1000;

/// What a person did last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    SatDown,
    Key,
    TapOnDome,
    TapOnMove,
    Tap,
}

impl Play {
    /// For the phase that the game is in, if it is shown now. Further taps do not prolong it.
    pub(super) fn guard_millis(&self, needs: &Needs) -> u32 {
        let until_calm = |millis| needs.taps.until_calm(millis, needs.clock.now());
        let is_instant = self.comforts.pace == Pace::Instant;
        match (self.table.awaited(), self.last_act) {
            (Awaited::Move(_), _) if !is_instant => GUARD_MS,
            (_, Act::SatDown) => until_calm(GUARD_MS),
            (Awaited::Nothing, _) if until_calm(RESULTS_MS) > 0 => RESULTS_MS,
            (_, Act::Key) => 0,
            _ if !is_instant => until_calm(SLOW_ECHO_MS),
            // Nothing that plays has come under the finger, and whoever plays so wants no wait.
            (Awaited::Move(_), Act::TapOnDome) | (Awaited::Pop(_), Act::TapOnMove) => 0,
            _ => until_calm(GUARD_MS),
        }
    }

    pub(super) fn guard(&mut self, millis: u32) -> Response {
        let mut response = Response::default();
        self.picking.is_press_good = false;
        self.awaiting = match millis {
            0 => Awaiting::Person,
            _ => Awaiting::Calm(response.wake_after(millis)),
        };
        response
    }
}
