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
            Notice::CannotThink => self.cannot_think(),

            Notice::BadName(objection) => self.objection(objection),
            Notice::Removed(_, name) => self.people_removed(quoted(name.as_str())),
            Notice::Merged { double, kept, .. } => {
                self.people_merged(quoted(double.as_str()), quoted(kept.as_str()))
            }
            Notice::TooManySeatChanges => self.seat_too_many_changes(self.number(MAX_SEAT_CHANGES)),
            // library
            Notice::NoPuzzles => self.puzzles_missing(),
            Notice::ResultCopied => self.puzzles_copied(),
            Notice::ResultNotCopied(result) => self.puzzles_cannot_copy(result.as_str()),
        }
    }
}
