//! What the page asks of the protocol.

use pyk_bot::Level;
use pyk_game::Person;
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::{Invitation, RelayAddress, Visitor};

/// Random bytes from the device's secure generator, never used twice.
pub type Seed = [u8; 32];

/// The page's own number for a table that it has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Channel(pub u32);

/// One message from the page.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Request {
    /// Connects to a table.
    Start(Channel, Start),
    /// Does something there.
    Order(Channel, Order),
    /// Disconnects. The table goes on.
    Stop(Channel),
    /// The page is shown again or the network is back, so every socket may be dead.
    Wake,
    /// The page is hidden, and may never run again.
    Hide,
}

/// The ways to come to a table.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Start {
    /// Lays a new table for a game. Its people stay on this device.
    Invite {
        /// The game, new or under way.
        record: String,
        /// The colours that are offered to other devices.
        open: Vec<Colour>,
        /// The device's relays. Without any, the defaults serve.
        relays: Vec<RelayAddress>,
        /// For the link's secret and the device's key.
        seed: Seed,
    },
    /// Looks at the table that a link leads to.
    Visit {
        /// What the link holds.
        invitation: Invitation,
        /// Who is shown as watching.
        person: Person,
        /// For the device's key.
        seed: Seed,
    },
    /// Comes back.
    Resume {
        /// The last [`Report::saved`](crate::Report::saved).
        saved: String,
        /// The link, if one was opened. A renewed one lets a watcher in again.
        invitation: Option<Invitation>,
    },
    /// Follows the table, and sends what the relays lack, but decides nothing for it. So another tab
    /// may be at the table meanwhile, and nothing that is reported need be stored.
    Peek {
        /// The last [`Report::saved`](crate::Report::saved).
        saved: String,
    },
}

/// What someone does at a table.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Order {
    /// The page has popped, moved or shown a hint. After [`Start::Resume`] this brings in the moves
    /// that were stored and never sent.
    Played {
        /// The game as it is now.
        record: String,
        /// The [`View::undos`](crate::View::undos) that it builds on, once there has been a report.
        /// A record that crosses an undo on its way would play the undone move again.
        undos: Option<u32>,
    },
    /// Takes the first open seat. A seated device takes one more.
    Join(Person),
    /// Someone at this device has a new name or face, or is a little one now or no longer.
    Introduce(Person),
    /// Asks for the seats of the device that holds this colour.
    TakeOver(Colour),
    /// Agrees to that, or declines.
    AnswerTakeOver(Visitor, bool),
    /// Changes a seat of this device, or one that no device holds.
    Seat(Colour, Sitter),
    /// Lets bots play for the device that has been awaited for a minute.
    StandIn,
    /// Asks to take back this device's last move, and all that followed.
    AskUndo,
    /// Agrees to the undo that is asked for, or declines.
    AnswerUndo(bool),
    /// Calls the last round, or cancels it.
    LastRound(bool),
    /// Races on for places.
    PlayOn,
    /// Begins this new game once the last is over. Everyone keeps their colour.
    Rematch(String),
    /// Allows hints and live chances for all, or forbids them. For the inviter.
    AllowHints(bool),
    /// Makes a new link, and shuts out all who are not seated. For the inviter.
    RenewLink(Seed),
    /// Shows a reaction on the other devices.
    React(Reaction),
    /// Ends the table for all. Each device keeps the game.
    End,
    /// Asks for the QR code of this text.
    DrawCode(String),
}

/// Who is to play a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Sitter {
    /// The person whose seat it is, in place of their stand-in.
    Owner,
    /// A bot. On an open seat this withdraws the offer.
    Bot(Level),
    /// Whoever joins next.
    Guest,
}

/// All that can be said at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Reaction {
    /// A laugh.
    Laugh,
    /// "Oh no".
    OhNo,
    /// Applause.
    Applause,
}

impl Reaction {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Laugh, Self::OhNo, Self::Applause];
}
