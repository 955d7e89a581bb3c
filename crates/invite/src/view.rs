//! A table as one device sees it.

use pyk_game::{Game, Person, PersonId, Seat};
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::RelayAddress;

/// All that there is to show of a table, beside its game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct View {
    /// What this device is to the table.
    pub standing: Standing,
    /// The fragment of the link to pass on.
    pub link: String,
    /// Who holds red, blue, yellow and green.
    pub places: [Place; 4],
    /// The inviter's colour.
    pub inviter: Option<Colour>,
    /// Whether this device plays the bots when no person is left in the race.
    pub keeps_the_bots: bool,
    /// Whether the game has yet to begin because a seat is open.
    pub is_gathering: bool,
    /// The colour of the device that has been awaited so long that a bot may stand in.
    pub overdue: Option<Colour>,
    /// Whether hints and live chances may be shown.
    pub allows_hints: bool,
    /// Whether this device has a move to ask back.
    pub can_ask_undo: bool,
    /// How many undos have been granted.
    pub undos: u32,
    /// The undo that awaits answers.
    pub undo: Option<UndoAsked>,
    /// The call for the last round, or its cancelling, that has yet to reach the device in play.
    pub last_round_asked: Option<bool>,
    /// The colours for which this device's change of seat has yet to reach the device in play.
    pub seats_asked: Vec<Colour>,
    /// The other people who have looked at the table without a seat.
    pub watchers: Vec<Person>,
    /// The take-over that awaits this device's answer.
    pub take_over: Option<TakeOver>,
    /// Whether a relay has accepted all that was done here.
    pub is_sent: bool,
    /// Whether a device at the table speaks a newer version than this one.
    pub is_outdated: bool,
    /// How each relay is doing.
    pub relays: Vec<(RelayAddress, RelayState)>,
}

/// What a device is to a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Standing {
    /// It waits for the relays' first answer.
    #[default]
    Looking,
    /// The relays know no such table. It may yet arrive.
    NotFound,
    /// They know none, and the link is older than they keep one.
    Expired,
    /// It looks on.
    Watching,
    /// It has asked for a seat, and waits for a seated device to agree.
    Asking,
    /// It plays.
    Seated,
    /// Another device has taken its seats over, and it looks on.
    Replaced,
    /// The link has been renewed without it.
    ShutOut,
    /// Someone has ended the table.
    Ended,
    /// The game has outgrown the messages, and goes on on one device.
    Outgrown,
    /// The table could not be laid or resumed. The news says why.
    Failed,
}

/// Who holds a colour. A bot in the game's seat of a held colour is a stand-in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Place {
    /// No device: a bot plays it, or nobody.
    #[default]
    Nobody,
    /// Whoever joins next.
    Open,
    /// Someone at this device.
    Here(Person),
    /// Someone at another.
    There(Person),
}

/// An undo that has been asked for.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct UndoAsked {
    /// Whose move would be played again.
    pub by: Colour,
    /// One colour of each device that has yet to agree.
    pub awaited: Vec<Colour>,
}

/// A device without a seat, by its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Visitor(pub [u8; 32]);

/// A new device that asks for the seats of an old one.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct TakeOver {
    /// Which device asks.
    pub visitor: Visitor,
    /// The old device's first colour.
    pub colour: Colour,
}

/// How a relay is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum RelayState {
    /// It is being tried.
    Connecting,
    /// It has answered, and has not been written to yet.
    Answering,
    /// It has accepted a message.
    Working,
    /// It is of no use at present.
    Failing(Trouble),
}

/// Why messages do not get through, from the cause that is least worth naming.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Trouble {
    /// No connection can be had.
    Unreachable,
    /// There is a connection, and no answer.
    Silent,
    /// The relay does not take these messages.
    Refusing,
    /// It takes only so many a minute.
    Limiting,
    /// It finds this device's clock wrong.
    Clock,
}

/// Who has an open seat in the record. With an id of their own, no device takes them for one of its people.
pub fn expected_guest(colour: Colour) -> Person {
    Person { id: Some(PersonId::new(u64::MAX - colour.index() as u64)), ..Person::default() }
}

/// The person whose device plays now: the one who is awaited, or else the next after the bots.
pub fn next_person(game: &Game) -> Option<Colour> {
    let awaited = game.phase().awaited()?;
    let mut in_order = (0..Colour::ALL.len()).map(|seats| awaited.clockwise(seats));
    in_order.find(|&colour| game.seats()[colour].is_person() && game.position().plays(colour))
}

impl View {
    /// Whether someone at this device holds `colour`.
    pub fn is_here(&self, colour: Colour) -> bool {
        matches!(self.places[colour.index()], Place::Here(_))
    }

    /// Whether a guest could sit down.
    pub fn has_open_seat(&self) -> bool {
        self.places.contains(&Place::Open)
    }

    /// Whose undo awaits this device's answer.
    pub fn undo_to_answer(&self) -> Option<Colour> {
        let undo = self.undo.as_ref()?;
        undo.awaited.iter().any(|&colour| self.is_here(colour)).then_some(undo.by)
    }

    /// The colours that this device must leave alone in `game`, which may be ahead of the last report.
    pub fn elsewhere(&self, game: &Game) -> Vec<Colour> {
        let may_play = self.standing == Standing::Seated && !self.is_gathering;
        let plays_bots = next_person(game).map_or(self.keeps_the_bots, |next| self.is_here(next));
        let is_played_here = |colour: Colour| match game.seats()[colour] {
            Seat::Person(_) => self.is_here(colour),
            Seat::Bot(_) | Seat::Empty => plays_bots,
        };
        Colour::ALL.into_iter().filter(|&colour| !(may_play && is_played_here(colour))).collect()
    }

    /// What to tell, if every relay is failing.
    pub fn trouble(&self) -> Option<Trouble> {
        self.relays.iter().try_fold(Trouble::Unreachable, |worst, (_, state)| match state {
            RelayState::Failing(trouble) => Some(worst.max(*trouble)),
            RelayState::Connecting | RelayState::Answering | RelayState::Working => None,
        })
    }
}
