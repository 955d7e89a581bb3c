//! Tells the second half of a double tap from a tap that was meant.

use pyk_game::Timestamp;

/// How long after a tap another in the same place is taken for its echo.
pub const GUARD_MS: u32 = 300;
/// How far a thumb strays between the halves of a double tap, in CSS pixels.
const STRAY: f64 = 24.0;

#[derive(Debug, Default)]
pub struct Taps {
    meant: Option<Tap>,
    latest: Option<Timestamp>,
    is_echo: bool,
}

#[derive(Debug)]
struct Tap {
    x: f64,
    y: f64,
    at: Timestamp,
}

impl Taps {
    /// An echo does not prolong the guard, so steady tapping still gets through.
    pub fn press(&mut self, x: f64, y: f64, now: Timestamp) {
        let is_near = self.meant.as_ref().is_some_and(|tap| (tap.x - x).hypot(tap.y - y) <= STRAY);
        self.is_echo = is_near && self.guard_left(now) > 0;
        self.latest = Some(now);
        if !self.is_echo {
            self.meant = Some(Tap { x, y, at: now });
        }
    }

    pub const fn is_echo(&self) -> bool {
        self.is_echo
    }

    /// For how many more milliseconds a press may be an echo.
    pub fn guard_left(&self, now: Timestamp) -> u32 {
        left_of(GUARD_MS, self.meant.as_ref().map(|tap| tap.at), now)
    }

    /// How long it is until nothing has been pressed for `millis`.
    pub fn until_calm(&self, millis: u32, now: Timestamp) -> u32 {
        left_of(millis, self.latest, now)
    }
}

/// A clock that was set back ends the wait.
fn left_of(millis: u32, since: Option<Timestamp>, now: Timestamp) -> u32 {
    let passed = since.and_then(|since| now.millis().checked_sub(since.millis()));
    passed.map_or(0, |passed| u64::from(millis).saturating_sub(passed) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn echoes<const N: usize>(presses: [(u64, f64); N]) -> [bool; N] {
        let mut taps = Taps::default();
        presses.map(|(millis, x)| {
            taps.press(x, 0.0, Timestamp::from_millis(millis).unwrap());
            taps.is_echo()
        })
    }

    #[test]
    fn only_a_quick_tap_in_the_same_place_is_an_echo() {
        assert_eq!(echoes([(0, 0.0), (140, 10.0)]), [false, true]);
        assert_eq!(echoes([(0, 0.0), (140, 60.0)]), [false, false]);
        assert_eq!(echoes([(0, 0.0), (300, 0.0)]), [false, false]);
        assert_eq!(echoes([(900, 0.0), (100, 0.0)]), [false, false]);
    }

    #[test]
    fn steady_tapping_is_not_locked_out() {
        assert_eq!(echoes([(0, 0.0), (200, 0.0), (400, 0.0)]), [false, true, false]);
    }
}
