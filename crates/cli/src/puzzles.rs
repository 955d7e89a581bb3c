//! Makes the book of daily puzzles: orders each day's kinds, finds them in play, and sorts them.

mod kind;
mod play;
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

    let (days, extras) = (usize::from(args.days), usize::from(args.extras));
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let orders: Vec<_> =
        (0..days + extras.div_ceil(PUZZLES_A_DAY)).map(|_| kind::order_a_day(&mut rng)).collect();
    let pool = args.threads.pool()?;
    let mut fives = pool.install(|| search::fill(&orders, &table, &mut rng))?;
    for five in &mut fives {
        five.sort_by(|one, other| kind::ease(other).total_cmp(&kind::ease(one)));
    }

    let (daily, rest) = fives.split_at(days);
    let book = Book::new(daily, &rest.as_flattened()[..extras]).context("the book is empty")?;
    output.write(book.to_string())?;
    note(format_args!("Wrote {days} days and {extras} extras."));
    Ok(())
}
