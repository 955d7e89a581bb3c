//! Games as files.

use pyk_game::{GameId, export, export_with};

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
    let records: Vec<_> = cx.catalogue.all().filter_map(|game| cx.shelf.record(game.id)).collect();
    let (extras, left_out) = (extras::gather(cx), cx.catalogue.unreadable().len());
    if records.is_empty() && extras.is_empty() {
        return cx.tell(LibraryNotice::NothingToExport);
    }
    download(cx, MANY_GAMES, export_with(&records, &extras));
    cx.tell(LibraryNotice::Exported { games: records.len(), left_out });
}

fn download(cx: &mut Context, name: &str, text: String) {
    cx.emit(Effect::Download { name: name.into(), text });
}
