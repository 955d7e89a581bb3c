//! The family table: who wins, and who beats whom.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use pyk_game::coach::Summary;

use super::recount::Tally;
use super::roster::{Outcome, Places, Portrait, Roster};
use crate::context::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Today,
    AllTime,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Family {
    pub today: FamilyTable,
    pub all_time: FamilyTable,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FamilyTable {
    /// By wins, then by second places, and so on.
    pub people: Vec<(Portrait, Places)>,
    /// The pairs who have met most often first.
    pub rivalries: Vec<Rivalry>,
}

/// Two people, each with how often they came ahead of the other. Partners share a place, and equal
/// places count for neither.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rivalry {
    pub leader: (Portrait, u32),
    pub other: (Portrait, u32),
}

impl Family {
    pub const fn table(&self, period: Period) -> &FamilyTable {
        match period {
            Period::Today => &self.today,
            Period::AllTime => &self.all_time,
        }
    }

    /// What is shown until the player chooses.
    pub const fn first_period(&self) -> Period {
        if self.today.people.is_empty() { Period::AllTime } else { Period::Today }
    }
}

#[derive(Debug, Default)]
pub struct FamilyTally {
    today: TableTally,
    all_time: TableTally,
}

impl Tally for FamilyTally {
    type Total = Family;

    fn add(&mut self, cx: &Context, game: &Summary) {
        let outcomes = Outcome::all(&cx.people, game);
        self.all_time.add(&outcomes);
        if cx.world.clock.day(game.updated) == cx.today() {
            self.today.add(&outcomes);
        }
    }

    fn total(self) -> Family {
        Family { today: self.today.total(), all_time: self.all_time.total() }
    }
}

#[derive(Debug, Default)]
struct TableTally {
    people: Roster<Places>,
    /// For two numbers of the roster, the lower first, how often each came ahead.
    ahead: BTreeMap<[usize; 2], [u32; 2]>,
}

impl TableTally {
    fn add(&mut self, outcomes: &[Outcome]) {
        let mut placed = Vec::new();
        for Outcome { sitter, place, .. } in outcomes {
            self.people.entry(sitter).add(*place);
            placed.push((self.people.number(sitter), place));
        }
        for &(one, own_place) in &placed {
            for &(other, _) in placed.iter().filter(|&&(_, place)| own_place < place) {
                let pair = self.ahead.entry([one.min(other), one.max(other)]).or_default();
                pair[usize::from(one > other)] += 1;
            }
        }
    }

    fn total(self) -> FamilyTable {
        let mut people = self.people.entries;
        let rivalry = |(pair, ahead): ([usize; 2], [u32; 2])| {
            let [first, second] = [0, 1].map(|n| (people[pair[n]].0.clone(), ahead[n]));
            match first.1.cmp(&second.1) {
                Ordering::Less => Rivalry { leader: second, other: first },
                Ordering::Equal | Ordering::Greater => Rivalry { leader: first, other: second },
            }
        };
        let mut rivalries: Vec<Rivalry> = self.ahead.into_iter().map(rivalry).collect();
        rivalries.sort_by_key(|rivalry| Reverse(rivalry.leader.1 + rivalry.other.1));
        people.sort_by_key(|&(_, places)| Reverse(places));
        FamilyTable { people, rivalries }
    }
}
