//! A table across devices as it is shown: who sits where, and the one thing to say of it.

use pyk_game::{Game, Person, Seat, Seats};
use pyk_invite::{Place, RelayState, Standing, Trouble, View, Visitor, next_person};
use pyk_rules::Colour;

use crate::data::Data;
use crate::data::tables::Table;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gathering {
    /// With today's names. A held seat shows its person, even while a bot stands in.
    pub seats: Seats,
    pub chairs: Vec<(Colour, Chair)>,
    pub watchers: Vec<Person>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chair {
    Here,
    There,
    /// A bot plays for its person.
    StoodIn,
    Open,
    Bot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Connecting,
    Problem(Problem),
    /// A new device asks for the seat at this colour.
    TakeOverAsked(Visitor, Colour),
    /// The person at this colour asks this device to agree.
    UndoAsked(Colour),
    /// This device has asked for a seat.
    Asking,
    /// It has no seat, and one is open.
    Invited,
    Watching,
    /// A bot plays this colour of this device.
    StoodIn(Colour),
    Overdue(Colour),
    NotSent,
    /// An undo, the last round or a change of seat has yet to be granted.
    Asked,
    SeatOpen,
    Awaits(Colour),
    OwnTurn,
    /// The game is over, or bots finish it.
    AtRest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The worker cannot be had.
    CutOff,
    Relays {
        trouble: Trouble,
        has_unsent: bool,
    },
    Outdated,
    NotFound,
    Expired,
    Replaced,
    ShutOut,
    Ended,
    Damaged,
}

impl Gathering {
    pub fn is_full(&self) -> bool {
        !self.chairs.is_empty() && self.chairs.iter().all(|&(_, chair)| chair != Chair::Open)
    }

    pub fn of(table: &Table, data: &Data) -> Self {
        let view = table.view();
        let problem = if data.tables.is_cut_off() { Some(Problem::CutOff) } else { obstacle(view) };
        let Some(game) = table.game().filter(|_| view.standing != Standing::Looking) else {
            let status = problem.or(trouble(view)).map(Status::Problem).unwrap_or_default();
            return Self { status, ..Self::default() };
        };
        let mut seats = game.seats().clone();
        let mut chairs = Vec::new();
        for colour in seats.colours() {
            let place = &view.places[colour.index()];
            let chair = match place {
                Place::Nobody => Chair::Bot,
                Place::Open => Chair::Open,
                _ if !seats[colour].is_person() => Chair::StoodIn,
                Place::Here(_) => Chair::Here,
                Place::There(_) => Chair::There,
            };
            if let Place::Here(person) | Place::There(person) = place {
                seats[colour] = Seat::Person(person.clone());
            }
            chairs.push((colour, chair));
        }
        Self {
            seats: data.people.seats_today(&seats, game.created()),
            chairs,
            watchers: view.watchers.clone(),
            status: problem.map_or_else(|| status(view, game), Status::Problem),
        }
    }
}

/// What keeps this device from the table, whatever the network does.
const fn obstacle(view: &View) -> Option<Problem> {
    match view.standing {
        _ if view.is_outdated => Some(Problem::Outdated),
        Standing::NotFound => Some(Problem::NotFound),
        Standing::Expired => Some(Problem::Expired),
        Standing::Replaced => Some(Problem::Replaced),
        Standing::ShutOut => Some(Problem::ShutOut),
        Standing::Ended | Standing::Outgrown => Some(Problem::Ended),
        Standing::Failed => Some(Problem::Damaged),
        Standing::Looking | Standing::Watching | Standing::Asking | Standing::Seated => None,
    }
}

fn trouble(view: &View) -> Option<Problem> {
    let trouble = view.trouble().filter(|_| !view.relays.is_empty())?;
    Some(Problem::Relays { trouble, has_unsent: !view.is_sent })
}

/// What calls for a tap comes first.
fn status(view: &View, game: &Game) -> Status {
    let is_stood_in = |&colour: &Colour| {
        view.is_here(colour)
            && !game.seats()[colour].is_person()
            && game.can_change_seat(colour)
            && !view.seats_asked.contains(&colour)
    };
    let is_heard =
        |(_, state): &(_, RelayState)| matches!(state, RelayState::Answering | RelayState::Working);
    let has_asked =
        view.undo.is_some() || view.last_round_asked.is_some() || !view.seats_asked.is_empty();
    let next = next_person(game);
    let awaits_a_guest = next.is_some_and(|next| view.places[next.index()] == Place::Open);
    (view.take_over.as_ref().map(|asked| Status::TakeOverAsked(asked.visitor, asked.colour)))
        .or(view.undo_to_answer().map(Status::UndoAsked))
        .or(Colour::ALL.into_iter().find(is_stood_in).map(Status::StoodIn))
        .or(view.overdue.map(Status::Overdue))
        .or(trouble(view).map(Status::Problem))
        .unwrap_or(match next {
            _ if view.standing == Standing::Watching && view.has_open_seat() => Status::Invited,
            _ if view.standing == Standing::Watching => Status::Watching,
            _ if !view.is_sent => Status::NotSent,
            _ if view.standing == Standing::Asking => Status::Asking,
            _ if !view.relays.iter().any(is_heard) => Status::Connecting,
            _ if has_asked => Status::Asked,
            _ if view.is_gathering || awaits_a_guest => Status::SeatOpen,
            Some(next) if view.is_here(next) => Status::OwnTurn,
            Some(next) => Status::Awaits(next),
            None => Status::AtRest,
        })
}
