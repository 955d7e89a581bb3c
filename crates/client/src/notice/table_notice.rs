use pyk_invite::{LinkError, Refusal};

use super::Notice;
use crate::response::Response;

/// What the player is told of play across devices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableNotice {
    BadLink(LinkError),
    /// The address names a table whose invitation this device has not seen.
    Unknown,
    TakenBack,
    Overruled,
    UndoDeclined,
    TakeOverDeclined,
    SeatTaken,
    SeatElsewhere,
    HintsOff,
    Refused(Refusal),
    Renewed,
    Ended,
    Outgrown,
    Left,
    /// This text is no relay's address.
    BadRelay(String),
    /// This page may not connect to that relay.
    ForbiddenRelay(String),
    TooManyRelays,
}

impl TableNotice {
    pub const fn is_problem(&self) -> bool {
        !matches!(self, Self::TakenBack | Self::UndoDeclined | Self::Renewed | Self::Left)
    }
}

impl From<TableNotice> for Response {
    fn from(notice: TableNotice) -> Self {
        Notice::Table(notice).into()
    }
}
