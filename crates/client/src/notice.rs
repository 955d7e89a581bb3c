//! What the player is told outside the game itself.

use pyk_game::{GameId, Name, PersonId, PracticeError, RecordError};
use pyk_rules::InvalidPosition;

use crate::data::people::Objection;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    NoSuchPage(String),
    NoSuchDate(String),
    NoSuchGame,
    GameInBin(GameId),
    BadPracticeLink(PracticeError),
    SaveUnreadable(GameId, RecordError),
    LanguageMissing,
    TooManyPops,
    /// Another tab has deleted the game on the table.
    DeletedElsewhere,
    /// The worker cannot be started, so the stronger bots and the coach are silent.
    CannotThink,

    CannotStart(InvalidPosition),
    BadName(Objection),
    Removed(PersonId, Name),
    /// The games of the `double`, who has this `id`, have gone to the one who is `kept`.
    Merged {
        id: PersonId,
        double: Name,
        kept: Name,
    },
    TooManySeatChanges,

    // library
    /// The book of puzzles could not be fetched, or not be read.
    NoPuzzles,
    ResultCopied,
    /// The day's result, for the player to copy by hand.
    ResultNotCopied(String),
}

/// What a notice's button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Hands over a save as it is.
    Download(GameId),
    /// Hands over what the store has refused.
    DownloadUnsaved,
    /// Takes these games out of the bin.
    Restore(Vec<GameId>),
    FetchLanguage,
    /// Takes back the removal of a person.
    BringBack(PersonId),
    /// Takes back the merge of a person into another.
    Split(PersonId),
}

impl Notice {
    /// A problem is an alert; anything else is a status.
    #[allow(clippy::wildcard_enum_match_arm, reason = "it is safe to take a new notice for one")]
    pub fn is_problem(&self) -> bool {
        match self {
            Self::Removed(..) | Self::Merged { .. } => false,

            // library
            Self::ResultCopied => false,
            _ => true,
        }
    }

    #[allow(clippy::wildcard_enum_match_arm, reason = "few have one")]
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::SaveUnreadable(id, _) => Some(Remedy::Download(*id)),
            Self::GameInBin(id) => Some(Remedy::Restore(vec![*id])),
            Self::Removed(id, _) => Some(Remedy::BringBack(*id)),
            Self::Merged { id, .. } => Some(Remedy::Split(*id)),
            Self::LanguageMissing => Some(Remedy::FetchLanguage),
            _ => None,
        }
    }
}
