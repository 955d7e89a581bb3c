//! What the protocol tells the page.

use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::{Channel, Reaction, View};

/// What has changed at a table.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Report {
    /// Which table.
    pub channel: Channel,
    /// How it stands.
    pub view: View,
    /// The table's record, if it has changed or the page has sent its own.
    pub record: Option<String>,
    /// How many [`Order::Played`](crate::Order::Played) have been dealt with. If the page has sent
    /// more, it is ahead of `record` and waits for the next.
    pub played: u32,
    /// What to store for [`Start::Resume`](crate::Start::Resume), if that has changed. It holds the
    /// link's secret and the device's key, so it belongs in no export.
    pub saved: Option<String>,
    /// What to tell once.
    pub news: Vec<News>,
}

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum News {
    /// Moves were taken back by agreement.
    TakenBack,
    /// Moves that were shown here gave way to a stand-in's, or to those of another device in the seat.
    Overruled,
    /// The person at this colour declined the undo.
    UndoDeclined(Colour),
    /// The take-over was declined.
    TakeOverDeclined,
    /// Someone else was quicker to the last seat.
    SeatTaken,
    /// The person at this colour reacts.
    Reaction(Colour, Reaction),
    /// The QR code that was asked for.
    Code(QrCode),
    /// A request changed nothing.
    Refused(Refusal),
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, thiserror::Error)]
pub enum Refusal {
    /// The record or the saved table is damaged, or from a newer version.
    #[error("the game or the saved table cannot be read")]
    Unreadable,
    /// The device has no seat, or would be left without one.
    #[error("that needs a seat at the table")]
    NoSeat,
    /// Only the inviter may.
    #[error("that is for the inviter to do")]
    NotInviter,
    /// It would not fit a message, or a QR code.
    #[error("that is too large")]
    TooLarge,
    /// The table has moved on, or has not come that far.
    #[error("that cannot be done now")]
    NotNow,
}

/// A QR code without its quiet zone.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct QrCode {
    /// The squares along a side.
    pub size: usize,
    /// An SVG path that fills the dark ones.
    pub path: String,
}
