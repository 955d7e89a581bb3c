use pyk_game::{GameId, ImportError};

use super::Remedy;
use crate::library::Intake;
use crate::world::StoreFault;

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryNotice {
    Deleted(Vec<GameId>),
    /// This many games are back from the bin.
    Restored(usize),
    NotDeleted(StoreFault),
    StaysInBin(StoreFault),
    BinEmptied,
    NothingToExport,
    /// `left_out` saves cannot be opened.
    Exported {
        games: usize,
        left_out: usize,
    },
    Imported(Intake),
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
}

impl LibraryNotice {
    pub(super) fn is_problem(&self) -> bool {
        match self {
            Self::Restored(games) => *games == 0,
            Self::Exported { left_out, .. } => *left_out > 0,
            Self::Imported(intake) => {
                intake.refused + intake.not_kept + intake.extras_left_out > 0
                    || matches!(intake.extras, Some(Err(_)))
            }
            Self::NothingToExport
            | Self::NotDeleted(_)
            | Self::StaysInBin(_)
            | Self::BadImport(_)
            | Self::FileUnreadable
            | Self::BadLink(_)
            | Self::LocalAddress
            | Self::CannotCopy => true,
            Self::Deleted(_)
            | Self::BinEmptied
            | Self::SentEarlier
            | Self::SentLater
            | Self::SentDiverged
            | Self::Copied => false,
        }
    }

    pub(super) fn remedy(&self) -> Option<Remedy> {
        let Self::Deleted(ids) = self else { return None };
        Some(Remedy::Restore(ids.clone()))
    }
}
