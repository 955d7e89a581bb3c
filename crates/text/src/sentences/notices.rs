//! Notices to the player.

use pyk_client::Notice;
use pyk_game::{MAX_POPS, MAX_SEAT_CHANGES};

use crate::{Text, quoted};

impl Text {
    /// What the player is told.
    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::NoSuchPage(page) => self.no_such_page(quoted(page)),
            Notice::NoSuchDate(date) => self.no_such_date(quoted(date)),
            Notice::NoSuchGame => self.no_such_game(),
            Notice::BadPracticeLink(error) => self.bad_link(self.practice_error(error)),
            Notice::SaveUnreadable(_, error) => self.save_unreadable(self.record_error(error)),
            Notice::GameInBin(_) => self.game_in_bin(),
            Notice::LanguageMissing => self.language_missing(),
            Notice::CannotStart(error) => self.cannot_start(self.invalid_position(error)),
            Notice::TooManyPops => self.cannot_go_on(self.too_many_pops(self.number(MAX_POPS))),
            Notice::DeletedElsewhere => self.deleted_elsewhere(),
            Notice::Table(notice) => self.table_notice(notice),
            Notice::CannotThink => self.cannot_think(),

            Notice::Deleted(ids) if ids.len() == 1 => self.deleted(),
            Notice::Deleted(ids) => self.deleted_several(ids.len()),
            Notice::NotDeleted(fault) => self.games_not_deleted(self.store_fault(*fault)),
            Notice::Restored(0) => self.games_not_restored(),
            Notice::Restored(games) => self.games_restored(*games),
            Notice::StaysInBin(fault) => self.games_stay_in_bin(self.store_fault(*fault)),
            Notice::BinEmptied => self.bin_is_empty(),
            Notice::NothingToExport => self.games_none_to_export(),
            Notice::Exported { games, left_out } => self.export_report(*games, *left_out),
            Notice::Imported(report) => self.import_report(report),
            Notice::BadImport(error) => self.bad_import(self.import_error(error)),
            Notice::FileUnreadable => self.bad_import(self.file_unreadable()),
            Notice::BadLink(error) => self.bad_link(self.import_error(error)),
            Notice::LocalAddress => self.import_local_address(),
            Notice::SentEarlier => self.link_earlier(),
            Notice::SentLater => self.link_later(),
            Notice::SentDiverged => self.link_diverged(),
            Notice::Copied => self.link_copied(),
            Notice::PictureSaved { is_link_copied: true } => self.picture_saved(),
            Notice::PictureSaved { is_link_copied: false } => self.picture_saved_alone(),
            Notice::CannotCopy => self.cannot_copy(),

            Notice::BadName(objection) => self.objection(objection),
            Notice::Removed(_, name) => self.people_removed(quoted(name.as_str())),
            Notice::Merged { double, kept, .. } => {
                self.people_merged(quoted(double.as_str()), quoted(kept.as_str()))
            }
            Notice::TooManySeatChanges => self.seat_too_many_changes(self.number(MAX_SEAT_CHANGES)),
            Notice::NoPuzzles => self.puzzles_missing(),
            Notice::ResultCopied => self.puzzles_copied(),
            Notice::ResultNotCopied(result) => self.puzzles_cannot_copy(result.as_str()),
        }
    }
}
