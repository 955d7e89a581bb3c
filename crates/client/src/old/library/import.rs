//! Taking in a file or a pasted text, a few games at a time.

use std::collections::VecDeque;

use pyk_game::{Game, ImportError, Imported, Kinship, Merge, RecordError};

use super::extras;
use super::slices::Slices;
use crate::context::Context;
use crate::news::News;
use crate::notice::LibraryNotice;
use crate::route::Sheet;
use crate::world::StoreFault;

/// What came of an import. Each game of the file is in exactly one count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub added: usize,
    pub extended: usize,
    pub known: usize,
    /// Kept beside a copy that went another way.
    pub diverged: usize,
    pub refused: usize,
    pub first_refusal: Option<RecordError>,
    /// Sound games that the store did not take.
    pub not_kept: usize,
    pub fault: Option<StoreFault>,
    /// Whether people, rules or puzzles came with the games, and if so whether they were kept.
    pub extras: Option<Result<(), StoreFault>>,
    /// How many of them cannot be read, are over a limit, or are here under another name.
    pub extras_left_out: usize,
}

#[derive(Debug, Default)]
pub struct Import {
    slices: Slices,
    /// A file that is picked while another is being read joins it.
    files: VecDeque<Imported>,
    intake: Intake,
}

impl Import {
    /// How many games are done, and of how many, while some are left.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let left: usize = self.files.iter().map(Imported::len).sum();
        let done = self.intake.kept() + self.intake.refused + self.intake.not_kept;
        (left > 0).then_some((done, done + left))
    }

    pub fn begin(&mut self, cx: &mut Context, file: Imported) {
        if !file.extras().is_empty() {
            let stored = extras::take_in(cx, file.extras(), &mut self.intake.extras_left_out);
            self.intake.extras = Some(self.intake.extras.unwrap_or(Ok(())).and(stored));
        }
        self.files.push_back(file);
        cx.notice = None;
        self.slices.ask_after(cx, 0);
    }

    /// Tells whether the import has now ended.
    pub fn hear(&mut self, cx: &mut Context, news: &News) -> bool {
        if !self.slices.is_due(news) {
            return false;
        }
        let has_ended = self.slices.run(cx, |cx| {
            let game = self.files.iter_mut().find_map(Imported::next);
            game.map(|game| self.intake.take(cx, game)).is_some()
        });
        if has_ended {
            std::mem::take(self).intake.report(cx);
        }
        has_ended
    }
}

impl Intake {
    /// How many of the games are on the shelf now.
    pub const fn kept(&self) -> usize {
        self.added + self.extended + self.known + self.diverged
    }

    fn take(&mut self, cx: &mut Context, game: Result<Game, RecordError>) {
        let (count, game) = match game.map(|game| cx.shelf.merge(game)) {
            Ok(Merge::Add(game)) if matches!(cx.shelf.kinship(&game), Kinship::Diverged(_)) => {
                (&mut self.diverged, game)
            }
            Ok(Merge::Add(game)) => (&mut self.added, game),
            Ok(Merge::Extend(game)) => (&mut self.extended, game),
            Ok(Merge::Known(_)) => return self.known += 1,
            Err(refusal) => {
                self.first_refusal.get_or_insert(refusal);
                return self.refused += 1;
            }
        };
        // After one refusal the store is not asked again: each attempt searches it for caches.
        self.fault = self.fault.or_else(|| cx.shelf.admit(&game).err());
        if self.fault.is_some() {
            return self.not_kept += 1;
        }
        *count += 1;
        cx.catalogue.note(game.id(), Some(Ok(game)));
    }

    fn report(self, cx: &mut Context) {
        let has_taken = self.kept() > 0 || self.extras == Some(Ok(()));
        if has_taken && cx.route.sheet == Some(Sheet::Import) {
            cx.close_sheet();
        }
        match &self.first_refusal {
            Some(refusal) if !has_taken && self.not_kept == 0 => {
                cx.tell(LibraryNotice::BadImport(ImportError::Record(refusal.clone())));
            }
            _ => cx.tell(LibraryNotice::Imported(self)),
        }
    }
}
