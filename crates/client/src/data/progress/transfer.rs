//! The coach's part of Export all: an object that has each value under its key in the store.

use std::collections::BTreeMap;

use pyk_game::{GameId, MAX_FILE_GAMES, MAX_POPS};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::days::{DAY_KEYS, Day, day_of_key};
use super::missed::{MISSED_KEYS, Missed};
use super::{EXTRAS_KEY, Progress};
use crate::data::games::{AIDED_KEYS, AidedTurns};
use crate::data::judgements::forget_judgement;

type Entries = BTreeMap<String, Box<RawValue>>;

/// What a file holds more of than any device would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMuch {
    PuzzleDays,
    MissedMistakes,
    HintedGames,
}

impl TooMuch {
    pub const fn limit(self) -> usize {
        match self {
            Self::PuzzleDays => 5000,
            Self::MissedMistakes => 2000,
            Self::HintedGames => MAX_FILE_GAMES,
        }
    }
}

/// What became of one entry of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Known,
    Stored,
    Unreadable,
    NoRoom,
}

impl Progress {
    /// The puzzles, the missed mistakes and the aided turns of old records, if there are any, saved
    /// or not. The ladder and the ratings follow from the games.
    pub fn export(&self) -> Option<Box<RawValue>> {
        let mut all = Entries::new();
        self.gather::<Day>(DAY_KEYS, &mut all);
        self.gather::<u32>(EXTRAS_KEY, &mut all);
        self.gather::<Missed>(MISSED_KEYS, &mut all);
        self.gather::<AidedTurns>(AIDED_KEYS, &mut all);
        to_raw_value(&all).ok().filter(|_| !all.is_empty())
    }

    fn gather<T: Serialize + DeserializeOwned>(&self, prefix: &str, all: &mut Entries) {
        for (key, value) in self.entries::<T>(prefix) {
            all.extend(to_raw_value(&value).map(|value| (key, value)));
        }
    }

    /// Merges in what [`Progress::export`] gave, and tells how many entries were left out, being
    /// unreadable or finding no room. Of a part that is past a limit nothing is taken.
    pub fn import(&mut self, part: &RawValue) -> Result<usize, TooMuch> {
        let Ok(all) = serde_json::from_str::<Entries>(part.get()) else { return Ok(1) };
        for (prefix, too_much) in [
            (DAY_KEYS, TooMuch::PuzzleDays),
            (MISSED_KEYS, TooMuch::MissedMistakes),
            (AIDED_KEYS, TooMuch::HintedGames),
        ] {
            if all.keys().filter(|key| key.starts_with(prefix)).count() > too_much.limit() {
                return Err(too_much);
            }
        }
        let (mut left_out, mut has_room) = (0, true);
        for (key, value) in &all {
            let fate = self.take_in(key, value.get(), has_room).unwrap_or(Fate::Unreadable);
            // Each refusal costs a search of the whole storage.
            has_room &= fate != Fate::NoRoom;
            left_out += usize::from(matches!(fate, Fate::Unreadable | Fate::NoRoom));
        }
        self.reload();
        Ok(left_out)
    }

    fn take_in(&self, key: &str, json: &str, has_room: bool) -> Option<Fate> {
        if day_of_key(key).is_some() {
            return Some(self.merge(key, serde_json::from_str(json).ok()?, Day::merge, has_room));
        }
        if key == EXTRAS_KEY {
            return Some(self.merge(key, serde_json::from_str(json).ok()?, u32::max, has_room));
        }
        if let Some(id) = key.strip_prefix(AIDED_KEYS).and_then(GameId::parse) {
            let turns = serde_json::from_str(json).ok().filter(fit_a_game)?;
            let fate = self.merge(key, turns, all_aided, has_room);
            if fate == Fate::Stored {
                forget_judgement(&self.store, id);
            }
            return Some(fate);
        }
        let missed = serde_json::from_str::<Missed>(json).ok().filter(|it| it.key() == key)?;
        Some(self.merge(key, missed, Missed::merge, has_room))
    }

    fn merge<T>(&self, key: &str, theirs: T, join: fn(T, T) -> T, has_room: bool) -> Fate
    where
        T: Clone + PartialEq + Serialize + DeserializeOwned,
    {
        let ours: Option<T> = self.store.read(key);
        let merged = ours.iter().cloned().rfold(theirs, |theirs, ours| join(ours, theirs));
        if ours.as_ref() == Some(&merged) {
            Fate::Known
        } else if ours.is_none() && self.store.get(key).is_some() {
            self.store.write(key, &merged);
            Fate::Stored
        } else if has_room && self.store.write_if_room(key, &merged) {
            Fate::Stored
        } else {
            Fate::NoRoom
        }
    }
}

fn fit_a_game(aided: &AidedTurns) -> bool {
    !matches!(aided, AidedTurns::Turns(turns) if turns.last() > Some(&MAX_POPS))
}

fn all_aided(ours: AidedTurns, theirs: AidedTurns) -> AidedTurns {
    match (ours, theirs) {
        (AidedTurns::Turns(mut ours), AidedTurns::Turns(theirs)) => {
            ours.extend(theirs);
            AidedTurns::Turns(ours)
        }
        _ => AidedTurns::Untold,
    }
}
