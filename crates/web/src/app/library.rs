//! Opening, listing, deleting, exporting and importing games.

use leptos::prelude::*;
use leptos::task::spawn_local;
use pyk_game::{Game, GameId, ImportError, RecordError, export, import};
use wasm_bindgen::JsValue;

use super::{App, Remedy};
use crate::model::catalogue::Catalogue;
use crate::model::route::{Screen, Sheet};
use crate::model::shelf::Intake;
use crate::model::statistics::accuracy_key;
use crate::model::store::Store;
use crate::platform::storage::LocalStore;
use crate::platform::{clock, files, history, page};
use crate::text::{problems, say};

impl App {
    /// A stored game. If there is none to be had, the player is told why.
    pub(super) fn open(self, id: GameId) -> Option<Game> {
        let game = self.shelf.read().load(id);
        match &game {
            None => self.report(say::NO_SUCH_GAME.with(&[]), None),
            Some(Err(error)) => self.report_unreadable(id, error),
            Some(Ok(_)) => {}
        }
        game?.ok()
    }

    pub(super) fn report_unreadable(self, id: GameId, error: &RecordError) {
        self.report(
            say::SAVE_UNREADABLE.with(&[&problems::record(error)]),
            Some(Remedy::Download(id)),
        );
    }

    /// Reads every game in the background, and mends the cache of recent ones.
    pub(super) fn read_catalogue(self) {
        let mut reading: Option<Catalogue> = None;
        clock::keep_doing(Box::new(move || {
            let shelf = self.shelf.read();
            let catalogue = reading.get_or_insert_with(|| Catalogue::of(&shelf));
            if clock::slice(&mut || catalogue.read_next(&shelf)) {
                return true;
            }
            catalogue.catch_up(&shelf);
            shelf.note_recent(&catalogue.recent());
            let is_quiet = self.screen.get() == Screen::Home && self.notice.read().is_none();
            if let Some((id, error)) = catalogue.unreadable.first().filter(|_| is_quiet) {
                self.report_unreadable(*id, error);
            }
            self.shelf.notify();
            self.catalogue.set(reading.take());
            false
        }));
    }

    /// Brings the lists up to date with a game that was played, stored or deleted.
    pub(super) fn recatalogue(self, id: GameId) {
        let shelf = self.shelf.read();
        if let Some(catalogue) = self.catalogue.write().as_mut() {
            catalogue.refresh(id, &shelf);
            shelf.note_recent(&catalogue.recent());
        }
        self.shelf.notify();
    }

    pub fn delete(self, id: GameId) {
        let Some(record) = self.shelf.read().record(id) else { return };
        LocalStore.remove(&accuracy_key(id));
        self.shelf.write().delete(id);
        self.recatalogue(id);
        let mut deleted = match self.notice.get().and_then(|notice| notice.remedy) {
            Some(Remedy::Restore(earlier)) => earlier,
            _ => Vec::new(),
        };
        deleted.push((id, record));
        let text = match deleted.len() {
            1 => say::DELETED.with(&[]),
            count => say::DELETED_SEVERAL.with(&[&count]),
        };
        self.inform(text, Some(Remedy::Restore(deleted)));
        page::keep_focus();
    }

    pub(super) fn restore(self, id: GameId, record: String) {
        // Another tab may have played on, and so stored a later copy.
        if self.shelf.read().record(id).is_none() {
            self.shelf.write().put(id, record);
        }
        self.recatalogue(id);
    }

    /// Downloads one game as its record, or several as one file.
    pub fn export(self, ids: &[GameId]) {
        let records: Vec<String> =
            ids.iter().filter_map(|&id| self.shelf.read().record(id)).collect();
        match (ids, &records[..]) {
            ([id], [record]) => files::download(&format!("pyk-{id}.json"), record),
            _ => files::download("pyk-games.json", &export(&records)),
        };
    }

    /// Saves that cannot be opened stay out, since they would spoil the file. Each has its own button.
    pub fn export_all(self) {
        let shelf = self.shelf.read();
        let mut ids = shelf.ids();
        ids.retain(|&id| shelf.load(id).is_some_and(|game| game.is_ok()));
        self.export(&ids);
    }

    pub fn export_unsaved(self) {
        self.export(&self.shelf.read().unsaved());
    }

    pub fn link_to(game: &Game) -> String {
        history::site() + &game.to_fragment()
    }

    pub fn share(self) {
        let Some(game) = self.current_game() else { return };
        let sharing = files::share(&Self::link_to(&game));
        spawn_local(async move {
            if !sharing.await {
                self.open_sheet(Sheet::Share);
            }
        });
    }

    pub fn copy_link(self, link: String) {
        spawn_local(async move {
            match files::copy(link).await {
                true => self.inform(say::LINK_COPIED.with(&[]), None),
                false => self.report(say::CANNOT_COPY.with(&[]), None),
            }
        });
    }

    /// Takes in the game of a link that was opened, and gives its id here.
    pub(super) fn import_link(self, link: &str) -> Result<GameId, String> {
        let bad_link = |cause: String| say::BAD_LINK.with(&[&cause]);
        let mut games =
            import(link.as_bytes()).map_err(|error| bad_link(problems::import(&error)))?;
        let mut intake = Intake::default();
        self.shelf.write().take_in(&mut games, &mut intake);
        let refusal = intake.first_refusal.map_or(ImportError::DamagedLink, ImportError::Record);
        let id = intake.last.ok_or_else(|| bad_link(problems::import(&refusal)))?;
        self.game_changed_elsewhere(id);
        Ok(id)
    }

    pub fn import_file(self, file: JsValue) {
        spawn_local(async move {
            match files::read(file).await {
                Some(bytes) => self.import(&bytes),
                None => self.report(say::BAD_IMPORT.with(&[&say::FILE_UNREADABLE.text()]), None),
            }
        });
    }

    /// Takes in a file or a pasted text, a few games at a time.
    pub fn import(self, bytes: &[u8]) {
        let mut games = match import(bytes) {
            Ok(games) => games,
            Err(error) => {
                return self.report(say::BAD_IMPORT.with(&[&problems::import(&error)]), None);
            }
        };
        let mut intake = Intake::default();
        self.inform(say::LOOKING.with(&[]), None);
        clock::keep_doing(Box::new(move || {
            let has_more =
                clock::slice(&mut || self.shelf.write().take_in(&mut games, &mut intake));
            if !has_more {
                self.finish_import(&intake);
            }
            has_more
        }));
    }

    fn finish_import(self, intake: &Intake) {
        self.read_catalogue();
        let tally = say::IMPORTED.with(&[&intake.added, &intake.extended, &intake.known]);
        let cause = intake.first_refusal.as_ref().map(problems::record);
        if intake.last.is_some() && self.sheet.get() == Some(Sheet::Import) {
            self.close_sheet();
        }
        match (cause, intake.last) {
            (None, _) => self.inform(tally, None),
            (Some(cause), None) => self.report(say::BAD_IMPORT.with(&[&cause]), None),
            (Some(cause), Some(_)) => {
                self.report(
                    format!("{tally} {}", say::SOME_REFUSED.with(&[&intake.refused, &cause])),
                    None,
                );
            }
        }
    }
}
