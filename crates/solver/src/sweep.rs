//! One pass over a layer, from the most advanced positions back.
//!
//! In that order every quiet move leads to a value of this same pass, and passes are settled on
//! the spot. Only a capture reads an older value, so the passes needed count captures, not pops.

use std::array;

use pyk_rules::{Die, Rule};
use rayon::prelude::*;

use crate::layer::Layer;
use crate::settle::{LANES, Options, settle};
use crate::table::RankId;
use crate::worth::{NONE, WIN, Worth};
use crate::{Table, captures};

/// Improves every value of `layer`, and returns the largest change.
pub fn sweep(table: &mut Table, layer: Layer) -> u16 {
    let [one, other] = layer.finishes();
    let [last_one, last_other] =
        [one, other].map(|finish| table.placements.ranks(finish).len() - 1);
    let mut change = 0;
    // No quiet move joins two blocks with the same sum of ranks. They are written only once all
    // are done, so the result does not depend on the threads.
    for sum in (0..=last_one + last_other).rev() {
        let updates: Vec<_> = (sum.saturating_sub(last_other)..=sum.min(last_one))
            .into_par_iter()
            .map(|rank| ((one, rank), (other, sum - rank)))
            .filter(|(ones, others)| one != other || ones <= others)
            .flat_map_iter(|(ones, others)| update(table, ones, others))
            .collect();
        for block in updates {
            table.block_mut(block.waiters, block.poppers).copy_from_slice(&block.worths);
            change = change.max(block.change);
        }
    }
    change
}

struct Block {
    waiters: RankId,
    poppers: RankId,
    worths: Vec<Worth>,
    change: u16,
}

impl Block {
    fn new(table: &Table, waiters: RankId, poppers: RankId, mut worths: Vec<Worth>) -> Self {
        let pairs = table.block(waiters, poppers).iter().zip(&worths);
        let changes = pairs.map(|(old, &new)| if new == NONE { 0 } else { old.abs_diff(new) });
        let change = changes.fold(0, u16::max);
        captures::fill_in(table, waiters, poppers, &mut worths);
        Self { waiters, poppers, worths, change }
    }
}

/// New values for two ranks against each other, with either to pop.
fn update(table: &Table, ones: RankId, others: RankId) -> [Block; 2] {
    let (height, width) = (table.width(ones), table.width(others));
    let ones_best = Die::ALL.map(|die| best_moves(table, ones, others, die));
    let others_best = Die::ALL.map(|die| transposed(&best_moves(table, others, ones, die), height));
    let must_move = table.rules.has(Rule::MustMove);
    let mut old = table.block(ones, others).to_vec();
    captures::blank_out(table, ones, others, &mut old);
    let mut new = [(); 2].map(|()| Vec::with_capacity(old.len() + LANES));
    for start in (0..old.len()).step_by(LANES) {
        let one = Options::new(array::from_fn(|face| lanes(&ones_best[face], start)), must_move);
        let other =
            Options::new(array::from_fn(|face| lanes(&others_best[face], start)), must_move);
        for (worths, settled) in new.iter_mut().zip(settle(&one, &other, lanes(&old, start))) {
            worths.extend(settled);
        }
    }
    let [mut ones_wait, others_wait] = new;
    ones_wait.truncate(old.len());
    [
        Block::new(table, ones, others, ones_wait),
        Block::new(table, others, ones, transposed(&others_wait[..old.len()], width)),
    ]
}

/// The worth of the best peg move with `die`: a row for each mover, a column for each opponent.
fn best_moves(table: &Table, movers: RankId, opponents: RankId, die: Die) -> Vec<Worth> {
    let width = table.width(opponents);
    let mut best = vec![NONE; table.width(movers) * width];
    let mut popping_again = Vec::new();
    for advance in &table.rank(movers).moves[die.index()] {
        let best = &mut best[usize::from(advance.from) * width..][..width];
        let Some(to) = advance.to else {
            best.fill(WIN);
            continue;
        };
        let worths = if die == Die::SIX {
            popping_again.clear();
            popping_again.extend((0..width).map(table.column(to, opponents)));
            captures::fill_in_after_six(table, to, advance.hits, opponents, &mut popping_again);
            &popping_again
        } else {
            table.row(to, opponents)
        };
        for (best, &worth) in best.iter_mut().zip(worths) {
            *best = worth.max(*best);
        }
    }
    best
}

fn transposed(cells: &[Worth], width: usize) -> Vec<Worth> {
    let mut turned = vec![0; cells.len()];
    transpose::transpose(cells, &mut turned, width, cells.len() / width);
    turned
}

/// Eight cells from `start`, filled up with `NONE` past the end.
#[inline]
fn lanes(cells: &[Worth], start: usize) -> [Worth; LANES] {
    match cells[start..].first_chunk() {
        Some(&whole) => whole,
        None => array::from_fn(|lane| cells.get(start + lane).copied().unwrap_or(NONE)),
    }
}
