use pyk_game::RecordError;

use crate::data::progress::TooMuch;
use crate::world::StoreFault;

/// What came of an import. Each game of the file is in exactly one count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    pub extended: usize,
    pub known: usize,
    /// Kept beside a copy that went another way.
    pub diverged: usize,
    pub refused: usize,
    pub first_refusal: Option<RecordError>,
    /// Sound games that the store did not take, and why.
    pub not_kept: usize,
    pub fault: Option<StoreFault>,
    /// Whether people, rules or puzzles came with the games.
    pub has_extras: bool,
    /// How many of them cannot be read, are over a limit, or are here under another name.
    pub extras_left_out: usize,
    pub extras_fault: Option<StoreFault>,
    /// Why no puzzles and mistakes were taken at all.
    pub too_much: Option<TooMuch>,
}

impl ImportReport {
    /// How many of the games are on the device now.
    pub const fn kept(&self) -> usize {
        self.added + self.extended + self.known + self.diverged
    }

    pub const fn is_whole(&self) -> bool {
        self.refused + self.not_kept == 0 && self.are_extras_whole()
    }

    pub const fn are_extras_whole(&self) -> bool {
        self.extras_left_out == 0 && self.extras_fault.is_none() && self.too_much.is_none()
    }
}
