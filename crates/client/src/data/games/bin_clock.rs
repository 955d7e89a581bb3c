//! How long a game has waited in the bin, by a clock that may be wrong at any reading.

use std::fmt;

use pyk_game::Timestamp;

pub const BIN_DAYS: u64 = 30;
const DAY: i64 = 86_400_000;
const MONTH: i64 = BIN_DAYS as i64 * DAY;
/// The most that one reading is believed, forwards or backwards.
const LONGEST_STEP: i64 = 7 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    last_reading: Timestamp,
    /// In milliseconds, up to a month.
    waited: i64,
}

impl Wait {
    pub const fn begin(now: Timestamp) -> Self {
        Self { last_reading: now, waited: 0 }
    }

    /// A reading alone, as the first releases stored it, has nothing waited.
    pub fn parse(text: &str) -> Option<Self> {
        let (reading, waited) = text.split_once(' ').unwrap_or((text, "0"));
        let last_reading = Timestamp::from_millis(reading.parse().ok()?)?;
        Some(Self { last_reading, waited: waited.parse::<i64>().ok()?.clamp(0, MONTH) })
    }

    /// The wait as of `now`. It is over a day after an earlier reading found the month full.
    pub fn until(self, now: Timestamp) -> Option<Self> {
        let gap = now.millis() as i64 - self.last_reading.millis() as i64;
        if gap.abs() < DAY {
            return Some(self);
        }
        let waited = (self.waited + gap.clamp(-LONGEST_STEP, LONGEST_STEP)).clamp(0, MONTH);
        (self.waited < MONTH || gap < 0).then_some(Self { last_reading: now, waited })
    }

    pub fn days_left(self) -> u64 {
        (BIN_DAYS - (self.waited / DAY).unsigned_abs()).max(1)
    }

    /// When the game was deleted, as far as the readings tell.
    pub const fn began(self) -> i64 {
        self.last_reading.millis() as i64 - self.waited
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.last_reading.millis(), self.waited)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: i64) -> Timestamp {
        Timestamp::from_millis(((20_000 + number) * DAY).unsigned_abs()).unwrap()
    }

    /// The days left to a game that was deleted on day 0, after a reading on each of `days`.
    fn left_after(days: impl IntoIterator<Item = i64>) -> Option<u64> {
        let read = |wait: Wait, number| Wait::parse(&wait.until(day(number))?.to_string());
        days.into_iter().try_fold(Wait::begin(day(0)), read).map(Wait::days_left)
    }

    #[test]
    fn a_game_goes_a_day_after_its_month_was_found_full() {
        assert_eq!(
            [0, 1, 29, 30, 31].map(|last| left_after(0..=last)),
            [Some(30), Some(29), Some(1), Some(1), None]
        );
    }

    #[test]
    fn a_wrong_reading_counts_for_a_week_until_the_clock_is_put_right() {
        assert_eq!(left_after([365, 365, 365]), Some(23));
        assert_eq!(left_after([365, 0, 365, 0, 365, 0]), Some(30));
        assert_eq!(left_after([-365]), Some(30));
    }

    #[test]
    fn no_wrong_reading_ends_a_month_that_was_not_full() {
        assert_eq!(left_after((0..=29).chain([365, 365])), Some(1));
        assert_eq!(left_after((0..=29).chain([365, 29])), Some(7));
    }

    #[test]
    fn a_date_of_the_first_releases_is_a_reading_and_nonsense_is_none() {
        assert_eq!(Wait::parse(&day(0).millis().to_string()), Some(Wait::begin(day(0))));
        assert_eq!(["", "soon", "1 x", "-1 0"].map(Wait::parse), [None; 4]);
    }
}
