//! Bots against each other, with as little luck in the result as seats and dice allow.

mod table;
mod tally;

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result};
use pyk_rules::Rules;
use rayon::prelude::*;

use crate::threads::Threads;
use crate::{Misuse, progress};
use table::{Seats, Table};
use tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    /// The levels of red, blue, yellow and green, or - for an empty seat: master,-,normal,-
    #[arg(allow_hyphen_values = true)]
    seats: Seats,
    /// How many games to play; rounded up so that each level has every seat equally often
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// House rules, as in teams,mustMove,start:mine
    #[arg(long)]
    rules: Option<Rules>,
    /// The seed of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    let table = Table::new(&args.seats, args.rules.unwrap_or_default()).context(Misuse("seats"))?;
    let deals = args.games.div_ceil(table.games_per_deal());
    let pool = args.threads.pool()?;
    let started = Instant::now();
    let tally = pool.install(|| {
        let bar = progress::bar(deals.into());
        let deals = (0..deals).into_par_iter().map(|deal| table.play_deal(args.seed, deal));
        deals.inspect(|_| bar.inc(1)).try_reduce(Tally::default, |one, other| Ok(one.merge(&other)))
    })?;
    let seconds = started.elapsed().as_secs_f64();
    report(&table, &tally)?;
    let speed = tally.pops as f64 / seconds;
    crate::note(format_args!("{seconds:.1} s, {speed:.0} pops a second"));
    Ok(())
}

fn report(table: &Table, tally: &Tally) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let length = tally.pops as f64 / tally.games as f64;
    writeln!(out, "{} games of {length:.1} pops, the longest {}", tally.games, tally.longest)?;
    writeln!(out, "level     wins  95% interval (par {:.2}%)", 100.0 * table.par())?;
    for (index, (level, seats)) in table.levels().enumerate() {
        let (rate, margin) = tally.win_rate(index, seats * table.games_per_deal());
        let percent = |share: f64| 100.0 * share.clamp(0.0, 1.0);
        let interval = margin.map_or("too few games".to_owned(), |margin| {
            format!("{:.2}% to {:.2}%", percent(rate - margin), percent(rate + margin))
        });
        writeln!(out, "{:<6} {:>6.2}%  {interval}", level.name(), percent(rate))?;
    }
    Ok(())
}
