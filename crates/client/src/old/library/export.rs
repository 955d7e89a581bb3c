//! Games as files.

use pyk_game::{GameId, export, export_with};
use serde::de::IgnoredAny;

use super::extras;
use crate::context::Context;
use crate::effect::Effect;
use crate::notice::LibraryNotice;

const MANY_GAMES: &str = "pyk-games.json";

/// Downloads one save as it is, readable or not, or several as one file.
pub fn some(cx: &mut Context, ids: &[GameId]) {
    let mut records: Vec<String> = ids.iter().filter_map(|&id| cx.shelf.record(id)).collect();
    match (ids, records.len()) {
        (_, 0) => cx.tell(LibraryNotice::NothingToExport),
        ([id], _) => download(cx, &format!("pyk-{id}.json"), records.remove(0)),
        _ => download(cx, MANY_GAMES, export(&records)),
    }
}

/// Saves that cannot be opened stay out, since they would spoil the file. Each has its own button.
pub fn all(cx: &mut Context) {
    let (mut ids, extras) = (cx.shelf.ids(), extras::gather(cx));
    ids.sort_unstable();
    let records: Vec<String> = ids.iter().filter_map(|&id| sound_record(cx, id)).collect();
    let left_out = ids.len() - records.len();
    if records.is_empty() && extras.is_empty() {
        return cx.tell(LibraryNotice::NothingToExport);
    }
    download(cx, MANY_GAMES, export_with(&records, &extras));
    cx.tell(LibraryNotice::Exported { games: records.len(), left_out });
}

/// A download must follow its tap at once, so a game that is yet to be read need only be JSON:
/// import then refuses it alone, if at all.
fn sound_record(cx: &Context, id: GameId) -> Option<String> {
    let record = cx.shelf.record(id).filter(|_| !cx.catalogue.unreadable().contains_key(&id))?;
    let is_json = || serde_json::from_str::<IgnoredAny>(&record).is_ok();
    (cx.catalogue.get(id).is_some() || is_json()).then_some(record)
}

fn download(cx: &mut Context, name: &str, text: String) {
    cx.emit(Effect::Download { name: name.into(), text });
}
