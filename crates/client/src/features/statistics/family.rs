//! The family table: who wins, and who beats whom.

use super::players::{ByPlayer, Places, Placing, Portrait, ranked};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    Today,
    AllTime,
}

#[derive(Default)]
pub struct FamilyTable {
    /// By wins, then by second places, and so on.
    pub people: Vec<(Portrait, Places)>,
    /// The pairs who have met most often first.
    pub rivalries: Vec<Rivalry>,
}

/// Two people, each with how often they came ahead of the other. Partners share a place, and equal
/// places count for neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub leader: (Portrait, u32),
    pub other: (Portrait, u32),
}

#[derive(Default)]
pub struct FamilyTally {
    people: ByPlayer<Places>,
    /// In order: two people's numbers, the higher first, and how often each came ahead.
    ahead: Vec<([usize; 2], [u32; 2])>,
}

impl FamilyTally {
    pub fn add(&mut self, placings: &[Placing]) {
        let mut placed = Vec::new();
        for placing @ Placing { player, place, .. } in placings {
            self.people.entry(player).add(placing);
            placed.push((self.people.number(player), place));
        }
        for &(one, own_place) in &placed {
            for &(other, _) in placed.iter().filter(|&&(_, place)| own_place < place) {
                let pair = [one.max(other), one.min(other)];
                let found = self.ahead.binary_search_by_key(&pair, |&(pair, _)| pair);
                let at = found.unwrap_or_else(|at| {
                    self.ahead.insert(at, (pair, [0, 0]));
                    at
                });
                self.ahead[at].1[usize::from(one < other)] += 1;
            }
        }
    }

    pub fn table(self) -> FamilyTable {
        let people = self.people.entries;
        let rivalry = |(pair, ahead): ([usize; 2], [u32; 2])| {
            let rival = |side: usize| (people[pair[side]].0.clone(), ahead[side]);
            let leader = usize::from(ahead[1] >= ahead[0]);
            Rivalry { leader: rival(leader), other: rival(1 - leader) }
        };
        let pairs = ranked(self.ahead, |(_, [one, other])| one + other);
        let rivalries = pairs.into_iter().map(rivalry).collect();
        FamilyTable { people: ranked(people, |&(_, places)| places), rivalries }
    }
}
