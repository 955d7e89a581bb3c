//! Who sits where in the next game. A choice that is taken back leaves the seats as they were.

use pyk_bot::Level;
use pyk_game::{Seat, Seats, Setup};
use pyk_rules::{Colour, Rule, Rules};

use super::people::People;
use super::settings::NextGame;

/// Choices for one colour in a row are alternatives, so each starts from the seats before the first.
#[derive(Debug)]
pub struct LastSeating {
    colour: Colour,
    /// The seats, and whether they were for small children.
    before: (Seats, bool),
    after: (Seats, bool),
}

impl NextGame {
    /// The game that Play would begin.
    pub fn setup(&self, people: &People) -> Setup {
        let seats = self.seats_today(people);
        let seats = if self.for_children { for_children(seats) } else { seats };
        Setup { seats, rules: self.rules, dice: self.dice, series: None }
    }

    /// Two who sit here may have been merged since.
    pub fn seats_today(&self, people: &People) -> Seats {
        let mut seats = people.present(&self.seats);
        if !self.rules.has(Rule::Teams) {
            return without_doubles(seats);
        }
        // An older version stored one nameless person with two colours as two guests.
        for colour in [Colour::Red, Colour::Blue] {
            if self.seats[colour] == self.seats[colour.opposite()] {
                seats[colour.opposite()] = seats[colour].clone();
            }
        }
        seats
    }

    pub fn sit(
        &mut self,
        colour: Colour,
        seat: Seat,
        people: &People,
        last: &mut Option<LastSeating>,
    ) {
        let now = (self.seats_today(people), self.for_children);
        let alternative = last.take().filter(|last| last.colour == colour && last.after == now);
        let (before, was_for_children) = alternative.map_or(now, |last| last.before);

        let shown = if was_for_children { gentle(before.clone()) } else { before.clone() };
        let ends_children = matches!(seat, Seat::Bot(level) if level != Level::Gentle);
        let is_change = shown[colour] != seat;
        self.seats = if ends_children { shown } else { before.clone() };
        self.for_children = was_for_children && !ends_children;
        if is_change {
            put(&mut self.seats, colour, seat, self.rules.has(Rule::Teams));
        }
        for seats in [&before, &self.seats] {
            for colour in seats.people() {
                self.regulars[colour] = seats[colour].clone();
            }
        }
        let after = (self.seats.clone(), self.for_children);
        *last = Some(LastSeating { colour, before: (before, was_for_children), after });
    }

    /// Two sets also deals the seats anew.
    pub fn set_rule(&mut self, rule: Rule, on: bool, people: &People) {
        if rule == Rule::Teams && self.rules.has(rule) != on {
            let seats = self.seats_today(people);
            let before = std::mem::replace(&mut self.before_two_sets, on.then(|| seats.clone()));
            self.seats = match before {
                _ if on => dealt(&seats),
                Some(before) => gathered(&seats, &people.present(&before)),
                None => without_doubles(seats),
            };
        }
        self.rules = if on { self.rules.with(rule) } else { self.rules.without(rule) };
    }
}

/// Every bot is gentle, and everyone is a little one.
pub fn for_children(seats: Seats) -> Seats {
    Seats(gentle(seats).0.map(|seat| as_little_one(seat, true)))
}

pub fn is_little(seat: &Seat) -> bool {
    seat.person().is_some_and(|person| person.is_little)
}

pub fn as_little_one(mut seat: Seat, is_little: bool) -> Seat {
    if let Seat::Person(person) = &mut seat {
        person.is_little = is_little;
    }
    seat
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
pub(super) fn dealt(seats: &Seats) -> Seats {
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
fn without_doubles(mut seats: Seats) -> Seats {
    for colour in Colour::ALL.into_iter().rev() {
        if seats[colour].name().is_some() && seats.0[..colour.index()].contains(&seats[colour]) {
            seats[colour] = Seat::Empty;
        }
    }
    seats
}

/// Whoever took a second colour gives it back to its `first` player, or to a bot if that one has
/// another by now.
pub fn without_second_colours(mut seats: Seats, first: &Seats) -> Seats {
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
