//! What the first screen remembers of the game that Play would start.

use pyk_game::{DiceSource, Name, Person, Seat, Seats, Setup};
use pyk_rules::{Colour, Preset, Rule, Rules};

use crate::data::store::{Store, to_json};

/// What Quick was before it had two pegs. Stored without [`IS_MIX_KEY`], it still means Quick.
const FORMER_QUICK: Rules = Preset::Quick.rules().without(Rule::TwoPegs);
const IS_MIX_KEY: &str = "lobby:fourPegs";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextGame {
    pub seats: Seats,
    pub rules: Rules,
    pub dice: DiceSource,
    /// Every bot plays gently and everyone is a little one, whatever the seats say.
    pub for_children: bool,
    /// The last mix of rules that had no name.
    pub mix: Option<Rules>,
    pub before_two_sets: Option<Seats>,
    /// The seats at which someone last played alone, while several people sit here.
    pub before_company: Option<Seats>,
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
            rules: read_rules(store),
            dice: if has_own_die { DiceSource::Real } else { DiceSource::Random },
            for_children: store.read("lobby:children").unwrap_or(false),
            mix: store.read("lobby:mix"),
            before_two_sets: read_seats(store, "lobby:beforeTwoSets"),
            before_company: store.read("lobby:beforeCompany"),
            regulars: read_seats(store, "lobby:regulars").unwrap_or_default(),
        }
    }

    pub(super) fn entries(&self) -> [(&'static str, String); 10] {
        [
            ("setting:seats", self.seats.to_string()),
            ("setting:people", to_json(&self.seats)),
            (IS_MIX_KEY, to_json(&is_former_quick(self.rules))),
            ("setting:rules", self.rules.to_string()),
            ("setting:ownDie", to_json(&(self.dice == DiceSource::Real))),
            ("lobby:children", to_json(&self.for_children)),
            ("lobby:mix", to_json(&self.mix)),
            ("lobby:beforeTwoSets", to_json(&self.before_two_sets)),
            ("lobby:beforeCompany", to_json(&self.before_company)),
            ("lobby:regulars", to_json(&self.regulars)),
        ]
    }
}

fn read_rules(store: &Store) -> Rules {
    let rules = store.get("setting:rules").and_then(|text| text.parse().ok()).unwrap_or_default();
    let means_quick = is_former_quick(rules) && store.read(IS_MIX_KEY) != Some(true);
    if means_quick { rules.with(Rule::TwoPegs) } else { rules }
}

fn is_former_quick(rules: Rules) -> bool {
    rules.without(Rule::Teams) == FORMER_QUICK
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
