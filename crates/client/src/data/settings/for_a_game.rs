//! What holds for one game on this device alone, and so is no part of its record.

use pyk_game::{GameId, Pace};
use serde::{Deserialize, Serialize};

use super::{Choices, Settings};
use crate::data::Change;
use crate::data::people::Helpers;
use crate::data::store::Store;

/// Followed by the game's id.
pub(super) const KEYS: &str = "options:";

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Options {
    /// With the moment at which the device's pace had last been chosen.
    pace: Option<(Pace, u64)>,
    /// The helpers that its little ones do without.
    declined: Helpers,
}

/// What a record of format 1 or 2 says of the device.
#[derive(Deserialize)]
struct Recorded {
    pace: Pace,
    updated: u64,
}

fn key(id: GameId) -> String {
    format!("{KEYS}{id}")
}

impl Recorded {
    /// Its pace held until another was chosen.
    fn pace(record: &str, chosen: u64) -> Option<Pace> {
        let recorded: Self = serde_json::from_str(record).ok()?;
        (recorded.updated >= chosen).then_some(recorded.pace)
    }
}

/// Keeps the pace of an old record that is about to be rewritten without one.
pub fn keep_recorded_pace(store: &Store, id: GameId, record: &str) {
    if !record.contains("\"pace\"") {
        return;
    }
    let Choices { pace: usual, pace_chosen, .. } = Choices::read(store);
    if let Some(pace) = Recorded::pace(record, pace_chosen).filter(|&pace| pace != usual) {
        let options = store.read(&key(id)).unwrap_or_default();
        store.write(&key(id), &Options { pace: Some((pace, pace_chosen)), ..options });
    }
}

impl Settings {
    /// The pace of a game with this `record`: its own, unless another has been chosen since.
    pub fn pace_of(&self, id: GameId, record: Option<&str>) -> Pace {
        let own = self.options(id).pace.filter(|&(_, chosen)| chosen == self.pace_chosen);
        let recorded = || Recorded::pace(record?, self.pace_chosen);
        own.map(|(pace, _)| pace).or_else(recorded).unwrap_or(self.pace)
    }

    /// It holds in every game, also in those that had their own.
    pub fn choose_pace(&mut self, pace: Pace) {
        let chosen = self.clock.now().millis().max(self.pace_chosen.saturating_add(1));
        self.change(|choices| (choices.pace, choices.pace_chosen) = (pace, chosen));
    }

    pub fn give_own_pace(&mut self, id: GameId, pace: Option<Pace>) {
        if let Some(pace) = pace {
            self.set_options(
                id,
                Options { pace: Some((pace, self.pace_chosen)), ..self.options(id) },
            );
        }
    }

    /// Gives a rematch the own pace and the helpers of the game `before`, which has this `record`.
    pub(in crate::data) fn carry_over(&mut self, before: GameId, record: Option<&str>, id: GameId) {
        let pace = Some(self.pace_of(before, record)).filter(|&pace| pace != self.pace);
        let declined = self.declined_in(before);
        if pace.is_some() || declined != Helpers::default() {
            let pace = pace.map(|pace| (pace, self.pace_chosen));
            self.set_options(id, Options { pace, declined });
        }
    }

    pub(in crate::data) fn declined_in(&self, id: GameId) -> Helpers {
        self.options(id).declined
    }

    pub(in crate::data) fn decline_in(&mut self, id: GameId, declined: Helpers) {
        self.set_options(id, Options { declined, ..self.options(id) });
    }

    fn options(&self, id: GameId) -> Options {
        self.store.read(&key(id)).unwrap_or_default()
    }

    fn set_options(&mut self, id: GameId, options: Options) {
        self.store.write(&key(id), &options);
        self.changes.note(Change::Settings);
    }
}
