//! What was answered on which day, and the streak that follows from it.
//!
//! No count is stored, only the days, so a wrong clock can hide a streak but never end it.

use pyk_game::Timestamp;
use pyk_puzzles::PUZZLES_A_DAY;
use serde::{Deserialize, Serialize};

use super::notebook::{Entry, Notebook};
use crate::context::Context;

/// Every time zone's midnight falls on a quarter of an hour.
const QUARTER_HOUR: u64 = 15 * 60 * 1000;

/// For each of a day's puzzles, whether the first answer to it was right.
pub type Answers = [Option<bool>; PUZZLES_A_DAY];

/// One day's puzzles, named by its number.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Day {
    pub answers: Answers,
    /// Set if all were answered on the day itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<Kept>,
}

/// Moments are milliseconds since 1970.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Kept {
    at: u64,
    /// When the next day was to end. Travel can skip a date, but leaves the player that long.
    until: u64,
}

impl Entry for Day {
    const KEYS: &str = "puzzles:day:";

    fn merge(self, other: Self) -> Self {
        let answers = std::array::from_fn(|place| self.answers[place].or(other.answers[place]));
        Self { answers, kept: self.kept.or(other.kept) }
    }
}

impl Kept {
    pub fn now(cx: &Context, day: i64) -> Self {
        let at = cx.now().millis();
        let quarters = (at / QUARTER_HOUR..).map(|quarter| quarter * QUARTER_HOUR);
        let mut moments = quarters.map_while(Timestamp::from_millis);
        let end = moments.find(|&moment| cx.world.clock.day(moment) > day + 1);
        Self { at, until: end.map_or(at, Timestamp::millis) }
    }
}

/// How many further puzzles have been answered.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Extras(pub u32);

impl Entry for Extras {
    const KEYS: &str = "puzzles:extras";

    fn merge(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

/// What the first screen shows of the puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Today {
    pub answers: Answers,
    pub streak: u32,
}

impl Today {
    pub fn answered(&self) -> usize {
        self.answers.iter().flatten().count()
    }
}

impl Notebook<Day> {
    pub fn answers(&self, day: i64) -> Answers {
        self.get(&day.to_string()).map(|day| day.answers).unwrap_or_default()
    }

    /// The longest run of days that can still go on.
    pub fn streak(&self, cx: &Context) -> u32 {
        let kept = self.iter().filter_map(|(name, day)| Some((name.parse().ok()?, day.kept?)));
        let mut days: Vec<(i64, Kept)> = kept.collect();
        days.sort_unstable_by_key(|&(day, _)| day);
        let reaches = |&(day, kept): &(i64, Kept), later: i64, at: u64| {
            later <= day.saturating_add(1) || (kept.at..kept.until).contains(&at)
        };
        let (today, now) = (cx.today(), cx.now().millis());
        days.chunk_by(|earlier, &(later, kept)| reaches(earlier, later, kept.at))
            .filter(|run| run.last().is_some_and(|last| reaches(last, today, now)))
            .map(|run| run.len() as u32)
            .max()
            .unwrap_or(0)
    }
}
