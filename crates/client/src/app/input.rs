//! Everything that can reach the app.

use pyk_game::GameId;
use pyk_invite::Report;

use super::pages::PageInput;
use crate::data::games::Lock;
use crate::data::store::HeldChange;
use crate::effect::{Reply, Ticket};
use crate::language::Language;
use crate::notice::Remedy;
use crate::route::{Screen, Sheet};

#[derive(Clone, Debug)]
pub enum Input {
    /// The address at the start, or after Back, Forward or a link.
    Address {
        fragment: String,
        is_over_its_screen: bool,
    },
    Go(Screen),
    Open(Sheet),
    CloseSheet,
    /// Closes the notice.
    Dismiss,
    /// The button of a notice.
    Remedy(Remedy),
    /// For one feature. Each feature's own `Input` converts into this.
    Page(PageInput),
    Reply(Ticket, Reply),
    Lock(GameId, Lock),
    /// From the worker of play across devices. Without a report it has died, or cannot be started.
    Live(Option<Box<Report>>),
    /// Another tab has changed this key of the store.
    Stored(String),
    /// Another tab has made a change that the storage does not show.
    Held(HeldChange),
    /// The page is about to unload, or to be frozen for Back.
    Leaving,
    /// Anything may have changed in the store: the page was frozen, or the mirror has mended it.
    Returned,
    /// The chosen language could not be had, and this one is in use.
    LanguageMissing(Language),
    /// Time has passed, and it may be another day.
    Tick,
}

impl From<Screen> for Input {
    fn from(screen: Screen) -> Self {
        Self::Go(screen)
    }
}

impl From<Sheet> for Input {
    fn from(sheet: Sheet) -> Self {
        Self::Open(sheet)
    }
}

impl From<Remedy> for Input {
    fn from(remedy: Remedy) -> Self {
        Self::Remedy(remedy)
    }
}

impl From<PageInput> for Input {
    fn from(input: PageInput) -> Self {
        Self::Page(input)
    }
}
