use pyk_rules::Position;

use crate::Chances;
use crate::net::Net;
use crate::search::Search;

const SLOTS: usize = 16_384;

/// A search whose depth the caller sets. It remembers positions from one question to the next,
/// which saves most of the work along the turns of a game and never changes an answer.
pub struct Lookahead(Search<'static>);

impl Lookahead {
    /// A search that remembers nothing yet.
    pub fn new() -> Self {
        Self(Search::new(Net::shipped(), SLOTS))
    }

    /// Everyone's chances before the pop, by looking `pops` ahead. Each takes about four times as
    /// long as the last, and nothing cuts the search short.
    pub fn chances(&mut self, position: &Position, pops: u8) -> Chances {
        self.0.look_ahead(position, pops, u32::MAX).expect("no work is above the largest limit")
    }

    /// The work done so far, in units of roughly equal time that are the same on any machine.
    pub fn work(&self) -> u32 {
        self.0.work()
    }
}

impl Default for Lookahead {
    fn default() -> Self {
        Self::new()
    }
}
