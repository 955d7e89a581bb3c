//! The game on the screen, and which tab may change it.

use pyk_game::{Game, GameId};

use super::{Games, Missing};
use crate::data::Change;

/// Who may play a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Held,
    Elsewhere,
    /// The browser has no locks, or blocks them with storage.
    Unsupported,
}

pub(super) struct Current {
    /// As it was last stored.
    game: Game,
    /// What the store holds under its key. Comparing this saves replaying it.
    record: Option<String>,
    /// Set if that is no longer a game.
    loss: Option<Missing>,
    /// There is none while it is being asked for.
    lock: Option<Lock>,
}

impl Games {
    /// The game that the screen is about, as it was last stored.
    pub fn current(&self) -> Option<&Game> {
        self.current.as_ref().map(|current| &current.game)
    }

    /// What has become of its save, if that is gone or damaged.
    pub fn current_loss(&self) -> Option<&Missing> {
        self.current.as_ref()?.loss.as_ref()
    }

    pub fn lock(&self) -> Option<Lock> {
        self.current.as_ref()?.lock
    }

    /// Whether this tab may change the current game.
    pub fn is_played_here(&self) -> bool {
        matches!(self.lock(), Some(Lock::Held | Lock::Unsupported)) && self.current_loss().is_none()
    }

    /// Changes the current game and stores it, if this tab may.
    pub fn edit_current<E>(
        &mut self,
        edit: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> Option<Result<(), E>> {
        self.refresh_current();
        let mut game = self.current().filter(|_| self.is_played_here())?.clone();
        Some(edit(&mut game).map(|()| {
            game.touch(self.clock.now());
            self.save(&game);
        }))
    }

    /// Reads the current game again, and tells whether the store held anything else.
    pub fn refresh_current(&mut self) -> bool {
        let Some(id) = self.current().map(Game::id) else { return false };
        let record = self.record(id);
        let Some(mut current) = self.current.take_if(|current| current.record != record) else {
            return false;
        };
        current.loss = None;
        match record.as_ref().map(|record| self.replay(id, record)) {
            Some(Ok(game)) => current.game = game,
            Some(Err(error)) => current.loss = Some(Missing::Unreadable(error)),
            // A game that nobody has begun gives way to the next, and is not missed.
            None if !current.game.has_person_popped() && self.binned_record(id).is_none() => {}
            None => current.loss = Some(Missing::Absent),
        }
        self.current = Some(Current { record, ..current });
        self.changes.note(Change::CurrentGame);
        true
    }

    pub(crate) fn open(&mut self, id: Option<GameId>) {
        if let Some(Current { game, .. }) = self.current.take() {
            if self.trial.take_if(|trial| *trial == game.id()).is_some() && game.turns().is_empty()
            {
                self.drop_unplayed(&game);
            }
            self.read(game.id());
            self.publish();
        }
        self.current = id.and_then(|id| {
            let game = self.load(id)?.ok()?;
            Some(Current { game, record: self.record(id), loss: None, lock: None })
        });
    }

    pub(crate) fn note_lock(&mut self, id: GameId, lock: Option<Lock>) {
        if let Some(current) = self.current.as_mut().filter(|current| current.game.id() == id) {
            current.lock = lock;
            self.refresh_current();
            self.changes.note(Change::Lock);
        }
    }

    pub(super) fn follow_current(&mut self, id: GameId) {
        if self.current().is_some_and(|game| game.id() == id)
            && self.refresh_current()
            && self.lock() == Some(Lock::Unsupported)
        {
            // Without locks, a write is the only sign that another tab plays this game.
            self.note_lock(id, Some(Lock::Elsewhere));
        }
    }

    /// Tells whether `game` is the current one and has only been played on. Its summary can then
    /// wait until it is left, so that a pop costs no recount.
    pub(super) fn update_current(&mut self, game: &Game, record: String) -> bool {
        let Some(current) = self.current.as_mut().filter(|open| open.game.id() == game.id()) else {
            return false;
        };
        let result = |game: &Game| (game.placed(), game.is_over());
        let can_wait = current.record.is_some() && result(&current.game) == result(game);
        current.game.clone_from(game);
        (current.record, current.loss) = (Some(record), None);
        self.changes.note(Change::CurrentGame);
        can_wait
    }
}
