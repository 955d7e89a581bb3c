use pyk_rules::{Colour, Die};

/// The pops that decide who begins. The highest wins, and those who tie for it pop again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pops: Vec<Die>,
    contenders: Vec<Colour>,
    /// How many contenders have popped in this round.
    popped: usize,
    latest: [Option<Die>; 4],
}

impl Opening {
    pub(crate) fn new(contenders: Vec<Colour>) -> Self {
        Self { pops: Vec::new(), contenders, popped: 0, latest: [None; 4] }
    }

    /// Every opening pop so far, in order.
    pub fn pops(&self) -> &[Die] {
        &self.pops
    }

    /// The last number that `colour` popped.
    pub fn latest(&self, colour: Colour) -> Option<Die> {
        self.latest[colour.index()]
    }

    /// The colour to pop, until the opening is decided.
    pub fn next(&self) -> Option<Colour> {
        self.contenders.get(self.popped).copied().filter(|_| self.winner().is_none())
    }

    /// The colour that begins, once it is decided.
    pub fn winner(&self) -> Option<Colour> {
        match self.contenders[..] {
            [winner] => Some(winner),
            _ => None,
        }
    }

    /// Takes the next colour's pop, and tells whether that ended a round in a tie.
    pub(crate) fn pop(&mut self, die: Die) -> bool {
        let Some(colour) = self.next() else { return false };
        self.pops.push(die);
        self.latest[colour.index()] = Some(die);
        self.popped += 1;
        if self.popped < self.contenders.len() {
            return false;
        }
        let latest = self.latest;
        let highest = self.contenders.iter().filter_map(|colour| latest[colour.index()]).max();
        self.contenders.retain(|colour| latest[colour.index()] == highest);
        self.popped = 0;
        self.winner().is_none()
    }
}
