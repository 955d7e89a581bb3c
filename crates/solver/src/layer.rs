//! The parts of the table that are solved one after another.

use crate::placements::{FULL, Finish, Placements};

/// The positions in which the two colours have these finishes, either way round. Play never
/// returns to a layer that it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layer([Finish; 2]);

/// Half a layer: the finishes of the colour that waits and of the one that pops.
pub type Sheet = [Finish; 2];

impl Layer {
    /// `None` if a colour has won.
    pub fn new(one: Finish, other: Finish) -> Option<Self> {
        (one.max(other) < FULL).then_some(Self([one.max(other), one.min(other)]))
    }

    pub fn finishes(self) -> [Finish; 2] {
        self.0
    }

    /// Two sheets, or one if the finishes are alike.
    pub fn sheets(self) -> impl Iterator<Item = Sheet> {
        let [one, other] = self.0;
        [[one, other], [other, one]].into_iter().take(if one == other { 1 } else { 2 })
    }

    pub fn cells(self, placements: &Placements) -> u64 {
        self.sheets().map(|sheet| placements.cells(sheet) as u64).sum()
    }

    /// This layer and all that play can reach from it, each after those that it leads to.
    pub fn and_later(self, placements: &Placements) -> Vec<Self> {
        let [ones, others] = self.0.map(|finish| placements.finishes_from(finish));
        let pairs = ones.iter().flat_map(|&one| others.iter().map(move |&other| (one, other)));
        let mut layers: Vec<_> = pairs.filter_map(|(one, other)| Self::new(one, other)).collect();
        layers.sort_by(|one, other| other.cmp(one));
        layers.dedup();
        layers
    }

    /// The finishes of a later layer that differs only by one step of a peg that is home.
    pub fn lookalike(self) -> Option<[Finish; 2]> {
        let nudged = |finish: Finish| {
            let mut holes = [0b0100, 0b0010, 0b0001].into_iter();
            holes
                .find(|hole| finish & hole != 0 && finish & hole << 1 == 0)
                .map(|hole| finish + hole)
        };
        let [one, other] = self.0;
        nudged(one).map(|one| [one, other]).or_else(|| nudged(other).map(|other| [one, other]))
    }
}
