//! Makes the book of daily puzzles: orders each day's kinds, finds them in play, and sorts them.

mod kind;
mod play;
mod revise;
mod search;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use pyk_puzzles::{Book, PUZZLES_A_DAY};
use pyk_rules::Rules;
use pyk_solver::Table;

use crate::output::Output;
use crate::threads::Threads;
use crate::{Misuse, note};

#[derive(clap::Args)]
#[command(after_help = "The defaults make a book like assets/puzzles.txt; see docs/puzzles.md.")]
pub struct Args {
    /// The file to write the book to
    book: PathBuf,
    /// The table of `pyk solve` under the Classic rules, which proves the duels
    #[arg(long, value_name = "FILE")]
    table: PathBuf,
    /// The seed of the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// After how many days the puzzles come round again
    #[arg(long, default_value_t = 735, value_parser = clap::value_parser!(u16).range(1..))]
    days: u16,
    /// How many further puzzles belong to no day
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    extras: u16,
    /// Keep the sound puzzles of the book in the file, and all of them on the days before this one,
    /// counted from 1970
    #[arg(long, value_name = "DAY", conflicts_with_all = ["days", "extras"])]
    revise_from: Option<i32>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    let output = Output::new(&args.book)?;
    if output.replaces(&args.table) {
        return Err(anyhow!("the table and the book need a file each").context(Misuse("--table")));
    }
    let context = || format!("cannot use {}", args.table.display());
    let table = Table::read(&args.table).with_context(context)?;
    ensure!(table.rules() == Rules::CLASSIC, "{}: it is not of the Classic rules", context());

    let mut rng = fastrand::Rng::with_seed(args.seed);
    let book = args.threads.pool()?.install(|| match args.revise_from {
        Some(first_day) => revise::book(&args.book, first_day.into(), &table, &mut rng),
        None => new_book(args.days.into(), args.extras.into(), &table, &mut rng),
    })?;
    output.write(book.to_string())?;
    note(format_args!("Wrote {} days and {} extras.", book.days(), book.extras()));
    Ok(())
}

fn new_book(days: usize, extras: usize, table: &Table, rng: &mut fastrand::Rng) -> Result<Book> {
    let fives = days + extras.div_ceil(PUZZLES_A_DAY);
    let orders: Vec<_> = (0..fives).flat_map(|_| kind::order_a_day(rng)).collect();
    let mut puzzles = search::fill(&orders, &[], table, rng)?;
    puzzles.chunks_mut(PUZZLES_A_DAY).for_each(kind::sort_from_easy);
    let (daily, rest) = puzzles.split_at(days * PUZZLES_A_DAY);
    Book::new(daily.as_chunks().0, &rest[..extras]).context("the book is empty")
}
