//! Who sits where in the next game. A choice that is taken back leaves the seats as they were.

use pyk_bot::Level;
use pyk_game::{Game, Name, Seat, Seats, Series, Setup};
use pyk_rules::{Colour, Rule, Rules};

use super::Lobby;
use crate::context::Context;
use crate::people::People;
use crate::table::Table;

/// Choices for one colour in a row are alternatives, so each starts from the seats before the first.
pub struct LastSeating {
    colour: Colour,
    before: Seats,
    was_for_children: bool,
    after: (Seats, bool),
}

impl Lobby {
    /// The set-up as the first screen shows it.
    pub fn setup(&self, cx: &Context) -> Setup {
        let mut setup = cx.settings.setup.clone();
        setup.seats = present(cx, &setup.seats);
        if self.choices.for_children {
            setup.seats = gentle(setup.seats);
        }
        setup
    }

    pub(super) fn new_game(&self, cx: &Context) -> Setup {
        let (mut setup, wins) = (self.setup(cx), self.choices.wins_needed);
        setup.series = (wins > 1).then(|| Series::new(cx.world.dice.game_id(), wins, false));
        setup
    }

    pub(super) fn seat_for_next_game(&mut self, cx: &mut Context, colour: Colour, seat: Seat) {
        let now = (present(cx, &cx.settings.setup.seats), self.choices.for_children);
        let last =
            self.last_seating.take().filter(|last| last.colour == colour && last.after == now);
        let (before, was_for_children) = last.map_or(now, |l| (l.before, l.was_for_children));

        let shown = if was_for_children { gentle(before.clone()) } else { before.clone() };
        let ends_children = matches!(seat, Seat::Bot(level) if level != Level::Gentle);
        let mut seats = if ends_children { shown.clone() } else { before.clone() };
        if shown[colour] != seat {
            put(&mut seats, colour, seat, cx.settings.setup.rules.has(Rule::Teams));
        }
        let for_children = was_for_children && !ends_children;

        for colour in before.people() {
            self.choices.regulars[colour] = before[colour].clone();
        }
        for colour in seats.people() {
            self.choices.regulars[colour] = seats[colour].clone();
        }
        self.choices.for_children = for_children;
        let after = (seats.clone(), for_children);
        self.last_seating = Some(LastSeating { colour, before, was_for_children, after });
        cx.change_settings(|settings| settings.setup.seats = seats);
    }

    pub(super) fn set_two_sets(&mut self, cx: &mut Context, on: bool) {
        let (seats, rules) = (present(cx, &cx.settings.setup.seats), cx.settings.setup.rules);
        if rules.has(Rule::Teams) == on {
            return;
        }
        let before =
            std::mem::replace(&mut self.choices.before_two_sets, on.then(|| seats.clone()));
        let (seats, rules) = match before.map(|before| present(cx, &before)) {
            _ if on => (dealt(&seats), rules.with(Rule::Teams)),
            Some(before) => (gathered(&seats, &before), rules.without(Rule::Teams)),
            None => (without_doubles(seats), rules.without(Rule::Teams)),
        };
        self.last_seating = None;
        cx.change_settings(|settings| {
            (settings.setup.seats, settings.setup.rules) = (seats, rules)
        });
    }
}

/// The seats with today's names. A guest sits in for anyone who was removed.
pub fn present(cx: &Context, seats: &Seats) -> Seats {
    Seats(seats.0.each_ref().map(|seat| match cx.people.person(seat, cx.now()) {
        Some(person) if person.is_removed() => guest(),
        Some(person) => person.seat(),
        None if seat.is_person() && seat.name().is_none() => guest(),
        None => seat.clone(),
    }))
}

pub fn guest() -> Seat {
    Seat::Person(Name::default())
}

/// `seat` under a name that means the same person in `game`, or else the name that does not.
pub fn as_known_in(game: &Game, people: &People, seat: Seat) -> Result<Seat, Name> {
    let Some(person) = people.all().find(|person| person.seat() == seat) else { return Ok(seat) };
    let name = people.name_in(person.id(), game.created());
    name.map(Seat::Person).ok_or_else(|| person.name())
}

/// A rename at the table goes into the game's record too, and so into its file and its link.
pub fn record_new_names(cx: &mut Context, table: &mut Table) {
    let named = table.seats(cx);
    for colour in named.people() {
        let recorded = &table.game().seats()[colour];
        let seat = as_known_in(table.game(), &cx.people, named[colour].clone());
        if let Some(seat) = seat.ok().filter(|seat| seat.name() != recorded.name()) {
            table.change_seat(cx, colour, seat);
        }
    }
}

pub fn gentle(seats: Seats) -> Seats {
    Seats(seats.0.map(|seat| if let Seat::Bot(_) = seat { Seat::Bot(Level::Gentle) } else { seat }))
}

/// Someone who sits elsewhere changes places. With two sets, whoever takes the first of a player's
/// two colours takes both.
fn put(seats: &mut Seats, colour: Colour, seat: Seat, has_two_sets: bool) {
    let (partner, leaver) = (colour.opposite(), seats[colour].clone());
    let takes_both = has_two_sets && colour < partner && seats[partner] == leaver;
    for other in Colour::ALL.into_iter().filter(|&other| !has_two_sets || other != partner) {
        if seat.name().is_some() && seats[other] == seat {
            seats[other] = leaver.clone();
        }
    }
    if takes_both {
        seats[partner] = seat.clone();
    }
    seats[colour] = seat;
}

/// One or two people take two colours each. More stay where they sit, and bots fill the gaps.
fn dealt(seats: &Seats) -> Seats {
    let mut dealt = seats.0.clone();
    let people = seats.0.iter().filter(|seat| seat.is_person());
    if people.clone().count() <= 2 {
        let bots = seats.0.iter().filter(|seat| matches!(seat, Seat::Bot(_)));
        let mut players = people.chain(bots).cloned();
        let [one, other] = [players.next(), players.next()].map(Option::unwrap_or_default);
        dealt = [one.clone(), other.clone(), one, other];
    }
    Seats(dealt.map(|seat| if seat == Seat::Empty { Seat::Bot(Level::Normal) } else { seat }))
}

/// The seats from before two sets were dealt, and whoever has sat down since.
fn gathered(seats: &Seats, before: &Seats) -> Seats {
    let dealt = dealt(before);
    let is_new = |colour: Colour| {
        let is_second_set = colour > colour.opposite() && seats[colour] == seats[colour.opposite()];
        seats[colour] != dealt[colour] && !is_second_set
    };
    let mut gathered = before.clone();
    for colour in Colour::ALL.into_iter().filter(|&colour| is_new(colour)) {
        put(&mut gathered, colour, seats[colour].clone(), false);
    }
    gathered
}

/// Everyone keeps the first of their colours.
pub fn without_doubles(mut seats: Seats) -> Seats {
    for colour in Colour::ALL.into_iter().rev() {
        if seats[colour].name().is_some() && seats.0[..colour.index()].contains(&seats[colour]) {
            seats[colour] = Seat::Empty;
        }
    }
    seats
}

/// Whoever took a second colour gives it back to its `first` player, or to a bot if that one has
/// another by now.
pub fn without_stand_ins(mut seats: Seats, first: &Seats) -> Seats {
    for colour in Colour::ALL.into_iter().rev() {
        let has_another = |seat: &Seat| {
            let is_theirs = |other: Colour| other != colour && seats[other] == *seat;
            seat.name().is_some() && Colour::ALL.into_iter().any(is_theirs)
        };
        if seats[colour] != first[colour] && has_another(&seats[colour]) {
            let returning = Some(&first[colour]).filter(|seat| !has_another(seat));
            seats[colour] = returning.cloned().unwrap_or(Seat::Bot(Level::Normal));
        }
    }
    seats
}

/// The colour of the only person at the table, who may hold two sets.
pub fn lone_person(seats: &Seats, rules: Rules) -> Option<Colour> {
    let are_partners = |one: Colour, other| rules.has(Rule::Teams) && one.opposite() == other;
    match seats.people()[..] {
        [lone] => Some(lone),
        [one, other] if are_partners(one, other) && seats[one] == seats[other] => Some(one),
        _ => None,
    }
}
