//! Mistakes that were not put right, which come back among the puzzles until they are.

use serde::{Deserialize, Serialize};

use super::{Exercise, Progress};
use crate::data::Change;

pub(super) const MISSED_KEYS: &str = "puzzles:missed:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Missed {
    #[serde(rename = "riddle")]
    exercise: Exercise,
    /// The day on which it was last missed.
    day: i64,
}

impl Missed {
    pub fn key(&self) -> String {
        format!("{MISSED_KEYS}{}", self.exercise.name())
    }

    pub fn merge(self, other: Self) -> Self {
        if other.day > self.day { other } else { self }
    }
}

impl Progress {
    /// Those not yet seen today, with the one that has waited longest first.
    pub fn mistakes_due(&self) -> Vec<Exercise> {
        let today = self.clock.today();
        let mut due: Vec<(String, Missed)> = Vec::new();
        for (key, missed) in self.entries::<Missed>(MISSED_KEYS) {
            if missed.day != today && key == missed.key() {
                let place = due.partition_point(|(other, it)| (it.day, other) < (missed.day, &key));
                due.insert(place, (key, missed));
            }
        }
        due.into_iter().map(|(_, missed)| missed.exercise).collect()
    }

    /// A right answer on the very day that the solution was shown proves nothing.
    pub fn answer_mistake(&mut self, exercise: &Exercise, is_right: bool) {
        let missed = Missed { exercise: exercise.clone(), day: self.clock.today() };
        let key = missed.key();
        if !is_right {
            self.store.write(&key, &missed);
        } else if self.store.read::<Missed>(&key).is_some_and(|before| before.day != missed.day) {
            self.store.remove(&key);
        }
        self.changes.note(Change::Progress);
    }
}
