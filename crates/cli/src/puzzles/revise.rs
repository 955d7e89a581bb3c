//! Puts a book's puzzles to today's checks, and replaces those that fail with others of their kind.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use pyk_puzzles::{Book, BookError, PUZZLES_A_DAY, Puzzle};
use pyk_solver::Table;
use rayon::prelude::*;

use super::kind::{self, Company, Order};
use super::{play, search};
use crate::note;

/// The days before `first_day` keep their puzzles, and the extras that pass keep their numbers.
pub fn book(path: &Path, first_day: i64, table: &Table, rng: &mut Rng) -> Result<Book> {
    let context = || format!("cannot revise {}", path.display());
    let old =
        Book::parse(&fs::read_to_string(path).with_context(context)?).with_context(context)?;
    let mut puzzles = puzzles_of(&old).with_context(context)?;

    let failing: Vec<usize> =
        (0..puzzles.len()).into_par_iter().filter(|&at| !passes(&puzzles[at])).collect();
    note(format_args!("{} of {} puzzles are to be replaced.", failing.len(), puzzles.len()));
    let orders: Option<Vec<Order>> = failing.iter().map(|&at| order_of(&puzzles[at])).collect();
    let orders = orders.context("it has a puzzle of no kind").with_context(context)?;
    for (at, fresh) in failing.into_iter().zip(search::fill(&orders, &puzzles, table, rng)?) {
        puzzles[at] = fresh;
    }

    let (daily, extras) = puzzles.split_at_mut(old.days() * PUZZLES_A_DAY);
    daily.chunks_mut(PUZZLES_A_DAY).for_each(kind::sort_from_easy);
    let new = Book::new(daily.as_chunks().0, extras);
    new.and_then(|new| new.succeeding(&old, first_day)).with_context(context)
}

fn puzzles_of(book: &Book) -> Result<Vec<Puzzle>, BookError> {
    let days =
        (0..book.days() as i64).map(|day| book.latest(day)).collect::<Result<Vec<_>, _>>()?;
    let extras = (0..book.extras()).map(|index| book.extra(index));
    days.into_iter().flatten().map(Ok).chain(extras).collect()
}

/// A duel's chances are exact, whatever the net.
fn passes(puzzle: &Puzzle) -> bool {
    kind::has_reasons(puzzle)
        && (Company::of(puzzle) == Company::Duel || play::confirmed(puzzle).is_some())
}

fn order_of(puzzle: &Puzzle) -> Option<Order> {
    Some((Company::of(puzzle), kind::of(puzzle)?))
}
