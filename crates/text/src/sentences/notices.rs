//! Notices to the player.

use pyk_client::Notice;
use pyk_game::MAX_POPS;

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

            // lobby
            Notice::BadName(_) => String::new(),
            // library

            // coach
        }
    }
}
