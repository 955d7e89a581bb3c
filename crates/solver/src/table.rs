//! The values, and where each one lies.

use std::ops::Range;
use std::path::Path;

use pyk_rules::{Choice, Choices, Position, Rules};

use crate::file::{FileError, TableFile};
use crate::layer::Sheet;
use crate::placements::{FULL, Finish, Place, Placements, Rank};
use crate::scope::{deciding_rules, duellists};
use crate::worth::{Worth, to_chance};

/// The exact chances in the solved part of a duel, with perfect play on both sides.
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) placements: Placements,
    /// Each position's worth to the colour that waits. Opposite colours see the same board, so
    /// which colour that is makes no difference. A sheet is empty until it is solved.
    sheets: [[Vec<Worth>; FULL as usize]; FULL as usize],
}

/// A [`Rank`] by its finish and index.
pub type RankId = (Finish, usize);

impl Table {
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { rules, placements: Placements::new(rules), sheets: Default::default() }
    }

    /// Reads all that a file of [`Plan::keep_in`](crate::Plan::keep_in) holds.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        TableFile::read_all(path)
    }

    /// The rules that it is solved under, less `headStart` and `twoPegs`, which change no value.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The chance of the colour to pop, or `None` for a position outside the solved part.
    pub fn chance(&self, position: &Position) -> Option<f64> {
        let [popper, waiter] = duellists(position).ok()?;
        if deciding_rules(position.rules()) != Ok(self.rules) {
            return None;
        }
        if let Some(winner) = position.winner() {
            return Some(f64::from(winner == popper));
        }
        let popper = self.placements.place(position.occupied(popper))?;
        let waiter = self.placements.place(position.occupied(waiter))?;
        let is_solved = !self.sheet([waiter.finish, popper.finish]).is_empty();
        is_solved.then(|| to_chance(-self.row(waiter, rank_of(popper))[usize::from(popper.offset)]))
    }

    /// The mover's chance once `choice` is played.
    pub fn chance_after(&self, choice: &Choice) -> Option<f64> {
        let after = choice.after();
        let chance = self.chance(&after)?;
        Some(if after.turn() == choice.colour() { chance } else { 1.0 - chance })
    }

    /// The move of perfect play, or `None` outside the solved part and once the game is over.
    /// Of equals it is the first, so it passes only when that is better.
    pub fn best(&self, choices: &Choices) -> Option<Choice> {
        let mut best = None;
        for choice in choices.iter() {
            let chance = self.chance_after(&choice)?;
            if best.is_none_or(|(_, most)| chance > most) {
                best = Some((choice, chance));
            }
        }
        best.map(|(choice, _)| choice)
    }

    pub(crate) fn sheet(&self, [waiter, popper]: Sheet) -> &[Worth] {
        &self.sheets[usize::from(waiter)][usize::from(popper)]
    }

    pub(crate) fn sheet_mut(&mut self, [waiter, popper]: Sheet) -> &mut Vec<Worth> {
        &mut self.sheets[usize::from(waiter)][usize::from(popper)]
    }

    /// Where a block lies in its sheet. It has a row for each waiter and a column for each popper.
    /// Blocks with the same poppers follow each other, since a sweep reads them together.
    #[inline]
    pub(crate) fn block_span(&self, waiters: RankId, poppers: RankId) -> Range<usize> {
        let (rows, columns) = (&self.rank(waiters).span, &self.rank(poppers).span);
        let strip = columns.start * self.placements.count(waiters.0);
        strip + rows.start * columns.len()..strip + rows.end * columns.len()
    }

    #[inline(always)]
    pub(crate) fn block(&self, waiters: RankId, poppers: RankId) -> &[Worth] {
        &self.sheet([waiters.0, poppers.0])[self.block_span(waiters, poppers)]
    }

    pub(crate) fn block_mut(&mut self, waiters: RankId, poppers: RankId) -> &mut [Worth] {
        let span = self.block_span(waiters, poppers);
        &mut self.sheet_mut([waiters.0, poppers.0])[span]
    }

    #[inline]
    pub(crate) fn rank(&self, (finish, index): RankId) -> &Rank {
        &self.placements.ranks(finish)[index]
    }

    #[inline]
    pub(crate) fn width(&self, rank: RankId) -> usize {
        self.rank(rank).span.len()
    }

    /// The worths to `waiter` against each of `poppers`.
    #[inline(always)]
    pub(crate) fn row(&self, waiter: Place, poppers: RankId) -> &[Worth] {
        let width = self.width(poppers);
        &self.block(rank_of(waiter), poppers)[usize::from(waiter.offset) * width..][..width]
    }

    /// The worth to `popper` against each of `waiters`, by their offset.
    #[inline(always)]
    pub(crate) fn column(&self, popper: Place, waiters: RankId) -> impl Fn(usize) -> Worth {
        let width = self.width(rank_of(popper));
        let cells = &self.block(waiters, rank_of(popper))[usize::from(popper.offset)..];
        move |offset| cells[offset * width].wrapping_neg()
    }
}

#[inline]
fn rank_of(place: Place) -> RankId {
    (place.finish, usize::from(place.rank))
}
