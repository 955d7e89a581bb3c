//! All that lists, counts and moves the games on the shelf.

mod bin;
mod dice;
mod export;
mod extras;
mod family;
mod import;
mod links;
mod reading;
mod recount;
mod roster;
mod rows;
mod sharing;
mod shown;
mod slices;
mod statistics;

use pyk_game::{GameId, import};

use self::bin::Bin;
pub use self::bin::BinRow;
pub use self::dice::{DiceChart, DiceReport, Verdict};
pub(crate) use self::export::Backup;
pub use self::family::{Family, FamilyTable, Period, Rivalry};
use self::import::Import;
pub use self::import::Intake;
use self::reading::Reading;
pub use self::roster::{Places, Portrait, Who};
use self::rows::Lengths;
pub use self::rows::{GameRow, List, Lists, Mark, Page, Seated, UnreadableSave};
use self::sharing::Sharing;
use self::shown::Shown;
pub use self::statistics::{Figures, Statistics};
use crate::context::Context;
use crate::effect::{Effect, Focus};
use crate::news::News;
use crate::notice::{LibraryNotice, Remedy};
use crate::people::People;
use crate::route::{Screen, Sheet};
use crate::shelf::game_of_key;

#[derive(Clone, Debug)]
pub enum LibraryInput {
    /// Downloads the game's file.
    Export(GameId),
    ExportAll,
    /// Offers a link to the game on this screen.
    Share(GameId),
    CopyLink,
    /// The bytes of a file that was picked, if the browser could read it.
    ImportFile(Option<Vec<u8>>),
    Paste(String),
    Delete(GameId),
    /// Whether the player is being asked to confirm emptying the bin.
    AskToEmptyBin(bool),
    EmptyBin,
    ShowMore(List),
    ShowPeriod(Period),
}

pub struct Library {
    reading: Reading,
    import: Import,
    sharing: Sharing,
    bin: Option<Bin>,
    lengths: Lengths,
    shown: Shown,
}

impl Library {
    pub(crate) fn new(cx: &mut Context) -> Self {
        Self {
            reading: Reading::new(cx),
            import: Import::default(),
            sharing: Sharing::default(),
            bin: None,
            lengths: Lengths::default(),
            shown: Shown::default(),
        }
    }

    pub(crate) fn handle(&mut self, cx: &mut Context, input: LibraryInput) {
        match input {
            LibraryInput::Export(id) => export::some(cx, &[id]),
            LibraryInput::ExportAll => Backup::of(cx).into_iter().for_each(|all| all.download(cx)),
            LibraryInput::Share(id) => self.sharing.offer(cx, id),
            LibraryInput::CopyLink => self.sharing.copy(cx),
            LibraryInput::ImportFile(Some(bytes)) => self.take_in(cx, &bytes),
            LibraryInput::ImportFile(None) => cx.tell(LibraryNotice::FileUnreadable),
            LibraryInput::Paste(text) if links::open_pasted(cx, &text) => {}
            LibraryInput::Paste(text) => self.take_in(cx, text.as_bytes()),
            LibraryInput::Delete(id) => bin::delete(cx, id),
            LibraryInput::AskToEmptyBin(asks) => {
                self.shown.asks_to_empty_bin = asks;
                cx.emit(Effect::Focus(Focus::Home));
            }
            LibraryInput::EmptyBin => self.bin.iter_mut().for_each(|bin| bin.empty(cx)),
            LibraryInput::ShowMore(list) => {
                self.lengths.lengthen(list);
                self.list_games(cx);
                self.list_bin(cx);
                cx.emit(Effect::Focus(Focus::Keep));
            }
            LibraryInput::ShowPeriod(period) => self.shown.period = Some(period),
        }
    }

    fn take_in(&mut self, cx: &mut Context, bytes: &[u8]) {
        match import(bytes) {
            Ok(file) => self.import.begin(cx, file),
            Err(error) => cx.tell(LibraryNotice::BadImport(error)),
        }
    }

    pub(crate) fn hear(&mut self, cx: &mut Context, news: &News) {
        self.sharing.hear(cx, news);
        self.reading.hear(cx, news);
        // Another tab may write thousands of games, and each is soon read with the others.
        if matches!(news, News::Stored(key) if game_of_key(key).is_some()) {
            return;
        }
        if *news == News::Moved && self.shown.enter(cx) && !self.reading.is_done() {
            self.reading.read_some(cx);
        }
        let revision = cx.catalogue.revision();
        let has_imported = self.import.hear(cx, news);
        if self.import.progress().is_none() {
            self.reading.publish(cx);
        }
        self.keep_bin(cx, news, has_imported);
        self.shown.hear(cx, news);
        self.list_games(cx);
        // The lobby hears this next, and may then change names and faces: look again after it.
        let is_of_people = matches!(news, News::Stored(key) if People::has_key(key));
        if is_of_people || revision != cx.catalogue.revision() {
            cx.wake_after(0);
        }
    }

    /// Finding the bin's games searches the whole store, so it waits until the first list is up.
    fn keep_bin(&mut self, cx: &mut Context, news: &News, has_imported: bool) {
        let is_wanted = self.reading.is_dated() || cx.route.sheet == Some(Sheet::Bin);
        match &mut self.bin {
            Some(bin) if !has_imported && *news != News::Returned => bin.hear(cx, news),
            None if !is_wanted => {}
            Some(_) | None => self.bin = Some(Bin::open(cx)),
        }
        // Its rows are replayed, which is too much for every slice of other work.
        if !matches!(news, News::Woke(_)) {
            self.list_bin(cx);
        }
    }

    pub(crate) fn remedy(&mut self, cx: &mut Context, remedy: Remedy) {
        match remedy {
            Remedy::Download(id) => export::some(cx, &[id]),
            Remedy::DownloadUnsaved => export::some(cx, &cx.shelf.unsaved()),
            Remedy::Restore(ids) => bin::restore(cx, &ids),
            Remedy::FetchLanguage => cx.retry_language(),
        }
    }

    /// Takes in the game of a link that was opened, and gives the screen that shows it.
    pub(crate) fn open_link(&mut self, cx: &mut Context, link: &str) -> Option<Screen> {
        links::follow(cx, link)
    }
}
