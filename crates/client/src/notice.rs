//! What the player is told outside the game itself.

mod coach;
mod library;
mod lobby;

use pyk_game::{GameId, PracticeError, RecordError, SetupError};

pub use self::coach::*;
pub use self::library::*;
pub use self::lobby::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    NoSuchPage(String),
    NoSuchDate(String),
    NoSuchGame,
    BadPracticeLink(PracticeError),
    SaveUnreadable(GameId, RecordError),
    SettingNotSaved,
    LanguageMissing,
    CannotStart(SetupError),
    TooManyPops,
    /// Another tab has deleted the game on the table.
    DeletedElsewhere,
    /// The worker cannot be started, so the stronger bots and the coach are silent.
    CannotThink,
    Lobby(LobbyNotice),
    Library(LibraryNotice),
    Coach(CoachNotice),
}

/// What a notice's button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Hands over a save as it is.
    Download(GameId),
    /// Hands over the games that the store has refused.
    DownloadUnsaved,
    /// Takes these games out of the bin.
    Restore(Vec<GameId>),
    /// Asks once more for the chosen language.
    FetchLanguage,
}

impl Notice {
    /// A problem is an alert; anything else is a status.
    pub fn is_problem(&self) -> bool {
        match self {
            Self::Lobby(notice) => notice.is_problem(),
            Self::Library(notice) => notice.is_problem(),
            Self::Coach(notice) => notice.is_problem(),
            Self::NoSuchPage(_)
            | Self::NoSuchDate(_)
            | Self::NoSuchGame
            | Self::BadPracticeLink(_)
            | Self::SaveUnreadable(..)
            | Self::SettingNotSaved
            | Self::LanguageMissing
            | Self::CannotStart(_)
            | Self::TooManyPops
            | Self::DeletedElsewhere
            | Self::CannotThink => true,
        }
    }

    pub fn remedy(&self) -> Option<Remedy> {
        if let Self::SaveUnreadable(id, _) = self {
            Some(Remedy::Download(*id))
        } else if let Self::LanguageMissing = self {
            Some(Remedy::FetchLanguage)
        } else if let Self::Library(notice) = self {
            notice.remedy()
        } else {
            None
        }
    }
}

impl From<LobbyNotice> for Notice {
    fn from(notice: LobbyNotice) -> Self {
        Self::Lobby(notice)
    }
}

impl From<LibraryNotice> for Notice {
    fn from(notice: LibraryNotice) -> Self {
        Self::Library(notice)
    }
}

impl From<CoachNotice> for Notice {
    fn from(notice: CoachNotice) -> Self {
        Self::Coach(notice)
    }
}
