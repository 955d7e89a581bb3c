//! What each control of the first screen does to the set-up.

use pyk_bot::Level;
use pyk_game::{Name, Pegs, Seat, Setup};
use pyk_rules::{Colour, Position, Preset, Rule};

use super::geometry::Layout;
use super::picture::Picture;

/// What a colour can be, in the order offered.
pub fn seat_kinds() -> Vec<Seat> {
    let bots = Level::ALL.iter().copied().map(Seat::Bot);
    [Seat::Person(Name::default())].into_iter().chain(bots).chain([Seat::Empty]).collect()
}

/// With two sets, a player who holds both colours keeps both when their first seat changes.
pub fn set_seat(setup: &mut Setup, colour: Colour, seat: Seat) {
    let partner = colour.opposite();
    if seat == Seat::Empty {
        setup.rules = setup.rules.without(Rule::Teams);
    }
    if setup.rules.has(Rule::Teams)
        && colour < partner
        && setup.seats[colour] == setup.seats[partner]
    {
        setup.seats[partner] = seat.clone();
    }
    setup.seats[colour] = seat;
}

pub fn set_preset(setup: &mut Setup, preset: Preset) {
    let has_teams = setup.rules.has(Rule::Teams);
    setup.rules = if has_teams { preset.rules().with(Rule::Teams) } else { preset.rules() };
}

pub fn set_rule(setup: &mut Setup, rule: Rule, on: bool) {
    setup.rules = if on { setup.rules.with(rule) } else { setup.rules.without(rule) };
    if on && rule == Rule::Teams {
        deal_two_sets(setup);
    }
}

/// One or two people take two colours each. More stay where they sit, and bots fill the gaps.
fn deal_two_sets(setup: &mut Setup) {
    let seats = &mut setup.seats.0;
    let people = seats.iter().filter(|seat| seat.is_person());
    if people.clone().count() <= 2 {
        let bots = seats.iter().filter(|seat| matches!(seat, Seat::Bot(_)));
        let mut players = people.chain(bots).cloned();
        let [one, other] = [players.next(), players.next()].map(Option::unwrap_or_default);
        *seats = [one.clone(), other.clone(), one, other];
    }
    for gap in seats.iter_mut().filter(|seat| **seat == Seat::Empty) {
        *gap = Seat::Bot(Level::Normal);
    }
}

/// The board as the game would begin, even while there are too few players.
pub fn picture(setup: &Setup) -> Picture {
    let all = Position::start(&Colour::ALL, Colour::Red, setup.rules);
    let pegs = all.map(|position| Pegs::of(&position)).unwrap_or_default();
    let mut picture = Picture::of(Layout::facing(&setup.seats), &pegs);
    for (pegs, seat) in picture.pegs.chunks_mut(4).zip(&setup.seats.0) {
        if *seat == Seat::Empty {
            pegs.fill(None);
        }
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_sets(seats: &str) -> Setup {
        let mut setup = Setup::default();
        setup.seats = seats.parse().unwrap();
        set_rule(&mut setup, Rule::Teams, true);
        setup
    }

    #[test]
    fn two_sets_always_fill_the_table() {
        let dealt = |seats| two_sets(seats).seats.to_string();
        assert_eq!(dealt("human,-,human,-"), "human,human,human,human");
        assert_eq!(dealt("-,master,human,easy"), "human,master,human,master");
        assert_eq!(dealt("human,human,-,human"), "human,human,normal,human");
        assert_eq!(dealt("-,-,-,-"), "normal,normal,normal,normal");
    }

    #[test]
    fn a_name_goes_to_both_sets_until_the_second_is_changed() {
        let person = |name| Seat::Person(Name::new(name).unwrap());
        let mut setup = two_sets("human,human,-,-");
        set_seat(&mut setup, Colour::Red, person("Ola"));
        assert_eq!(setup.seats[Colour::Yellow].name(), Some("Ola"));
        set_seat(&mut setup, Colour::Yellow, person("Jan"));
        set_seat(&mut setup, Colour::Red, person("Ala"));
        assert_eq!(setup.seats[Colour::Yellow].name(), Some("Jan"));
    }

    #[test]
    fn a_preset_keeps_two_sets_and_an_empty_seat_ends_them() {
        let mut setup = two_sets("human,easy,-,-");
        set_preset(&mut setup, Preset::Trouble);
        assert_eq!(setup.rules.to_string(), "teams,mustMove");
        set_seat(&mut setup, Colour::Green, Seat::Empty);
        assert!(setup.position().is_ok());
    }
}
