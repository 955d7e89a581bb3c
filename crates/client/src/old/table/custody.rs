//! Which tab may change the game, and storing it without overwriting anyone.

use pyk_game::{Command, Game, Merge};

use super::Table;
use crate::context::Context;
use crate::effect::{Claim, Effect, Focus};
use crate::news::Lock;
use crate::notice::Notice;
use crate::route::Screen;
use crate::shelf::game_of_key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Custody {
    /// The lock has been asked for, or given up.
    Claiming,
    /// The lock is being taken from another tab, in order to play on for places.
    TakingOverToPlayOn,
    Playing(Lock),
    /// Another tab plays this game.
    Watching,
    /// Another tab has deleted it, and the player has yet to say whether to keep it.
    Deleted,
}

impl Table {
    pub(super) const fn is_playing(&self) -> bool {
        matches!(self.custody, Custody::Playing(_))
    }

    /// A page that unloads must let go too, since WebKit would let it claim the lock again.
    pub(super) fn let_go(&mut self, cx: &mut Context) {
        (self.custody, self.timer) = (Custody::Claiming, None);
        cx.emit(Effect::Release);
        cx.emit(Effect::StayAwake(false));
    }

    pub(super) fn note_lock(&mut self, cx: &mut Context, lock: Lock) {
        let custody = match lock {
            Lock::Held | Lock::Unsupported => Custody::Playing(lock),
            Lock::Elsewhere => Custody::Watching,
        };
        let is_to_play_on = self.custody == Custody::TakingOverToPlayOn;
        self.reload(cx, custody);
        if is_to_play_on && self.commit(cx, Command::PlayOn) {
            self.advance(cx);
        }
    }

    pub(super) fn note_write(&mut self, cx: &mut Context, key: &str) {
        if game_of_key(key) != Some(self.game.id()) {
            return;
        }
        match self.custody {
            Custody::Claiming | Custody::TakingOverToPlayOn => {}
            // Without locks, a write is the only sign that another tab plays this game.
            Custody::Playing(Lock::Unsupported) | Custody::Watching => {
                self.reload(cx, Custody::Watching);
            }
            Custody::Playing(_) => drop(self.is_as_stored(cx)),
            Custody::Deleted if cx.shelf.record(self.game.id()).is_some() => self.keep(cx),
            Custody::Deleted => {}
        }
    }

    /// Shows the game as it is stored.
    fn reload(&mut self, cx: &mut Context, custody: Custody) {
        let stored = cx.shelf.load(self.game.id());
        if stored.is_none() && self.game.has_person_popped() {
            return self.ask_to_keep(cx);
        }
        let game = stored.and_then(Result::ok).unwrap_or_else(|| self.game.clone());
        *self = Self::showing(game, custody);
        cx.emit(Effect::Focus(Focus::Keep));
        self.follow_settings(cx);
    }

    fn ask_to_keep(&mut self, cx: &mut Context) {
        *self = Self::showing(self.game.clone(), Custody::Deleted);
        cx.tell(Notice::DeletedElsewhere);
        cx.emit(Effect::Focus(Focus::Keep));
    }

    /// Takes up a game that another tab has deleted.
    pub(super) fn keep(&mut self, cx: &mut Context) {
        if cx.shelf.record(self.game.id()).is_none() {
            cx.save(&self.game);
        }
        (cx.notice, self.custody) = (None, Custody::Claiming);
        cx.emit(Effect::Claim(self.game.id(), Claim::Ask));
    }

    /// Whether the shelf holds this very game. If not, the table gives way to what it does hold.
    pub(super) fn is_as_stored(&mut self, cx: &mut Context) -> bool {
        let id = self.game.id();
        match cx.shelf.rival_of(&self.game) {
            // A game that nobody has begun gives way to the next, and is not missed.
            None if cx.shelf.record(id).is_some() || !self.game.has_person_popped() => return true,
            None => self.ask_to_keep(cx),
            Some(Ok(_)) => self.reload(cx, self.custody),
            Some(Err(error)) => {
                self.custody = Custody::Claiming;
                match cx.shelf.merge(self.game.clone()) {
                    Merge::Add(game) | Merge::Extend(game) => cx.begin(&game),
                    Merge::Known(other) => cx.go(Screen::Game(other)),
                }
                cx.tell(Notice::SaveUnreadable(id, error));
            }
        }
        false
    }

    /// Changes the game and stores it, if this tab may. Nothing of it has been shown yet.
    pub(super) fn alter<T, E>(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Game) -> Result<T, E>,
    ) -> Option<Result<T, E>> {
        if !self.is_playing() || !self.is_as_stored(cx) {
            return None;
        }
        Some(change(&mut self.game).inspect(|_| cx.save(&self.game)))
    }
}
