//! What the player is told outside the game itself.

mod import_report;
mod table_notice;

use pyk_game::{GameId, ImportError, Name, PersonId, PracticeError, RecordError};
use pyk_rules::InvalidPosition;

pub use self::import_report::ImportReport;
pub use self::table_notice::TableNotice;
use crate::data::people::Objection;
use crate::world::StoreFault;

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
    Table(TableNotice),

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

    Deleted(Vec<GameId>),
    NotDeleted(StoreFault),
    /// This many games are back from the bin.
    Restored(usize),
    StaysInBin(StoreFault),
    BinEmptied,
    NothingToExport,
    /// `left_out` saves cannot be opened.
    Exported {
        games: usize,
        left_out: usize,
    },
    Imported(Box<ImportReport>),
    BadImport(ImportError),
    FileUnreadable,
    BadLink(ImportError),
    /// What was pasted names a game on another device, and does not hold it.
    LocalAddress,
    /// A link holds an earlier moment of a game that is here.
    SentEarlier,
    SentLater,
    SentDiverged,
    Copied,
    CannotCopy,
    /// The podium's picture is downloaded.
    PictureSaved {
        is_link_copied: bool,
    },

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
    /// This notice in the place of `earlier`. One button brings back all that was deleted in a row.
    pub(crate) fn after(self, earlier: Option<Self>) -> Self {
        match (earlier, self) {
            (Some(Self::Deleted(earlier)), Self::Deleted(ids)) => {
                Self::Deleted([earlier, ids].concat())
            }
            (_, notice) => notice,
        }
    }

    /// Whether it tells of a moment in a game, and goes by itself.
    pub(crate) const fn is_fleeting(&self) -> bool {
        matches!(self, Self::Table(TableNotice::TakenBack | TableNotice::UndoDeclined))
    }

    /// A problem is an alert; anything else is a status.
    #[allow(clippy::wildcard_enum_match_arm, reason = "it is safe to take a new notice for one")]
    pub fn is_problem(&self) -> bool {
        match self {
            Self::Restored(games) => *games == 0,
            Self::Exported { left_out, .. } => *left_out > 0,
            Self::Table(notice) => notice.is_problem(),
            Self::PictureSaved { is_link_copied } => !is_link_copied,
            Self::Imported(report) => !report.is_whole(),
            Self::Deleted(_) | Self::BinEmptied | Self::Copied => false,
            Self::SentEarlier | Self::SentLater | Self::SentDiverged => false,
            Self::Removed(..) | Self::Merged { .. } => false,

            Self::ResultCopied => false,
            _ => true,
        }
    }

    #[allow(clippy::wildcard_enum_match_arm, reason = "few have one")]
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::SaveUnreadable(id, _) => Some(Remedy::Download(*id)),
            Self::GameInBin(id) => Some(Remedy::Restore(vec![*id])),
            Self::Deleted(ids) => Some(Remedy::Restore(ids.clone())),
            Self::Removed(id, _) => Some(Remedy::BringBack(*id)),
            Self::Merged { id, .. } => Some(Remedy::Split(*id)),
            Self::LanguageMissing => Some(Remedy::FetchLanguage),
            _ => None,
        }
    }
}
