//! Runs a training, with progress and checkpoints.

mod duel_table;

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use pyk_bot::train::{Teacher, Training};
use pyk_rules::Position;

use crate::output::Output;
use crate::threads::Threads;
use crate::{Misuse, note};
use duel_table::DuelTable;

const BETWEEN_REPORTS: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(after_help = "docs/bots.md has the command that made crates/bot/weights.bin.")]
pub struct Args {
    /// The file to write the weights to
    weights: PathBuf,
    /// The seed of the first weights and of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many rounds of 128 games to learn from
    #[arg(long, default_value_t = 5400, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// A file to save the run to every 30 s, and to go on from if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// The whole table of pyk solve, to teach the Classic duel from
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// A values file whose positions the table must not teach, so that they stay a fair test
    #[arg(long, value_name = "FILE", requires = "table")]
    withhold: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    if args.checkpoint.as_ref() == Some(&args.weights) {
        let error = anyhow!("the checkpoint and the weights need a file each");
        return Err(error.context(Misuse("--checkpoint")));
    }
    let checkpoint = args.checkpoint.as_deref().map(Output::new).transpose()?;
    let weights = Output::new(&args.weights)?;
    if let Some(input) = args.table.iter().chain(&args.withhold).find(|path| weights.replaces(path))
    {
        let error = anyhow!("they would replace {}", input.display());
        return Err(error.context(Misuse("file for the weights")));
    }
    let mut training = begin(args)?;
    let table = args.table.as_deref().map(|table| DuelTable::read(table, args.withhold.as_deref()));
    let teacher = table.transpose()?.map(|table| move |position: &Position| table.chance(position));
    let teacher = teacher.as_ref().map(|teacher| teacher as &Teacher);
    let pool = args.threads.pool()?;
    let (mut since, mut rounds) = (Instant::now(), Vec::new());
    while let Some(round) = pool.install(|| training.next_round(teacher)) {
        rounds.push(round);
        let left = args.rounds - training.rounds_done();
        if since.elapsed() < BETWEEN_REPORTS && left > 0 {
            continue;
        }
        if let Some(checkpoint) = &checkpoint {
            checkpoint.write(training.checkpoint())?;
        }
        let (seconds, count) = (since.elapsed().as_secs_f32(), rounds.len() as f32);
        note(format_args!(
            "round {} of {}: error {:.3} points, {:.0} positions a second, {:.0} min left",
            training.rounds_done(),
            args.rounds,
            100.0 * rounds.iter().map(|round| round.error).sum::<f32>() / count,
            rounds.iter().map(|round| round.positions).sum::<usize>() as f32 / seconds,
            left as f32 * seconds / count / 60.0,
        ));
        (since, rounds) = (Instant::now(), Vec::new());
    }
    weights.write(training.weights())
}

fn begin(args: &Args) -> Result<Training> {
    let Some(path) = args.checkpoint.as_ref().filter(|path| path.exists()) else {
        return Ok(Training::new(args.seed, args.rounds));
    };
    let context = || format!("cannot go on from {}", path.display());
    let bytes = fs::read(path).with_context(context)?;
    let training = Training::resume(args.seed, args.rounds, &bytes).with_context(context)?;
    note(format_args!("going on after round {}", training.rounds_done()));
    Ok(training)
}
