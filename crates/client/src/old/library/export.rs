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

/// The file of Export all.
#[derive(Debug)]
pub struct Backup {
    pub text: String,
    games: usize,
    /// Saves that cannot be opened would spoil the file. Each has its own button.
    pub left_out: usize,
}

impl Backup {
    /// If there is nothing to put in it, the player is told so.
    pub fn of(cx: &mut Context) -> Option<Self> {
        let (mut ids, extras) = (cx.shelf.ids(), extras::gather(cx));
        ids.sort_unstable();
        let records: Vec<String> = ids.iter().filter_map(|&id| sound_record(cx, id)).collect();
        if records.is_empty() && extras.is_empty() {
            cx.tell(LibraryNotice::NothingToExport);
            return None;
        }
        let games = records.len();
        Some(Self { text: export_with(&records, &extras), games, left_out: ids.len() - games })
    }

    pub const fn notice(&self) -> LibraryNotice {
        LibraryNotice::Exported { games: self.games, left_out: self.left_out }
    }

    pub fn download(self, cx: &mut Context) {
        cx.tell(self.notice());
        download(cx, MANY_GAMES, self.text);
    }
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
