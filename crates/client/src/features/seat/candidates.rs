//! Who is offered for one seat.

use pyk_bot::Level;
use pyk_game::{Game, Seat, Seats};
use pyk_rules::Colour;

use crate::data::people::{Member, People};
use crate::data::settings::NextGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    /// Everyone who is remembered, and someone ready-made who sits nowhere else.
    pub people: Vec<Candidate>,
    /// From the weakest, and before a game also the empty seat.
    pub bots: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub seat: Seat,
    pub is_seated: bool,
    /// Another colour that this person has.
    pub elsewhere: Option<Colour>,
    /// Whether this is what the seat's kind stands for. For people it is the last who sat here.
    pub is_usual: bool,
}

impl Candidates {
    /// For a seat of `game`, or else of the `next`. Nothing, once the colour's race is over.
    pub(super) fn of(
        colour: Colour,
        game: Option<&Game>,
        next: &NextGame,
        people: &People,
    ) -> Option<Self> {
        let today = |seats: &Seats| {
            let seats =
                game.map_or(seats.clone(), |game| people.seats_today(seats, game.created()));
            people.present(&seats)
        };
        let (seats, regulars) = match game {
            Some(game) if !game.can_change_seat(colour) || has_fixed_seats(game) => return None,
            Some(game) => (today(game.seats()), today(&game.credited())),
            None => (today(&next.setup(people).seats), today(&next.regulars)),
        };
        let elsewhere = |seat: &Seat| {
            let is_theirs = |&other: &Colour| other != colour && seats[other] == *seat;
            Colour::ALL.into_iter().find(is_theirs).filter(|_| seat.is_person())
        };
        let mut others = seats.clone();
        others[colour] = Seat::Empty;
        let (next_person, ready_made) =
            (people.next_person(&others), people.next_ready_made(&others).seat());
        let returning = Some(&regulars[colour]).filter(|&seat| elsewhere(seat).is_none());
        let mut regular = [Some(&seats[colour]), returning].into_iter().flatten();
        let regular = regular.find(|seat| seat.is_person()).unwrap_or(&next_person);

        let mut offered: Vec<Seat> = people.all().map(Member::seat).collect();
        for seat in [regular, &ready_made] {
            if !offered.contains(seat) {
                offered.push(seat.clone());
            }
        }
        let bots = Level::ALL.iter().copied().map(Seat::Bot);
        let candidate = |seat: Seat| Candidate {
            is_seated: seat == seats[colour],
            elsewhere: elsewhere(&seat),
            is_usual: !seat.is_person() || seat == *regular,
            seat,
        };
        Some(Self {
            people: offered.into_iter().map(candidate).collect(),
            bots: bots.chain(game.is_none().then_some(Seat::Empty)).map(candidate).collect(),
        })
    }
}

/// A rung of the ladder is won against its own bot.
pub fn has_fixed_seats(game: &Game) -> bool {
    game.setup().series.is_some_and(|series| series.is_ladder())
}
