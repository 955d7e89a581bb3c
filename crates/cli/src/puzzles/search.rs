//! Plays games until every order is filled.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, bail};
use fastrand::Rng;
use pyk_puzzles::Puzzle;
use pyk_solver::Table;
use rayon::prelude::*;

use super::kind::{self, Company, Order};
use super::play::{candidates, confirmed};
use crate::progress;

/// Games are played in batches of a fixed size, so that the threads do not change the book.
const BATCH: usize = 16;
/// After this many games without a find, there is none to make.
const PATIENCE: usize = 100_000;

/// A puzzle for each order. No two come from one game, and none has the position of another or of
/// one that is `taken`, not even with other colours.
pub fn fill(
    orders: &[Order],
    taken: &[Puzzle],
    table: &Table,
    rng: &mut Rng,
) -> Result<Vec<Puzzle>> {
    let mut open = BTreeMap::<Order, Vec<usize>>::new();
    for (place, &order) in orders.iter().enumerate() {
        open.entry(order).or_default().push(place);
    }
    let bar = progress::bar(orders.len() as u64);
    let mut seen: HashSet<_> = taken.iter().map(as_the_mover_sees).collect();
    let (mut found, mut in_vain) = (BTreeMap::new(), 0);
    while let Some((&(company, kind), _)) = open.first_key_value() {
        if in_vain >= PATIENCE {
            bail!(
                "{PATIENCE} games held no new {company:?} of the kind {kind:?}; is the table whole?"
            );
        }
        in_vain += BATCH;
        let games: Vec<_> = (0..BATCH).map(|_| rng.fork()).collect();
        let finds: Vec<_> =
            games.into_par_iter().filter_map(|rng| find(company, &open, table, rng)).collect();
        for (order, puzzle) in finds {
            let Some(places) = open.get_mut(&order) else { continue };
            if seen.insert(as_the_mover_sees(&puzzle)) {
                found.extend(places.pop().map(|place| (place, puzzle)));
                open.retain(|_, places| !places.is_empty());
                bar.inc(1);
                in_vain = 0;
            }
        }
    }
    Ok(found.into_values().collect())
}

/// Plays one game, and picks one of its puzzles for which an order is open.
fn find(
    company: Company,
    open: &BTreeMap<Order, Vec<usize>>,
    table: &Table,
    mut rng: Rng,
) -> Option<(Order, Puzzle)> {
    let open_order = |puzzle: &Puzzle| {
        let order = kind::of(puzzle).map(|kind| (company, kind));
        order.filter(|order| open.contains_key(order) && kind::has_reasons(puzzle))
    };
    let mut wanted = candidates(company, table, &mut rng);
    wanted.retain(|puzzle| open_order(puzzle).is_some());
    let pick = (!wanted.is_empty()).then(|| rng.u32(..wanted.len() as u32))?;
    let puzzle = match company {
        Company::Duel => wanted.swap_remove(pick as usize),
        Company::Crowd => confirmed(&wanted[pick as usize])?,
    };
    Some((open_order(&puzzle)?, puzzle))
}

fn as_the_mover_sees(puzzle: &Puzzle) -> [Option<u32>; 4] {
    let position = *puzzle.choices().position();
    let colours = [0, 1, 2, 3].map(|seats| position.turn().clockwise(seats));
    colours.map(|colour| position.plays(colour).then(|| position.occupied(colour)))
}
