//! Keeping the table and the stored record the same, whichever of them changes.

use pyk_game::{Command, Merge, Refusal};
use pyk_rules::Colour;
use pyk_table::Refused;

use super::guard::Act;
use super::{Needs, Play};
use crate::data::games::{Games, Lock, Missing};
use crate::effect::Focus;
use crate::notice::Notice;
use crate::response::{Navigation, Response};
use crate::route::Screen;

/// What this tab may do with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The lock has been asked for, or given up.
    Claiming,
    Playing,
    /// Another tab plays it.
    Watching,
    /// Another tab has deleted it, and the player has yet to say whether to keep it.
    Deleted,
}

impl Access {
    fn to_current(games: &Games) -> Self {
        match (games.current_loss(), games.lock()) {
            (Some(_), _) => Self::Deleted,
            (None, None) => Self::Claiming,
            (None, Some(Lock::Elsewhere)) => Self::Watching,
            (None, Some(Lock::Held | Lock::Unsupported)) => Self::Playing,
        }
    }
}

impl Play {
    pub(super) fn is_playing(&self) -> bool {
        self.access == Access::Playing
    }

    /// Carries out a command and stores the game, before anything of it is shown. If it is refused,
    /// gives what there is to say.
    pub(super) fn commit(
        &mut self,
        command: Command,
        needs: &mut Needs,
    ) -> Result<(), Option<Notice>> {
        needs.games.refresh_current();
        if !needs.games.is_played_here() || needs.games.current() != Some(self.table.game()) {
            return Err(None);
        }
        self.clear_with_table(command, needs)?;
        self.table.play(command).map_err(|refused| {
            (refused == Refused::Game(Refusal::TooManyPops)).then_some(Notice::TooManyPops)
        })?;
        self.table.annotate(|game| {
            // Across devices the table says who sits where.
            if self.across.is_none() {
                needs.people.identify(game);
            }
            game.touch(needs.clock.now());
        });
        needs.games.save(self.table.game());
        Ok(())
    }

    /// Another tab, the menu or a seat's sheet may have changed the game, or who may play it.
    pub(super) fn follow_record(&mut self, needs: &mut Needs) -> Response {
        if let Some(Missing::Unreadable(error)) = needs.games.current_loss().cloned() {
            let notice = Notice::SaveUnreadable(self.table.game().id(), error);
            return self.move_beside_the_damage(needs.games).and(notice);
        }
        if let Some(record) = needs.games.current().filter(|&record| record != self.table.game()) {
            let is_reseated = record.seats() != self.table.game().seats();
            self.table.receive(record.clone());
            self.last_act = Act::Tap;
            if is_reseated {
                self.begin_phase();
                self.take_up_comforts(needs);
            }
        }
        let access = Access::to_current(needs.games);
        match std::mem::replace(&mut self.access, access) {
            before if before == access => Response::default(),
            _ if access == Access::Deleted => self.change_hands().and(Notice::DeletedElsewhere),
            Access::Deleted => self.change_hands().and(Response::without_notice()),
            Access::Claiming | Access::Playing | Access::Watching => self.change_hands(),
        }
    }

    fn change_hands(&mut self) -> Response {
        self.table.set_elsewhere(if self.is_playing() { &[] } else { &Colour::ALL });
        self.table.take_log();
        self.draw_afresh();
        Focus::Keep.into()
    }

    /// A save that cannot be read is never overwritten.
    fn move_beside_the_damage(&self, games: &mut Games) -> Response {
        let id = match games.merge(self.table.game()) {
            Merge::Known(id) => id,
            Merge::Add(game) | Merge::Extend(game) => {
                games.save(&game);
                game.id()
            }
        };
        Navigation::Replace(Screen::Game(id)).into()
    }
}
