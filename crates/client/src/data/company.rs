//! The first screen's one question: is the next game against bots, or for several people here?

use pyk_bot::Level;
use pyk_game::{Seat, Seats};
use pyk_rules::{Colour, Rule};

use super::people::People;
use super::seating::{dealt, lone_person};
use super::settings::NextGame;

/// Two players sit opposite each other.
pub const SEATING_ORDER: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Blue, Colour::Green];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Bots,
    People,
}

impl NextGame {
    /// Nothing, if only bots play, or somebody has no opponent.
    pub fn company(&self, people: &People) -> Option<Company> {
        let seats = self.seats_today(people);
        if lone_person(&seats, self.rules).is_some() {
            seats.0.iter().any(|seat| matches!(seat, Seat::Bot(_))).then_some(Company::Bots)
        } else {
            (!seats.people().is_empty()).then_some(Company::People)
        }
    }

    /// Brings back the last table of one person and bots, or else fills one with Normal bots.
    pub fn seat_against_bots(&mut self, people: &People) {
        if self.company(people) == Some(Company::Bots) {
            return;
        }
        let seats = self.before_company.take().unwrap_or_else(|| {
            let alone = self.seats_for(1, people).0;
            Seats(alone.map(|seat| if seat.is_person() { seat } else { Seat::Bot(Level::Normal) }))
        });
        self.reseat(seats);
    }

    pub fn seat_together(&mut self, count: usize, people: &People) {
        if self.company(people) == Some(Company::Bots) {
            self.before_company = Some(self.single_seats(people));
        }
        self.reseat(self.seats_for(count, people));
    }

    /// A table of `count` people and no bots. Those who sit here keep their colours, and those
    /// who sat here before come back to theirs.
    pub fn seats_for(&self, count: usize, people: &People) -> Seats {
        let (now, regulars) = (self.single_seats(people), people.present(&self.regulars));
        let mut seats = Seats::default();
        let is_wanted = |seats: &Seats, seat: &Seat| {
            seat.is_person() && !seats.0.contains(seat) && seats.people().len() < count
        };
        for known in [now, regulars] {
            for colour in SEATING_ORDER {
                if seats[colour] == Seat::Empty && is_wanted(&seats, &known[colour]) {
                    seats[colour] = known[colour].clone();
                }
            }
        }
        for colour in SEATING_ORDER {
            if seats[colour] == Seat::Empty && seats.people().len() < count {
                seats[colour] = people.next_person(&seats);
            }
        }
        seats
    }

    /// The seats as they would be without teams.
    fn single_seats(&self, people: &People) -> Seats {
        let mut single = self.clone();
        single.set_rule(Rule::Teams, false, people);
        single.seats_today(people)
    }

    fn reseat(&mut self, seats: Seats) {
        for colour in seats.people() {
            self.regulars[colour] = seats[colour].clone();
        }
        let has_teams = self.rules.has(Rule::Teams);
        self.seats = if has_teams { dealt(&seats) } else { seats.clone() };
        self.before_two_sets = has_teams.then_some(seats);
    }
}
