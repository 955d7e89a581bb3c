//! Whether a person's tap counts.

use pyk_game::{DiceSource, Game, Pace, Phase};

use crate::context::Context;
use crate::taps::GUARD_MS;

/// The results wait for this much calm, so that taps which hurried the bots press nothing there.
const RESULTS_CALM_MS: u32 = 1000;

#[derive(Debug, Default)]
pub struct Gate {
    state: State,
    /// Whether the latest press began while the gate was open.
    is_press_good: bool,
    /// What closed the gate last.
    pub last_act: Act,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Closed,
    /// The phase is shown, but too fresh.
    Guarded,
    Open,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Act {
    #[default]
    SatDown,
    Key,
    TapOnDome,
    TapOnMove,
    OtherTap,
}

impl Gate {
    pub fn is_shown(&self) -> bool {
        self.state != State::Closed
    }

    pub fn is_open(&self) -> bool {
        self.state == State::Open
    }

    pub fn close(&mut self) {
        (self.state, self.is_press_good) = (State::Closed, false);
    }

    pub fn guard(&mut self) {
        (self.state, self.is_press_good) = (State::Guarded, false);
    }

    pub fn open(&mut self) {
        self.state = State::Open;
    }

    pub fn press(&mut self) {
        self.is_press_good = self.is_open();
        if self.last_act == Act::SatDown {
            self.last_act = Act::OtherTap;
        }
    }

    pub const fn is_press_good(&self) -> bool {
        self.is_press_good
    }

    /// How long the phase that `game` is in must be guarded, if it is shown now.
    pub fn guard_millis(&self, cx: &Context, game: &Game) -> u32 {
        let until_calm = |millis| cx.taps.until_calm(millis, cx.now());
        let has_dome = game.setup().dice != DiceSource::Real;
        match (game.phase(), self.last_act) {
            (Phase::Over(_), Act::SatDown) => until_calm(GUARD_MS),
            (Phase::Over(_), _) => until_calm(RESULTS_CALM_MS),
            (Phase::Move(_), _) if game.setup().pace != Pace::Instant => GUARD_MS,
            // Nothing that plays has come under the finger.
            (_, Act::Key) | (Phase::Move(_), Act::TapOnDome) => 0,
            (Phase::Pop(_), Act::TapOnMove) if has_dome => 0,
            _ => until_calm(GUARD_MS),
        }
    }
}
