//! Mistakes that were not put right, which come back among the puzzles until they are.

use serde::{Deserialize, Serialize};

use super::notebook::{Entry, Notebook};
use super::riddle::Riddle;
use crate::context::Context;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Missed {
    riddle: Riddle,
    /// The day on which it was last missed.
    day: i64,
}

impl Entry for Missed {
    const KEYS: &str = "puzzles:missed:";

    fn merge(self, other: Self) -> Self {
        other
    }
}

impl Notebook<Missed> {
    /// Those not yet seen today, with the one that has waited longest first.
    pub fn due(&self, today: i64) -> Vec<Riddle> {
        let readable = self.iter().filter(|(name, missed)| *name == missed.riddle.name());
        let mut due: Vec<&Missed> = readable.map(|(_, missed)| missed).collect();
        due.retain(|missed| missed.day != today);
        due.sort_by_key(|missed| missed.day);
        due.into_iter().map(|missed| missed.riddle.clone()).collect()
    }

    /// A right answer on the very day that the solution was shown proves nothing.
    pub fn answer(&mut self, cx: &mut Context, riddle: &Riddle, is_right: bool) {
        let (name, day) = (riddle.name(), cx.today());
        if !is_right {
            self.add(cx, &name, Missed { riddle: riddle.clone(), day });
        } else if self.get(&name).is_some_and(|missed| missed.day != day) {
            self.remove(&cx.world.store, &name);
        }
    }
}
