//! What was answered on which day, and the streak that follows from it.
//!
//! No count is stored, only the days, so a wrong clock can hide a streak but never end it.

use pyk_game::Timestamp;
use pyk_puzzles::PUZZLES_A_DAY;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::world::Clock;

/// Followed by the day's number, counted from 1970-01-01.
pub(super) const DAY_KEYS: &str = "puzzles:day:";
/// A set that is under way at midnight stays in play until it has lain untouched for this long.
const GRACE_MS: u64 = 3 * 60 * 60 * 1000;
/// Every time zone's midnight falls on a quarter of an hour.
const QUARTER_HOUR: u64 = 15 * 60 * 1000;

/// For each of a day's puzzles, whether the first answer to it was right.
pub type Answers = [Option<bool>; PUZZLES_A_DAY];

/// Moments are milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Day {
    answers: Answers,
    /// When an unfinished set last got an answer in time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    touched: Option<u64>,
    /// Set if it was finished in time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept: Option<StreakDay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StreakDay {
    at: u64,
    /// When the next day was to end. Travel can skip a date, but leaves the player that long.
    until: u64,
}

impl Day {
    pub fn merge(self, other: Self) -> Self {
        let answers = std::array::from_fn(|place| self.answers[place].or(other.answers[place]));
        let kept = self.kept.or(other.kept);
        Self { answers, touched: self.touched.max(other.touched).filter(|_| kept.is_none()), kept }
    }
}

impl StreakDay {
    fn now(clock: &dyn Clock, day: i64) -> Self {
        let at = clock.now().millis();
        let quarters = (at / QUARTER_HOUR..).map(|quarter| quarter * QUARTER_HOUR);
        let mut moments = quarters.map_while(Timestamp::from_millis);
        let end = moments.find(|&moment| clock.day(moment) > day + 1);
        Self { at, until: end.map_or(at, Timestamp::millis) }
    }
}

pub(super) fn day_of_key(key: &str) -> Option<i64> {
    let day = key.strip_prefix(DAY_KEYS)?.parse::<i32>().ok()?.into();
    (key == day_key(day)).then_some(day)
}

fn day_key(day: i64) -> String {
    format!("{DAY_KEYS}{day}")
}

impl Progress {
    pub fn answers(&self, day: i64) -> Answers {
        self.day(day).answers
    }

    /// Today, unless yesterday's set was under way at midnight and can still be finished.
    pub fn day_in_play(&self) -> i64 {
        let today = self.clock.today();
        today - i64::from(self.is_under_way(today - 1))
    }

    /// Whether whatever was touched at this moment may still be finished after midnight.
    pub fn is_within_grace(&self, touched: u64) -> bool {
        self.clock.now().millis().checked_sub(touched).is_some_and(|passed| passed < GRACE_MS)
    }

    /// Adds the answers that `day` lacks. `opened` is when its set was opened, if on the day itself.
    ///
    /// A peep at a day to come leaves no trace, so that it can still be played when it comes.
    pub fn answer_daily(&mut self, day: i64, answers: Answers, opened: Option<u64>) {
        let today = self.clock.today();
        let is_in_time = day == today
            || self.is_under_way(day)
            || opened.is_some_and(|opened| self.is_within_grace(opened));
        let stored = self.day(day);
        let mut merged = stored.merge(Day { answers, ..Day::default() });
        if is_in_time && merged.kept.is_none() {
            match merged.answers.contains(&None) {
                true => merged.touched = Some(self.clock.now().millis()),
                false => {
                    (merged.touched, merged.kept) = (None, Some(StreakDay::now(&*self.clock, day)))
                }
            }
        }
        if merged != stored && (is_in_time || day < today) {
            self.store.write(&day_key(day), &merged);
            self.follow(&day_key(day));
        }
    }

    /// The longest run of days that can still go on. A day that only a fast clock has seen is none.
    pub fn streak(&self) -> u32 {
        let (today, now) = (self.clock.today(), self.clock.now().millis());
        let has_come = |&(day, kept): &(i64, StreakDay)| day <= today || kept.at <= now;
        let days: Vec<(i64, StreakDay)> = self.kept.iter().copied().filter(has_come).collect();
        let reaches = |&(day, kept): &(i64, StreakDay), later: i64, at: u64| {
            later <= day + 1 || (kept.at..kept.until).contains(&at)
        };
        let in_play = self.day_in_play();
        days.chunk_by(|earlier, &(later, kept)| reaches(earlier, later, kept.at))
            .filter(|run| run.last().is_some_and(|last| reaches(last, in_play, now)))
            .map(|run| run.len() as u32)
            .max()
            .unwrap_or(0)
    }

    /// Brings the kept days up to date with `key`, if it is a day's.
    pub(super) fn read_day(&mut self, key: &str) {
        let Some(day) = day_of_key(key) else { return };
        let from = self.kept.partition_point(|&(other, _)| other < day);
        if self.kept.get(from).is_some_and(|&(other, _)| other == day) {
            self.kept.remove(from);
        }
        if let Some(kept) = self.day(day).kept {
            self.kept.insert(from, (day, kept));
        }
    }

    fn is_under_way(&self, day: i64) -> bool {
        self.day(day).touched.is_some_and(|touched| self.is_within_grace(touched))
    }

    fn day(&self, day: i64) -> Day {
        self.store.read(&day_key(day)).unwrap_or_default()
    }
}
