//! What the first screen remembers of the game that Play would start.

use pyk_game::{DiceSource, Name, Person, Seat, Seats, Setup};
use pyk_rules::{Colour, Rules};

use crate::data::store::{Store, to_json};

/// One game, or a series to two or three wins.
pub const WINS_NEEDED: [u8; 3] = [1, 2, 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextGame {
    pub seats: Seats,
    pub rules: Rules,
    pub dice: DiceSource,
    /// Every bot plays gently and everyone is a little one, whatever the seats say.
    pub for_children: bool,
    pub wins_needed: u8,
    /// The last mix of rules that had no name.
    pub mix: Option<Rules>,
    pub before_two_sets: Option<Seats>,
    /// The last person at each colour.
    pub regulars: Seats,
}

impl NextGame {
    pub(super) fn read(store: &Store) -> Self {
        let text = |key| store.get(key).unwrap_or_default();
        let has_own_die = store.read("setting:ownDie").unwrap_or(false);
        let kinds = text("setting:seats").parse().unwrap_or(Setup::default().seats);
        let names: [String; 4] = store.read("setting:names").unwrap_or_default();
        let name_at = |colour: Colour| {
            store.get(&format!("setting:{colour}")).unwrap_or(names[colour.index()].clone())
        };
        Self {
            seats: match store.read::<Seats>("setting:people") {
                Some(known) => peopled(kinds, |colour| known[colour].person().cloned()),
                None => peopled(kinds, |colour| named(&name_at(colour))),
            },
            rules: text("setting:rules").parse().unwrap_or_default(),
            dice: if has_own_die { DiceSource::Real } else { DiceSource::Random },
            for_children: store.read("lobby:children").unwrap_or(false),
            wins_needed: store.read("lobby:wins").filter(|n| WINS_NEEDED.contains(n)).unwrap_or(1),
            mix: store.read("lobby:mix"),
            before_two_sets: read_seats(store, "lobby:beforeTwoSets"),
            regulars: read_seats(store, "lobby:regulars").unwrap_or_default(),
        }
    }

    pub(super) fn entries(&self) -> [(&'static str, String); 9] {
        [
            ("setting:seats", self.seats.to_string()),
            ("setting:people", to_json(&self.seats)),
            ("setting:rules", self.rules.to_string()),
            ("setting:ownDie", to_json(&(self.dice == DiceSource::Real))),
            ("lobby:children", to_json(&self.for_children)),
            ("lobby:wins", self.wins_needed.to_string()),
            ("lobby:mix", to_json(&self.mix)),
            ("lobby:beforeTwoSets", to_json(&self.before_two_sets)),
            ("lobby:regulars", to_json(&self.regulars)),
        ]
    }
}

/// Before people had ids, seats were stored as their kinds and four names.
fn read_seats(store: &Store, key: &str) -> Option<Seats> {
    store.read(key).or_else(|| {
        let (kinds, names): (String, [String; 4]) = store.read(key)?;
        Some(peopled(kinds.parse().ok()?, |colour| named(&names[colour.index()])))
    })
}

fn named(name: &str) -> Option<Person> {
    Name::new(name).ok().map(Person::named)
}

fn peopled(mut seats: Seats, person_at: impl Fn(Colour) -> Option<Person>) -> Seats {
    for colour in seats.people() {
        seats[colour] = Seat::Person(person_at(colour).unwrap_or_default());
    }
    seats
}
