//! What happens without the player's doing. Every part of the client hears all of it.

use pyk_game::GameId;

use crate::effect::Ticket;
use crate::think::Answer;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Woke(Ticket),
    Answered(Ticket, Answer),
    /// The worker died and could not be started again. Asking anew makes another attempt.
    CannotThink(Ticket),
    /// The asset's text, if it could be had.
    Fetched(Ticket, Option<String>),
    /// Whether sharing or copying worked.
    Done(Ticket, bool),
    Lock(GameId, Lock),
    /// Another tab has changed this key of the store.
    Stored(String),
    /// The page is about to unload, or to be frozen for Back.
    Leaving,
    /// The browser has brought the page back as it was, or the store has been restored.
    Returned,
    /// A setting has changed, in this tab or another. The client sends this itself.
    SettingsChanged,
    /// Another screen or sheet is shown. The client sends this itself.
    Moved,
    /// This tab has stored or deleted a game. The client sends this itself.
    Shelved(GameId),
    /// This tab has begun a new game. The client sends this itself.
    Begun,
}

/// Who may play a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Held,
    Elsewhere,
    /// The browser has no locks, or blocks them with storage.
    Unsupported,
}
