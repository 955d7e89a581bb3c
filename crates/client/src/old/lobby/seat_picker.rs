//! What the sheet of one seat offers.

use pyk_bot::Level;
use pyk_game::{Game, Seat};
use pyk_rules::Colour;

use super::Lobby;
use super::seating::{guest, present};
use crate::context::Context;
use crate::people::{Face, PersonId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatPicker {
    /// Everyone who is remembered, and a guest. Nobody, once the colour's race is over.
    pub people: Vec<Candidate>,
    /// From the weakest, and before a game also the empty seat.
    pub bots: Vec<Candidate>,
    /// The remembered person who sits here.
    pub seated: Option<PersonId>,
    /// Whether this is a game in which everyone has all the helpers.
    pub helps_children: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidate {
    pub seat: Seat,
    pub face: Face,
    pub is_seated: bool,
    /// Another colour that this person has.
    pub elsewhere: Option<Colour>,
    /// Whether this is what the seat's kind stands for. For people it is the last who sat here.
    pub is_usual: bool,
}

impl Lobby {
    /// For a seat of `game`, or else of the next game.
    pub fn seat_picker(&self, cx: &Context, game: Option<&Game>, colour: Colour) -> SeatPicker {
        if game.is_some_and(|game| !game.can_change_seat(colour)) {
            return SeatPicker::default();
        }
        let (seats, regulars) = match game {
            Some(game) => {
                let named = |seats| present(cx, &cx.people.named(seats, game.created()));
                (named(game.seats()), named(&game.credited()))
            }
            None => (self.setup(cx).seats, present(cx, &self.choices.regulars)),
        };
        let elsewhere = |seat: &Seat| {
            let is_theirs = |&other: &Colour| other != colour && seats[other] == *seat;
            Colour::ALL.into_iter().find(is_theirs).filter(|_| seat.name().is_some())
        };
        let returning = Some(&regulars[colour]).filter(|&seat| elsewhere(seat).is_none());
        let mut regular = [Some(&seats[colour]), returning].into_iter().flatten();
        let regular = regular.find(|seat| seat.is_person()).cloned().unwrap_or_else(guest);

        let mut people: Vec<Seat> = cx.people.all().map(|person| person.seat()).collect();
        let is_stranger = regular.name().is_some() && !people.contains(&regular);
        people.extend(is_stranger.then(|| regular.clone()).into_iter().chain([guest()]));
        let bots = Level::ALL.iter().copied().map(Seat::Bot);
        let candidate = |seat: Seat| Candidate {
            face: cx.people.face(&seat, colour),
            is_seated: seat == seats[colour],
            elsewhere: elsewhere(&seat),
            is_usual: !seat.is_person() || seat == regular,
            seat,
        };
        SeatPicker {
            people: people.into_iter().map(candidate).collect(),
            bots: bots.chain(game.is_none().then_some(Seat::Empty)).map(candidate).collect(),
            seated: cx.people.person(&seats[colour], cx.now()).map(|person| person.id()),
            helps_children: game.is_some_and(|game| cx.people.is_for_children(game.id())),
        }
    }
}
