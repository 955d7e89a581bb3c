//! The file of Export all, and what travels in it beside the games.

use std::collections::BTreeMap;

use pyk_game::{GameId, PersonId, Seat, export};
use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::Data;
use super::games::game_of_key;
use super::people::PeopleFile;
use super::progress::TooMuch;
use crate::world::StoreFault;

pub const MANY_GAMES_FILE: &str = "pyk-games.json";

/// The file of Export all.
#[derive(Debug)]
pub struct Backup {
    pub text: String,
    pub games: usize,
    /// The saves that cannot be opened, and would spoil the file.
    pub left_out: usize,
}

#[derive(Serialize)]
struct Parts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<PeopleFile<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coach: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    children: Vec<GameId>,
}

/// What came of a file's extras.
#[derive(Debug, Default)]
pub struct ExtrasTaken {
    /// How many cannot be read, are over a limit, or are here under another name.
    pub left_out: usize,
    pub too_much: Option<TooMuch>,
    /// Why some are not in the storage.
    pub fault: Option<StoreFault>,
    /// The file's games that were for small children, though their records cannot say so.
    pub children: Vec<GameId>,
    /// Who owns the device that the file is from, if it says.
    pub owner: Option<PersonId>,
}

/// Nothing, if there is nothing to put in the file. A download must follow its tap at once, so the
/// records go as they are stored, with all that the old ones among them need.
pub fn export_all(data: &Data) -> Option<Backup> {
    let (mut ids, catalogue) = (data.games.ids(), data.games.catalogue());
    ids.sort_unstable();
    // Import refuses a damaged record alone, provided that it is JSON.
    let is_sound = |id, record: &str| {
        catalogue.get(id).is_some()
            || (catalogue.unreadable().iter().all(|&(other, _)| other != id)
                && serde_json::from_str::<IgnoredAny>(record).is_ok())
    };
    let sound = |&id: &GameId| data.games.record(id).filter(|record| is_sound(id, record));
    let records: Vec<String> = ids.iter().filter_map(sound).collect();

    let mut children = data.games.old_games_for_children();
    children.retain(|&id| data.games.has_old_record(id));
    let parts = Parts { people: data.people.export(), coach: data.progress.export(), children };
    let extras = serde_json::to_string(&parts).ok().filter(|extras| extras != "{}");
    (!records.is_empty() || extras.is_some()).then(|| Backup {
        text: export(&records, extras.as_deref()),
        games: records.len(),
        left_out: ids.len() - records.len(),
    })
}

/// Merges the parts that this version knows into what the device has.
pub fn take_in(extras: &str, data: &mut Data) -> ExtrasTaken {
    let (mut children, mut too_much, mut owner) = (Vec::new(), None, None);
    let is_new = !has_owner_played(data);
    let left_out = take_parts(extras, &mut |name, part| match name {
        "people" => {
            let left_out;
            (left_out, owner) = data.people.import(part, is_new);
            left_out
        }
        "coach" => data.progress.import(part).map_err(|kind| too_much = Some(kind)).unwrap_or(0),
        "children" => serde_json::from_str(part.get()).map(|ids| children = ids).map_or(1, |()| 0),
        _ => 1,
    });
    let is_refused = data.store.unsaved().iter().any(|key| game_of_key(key).is_none());
    ExtrasTaken {
        left_out,
        too_much,
        fault: data.store.fault().filter(|_| is_refused),
        children,
        owner,
    }
}

/// Whether they have a result on this device.
fn has_owner_played(data: &Data) -> bool {
    let is_owner =
        |seat: &Seat| seat.person().and_then(|one| one.id) == Some(data.people.owner().id());
    let mut games = data.games.catalogue().counted();
    games.any(|game| game.won_at.is_some() && game.credited.0.iter().any(is_owner))
}

/// Hands each part of a JSON object to `take`, and adds up what that leaves out. Nothing is built
/// of a part that nobody knows.
pub(super) fn take_parts(object: &str, take: &mut dyn FnMut(&str, &RawValue) -> usize) -> usize {
    let Ok(parts) = serde_json::from_str::<BTreeMap<String, &RawValue>>(object) else { return 1 };
    parts.iter().map(|(name, part)| take(name, part)).sum()
}
