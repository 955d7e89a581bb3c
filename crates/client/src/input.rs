//! Everything that can reach the client.

use crate::coach::CoachInput;
use crate::language::Language;
use crate::library::LibraryInput;
use crate::lobby::LobbyInput;
use crate::news::News;
use crate::notice::Remedy;
use crate::route::{Screen, Sheet};
use crate::safety::SafetyInput;
use crate::settings::Setting;
use crate::table::TableInput;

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
    Set(Setting),
    /// A finger or a mouse button goes down anywhere, at this place in CSS pixels.
    Press {
        x: f64,
        y: f64,
    },
    Dismiss,
    /// The button of a notice.
    Remedy(Remedy),
    Install,
    Update,
    Table(TableInput),
    Lobby(LobbyInput),
    Library(LibraryInput),
    Coach(CoachInput),
    Safety(SafetyInput),
    App(AppNews),
    News(News),
}

/// What the browser tells of the app itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppNews {
    ReadyOffline,
    UpdateWaits,
    /// Whether the browser now offers to install the app.
    Installable(bool),
    /// The file of the chosen language could not be had, and the page is in this one instead.
    LanguageMissing(Language),
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Input {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wraps!(
    Go(Screen),
    Open(Sheet),
    Set(Setting),
    Table(TableInput),
    Lobby(LobbyInput),
    Library(LibraryInput),
    Coach(CoachInput),
    Safety(SafetyInput),
    App(AppNews),
    News(News)
);
