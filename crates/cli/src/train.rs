//! Runs a training, with progress and checkpoints.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, Result};
use pyk_bot::train::Training;

use crate::note;
use crate::threads::Threads;

const BETWEEN_REPORTS: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(after_help = "The defaults reproduce crates/bot/weights.bin.")]
pub struct Args {
    /// The file to write the weights to
    weights: PathBuf,
    /// The seed of the first weights and of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many rounds of 128 games to learn from
    #[arg(long, default_value_t = 16_000, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// A file to save the run to every 30 s, and to go on from if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    check_paths(args)?;
    let mut training = begin(args)?;
    let pool = args.threads.pool()?;
    let (mut since, mut rounds) = (Instant::now(), Vec::new());
    while let Some(round) = pool.install(|| training.next_round()) {
        rounds.push(round);
        let left = args.rounds - training.rounds_done();
        if since.elapsed() < BETWEEN_REPORTS && left > 0 {
            continue;
        }
        save_checkpoint(args, &training)?;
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
    replace(&args.weights, &training.weights())
}

/// Finds out now, and not after an hour, that the result cannot be kept.
fn check_paths(args: &Args) -> Result<()> {
    if args.checkpoint.as_ref() == Some(&args.weights) {
        let error = anyhow::anyhow!("the checkpoint and the weights need a file each");
        return Err(error.context(crate::Misuse("--checkpoint")));
    }
    for path in args.checkpoint.iter().chain([&args.weights]) {
        let draft = draft_of(path);
        let probe = if path.exists() && !path.is_file() {
            Err(io::Error::other("it is not a plain file"))
        } else {
            fs::write(&draft, []).and_then(|()| fs::remove_file(&draft))
        };
        probe.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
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

fn save_checkpoint(args: &Args, training: &Training) -> Result<()> {
    args.checkpoint.as_ref().map_or(Ok(()), |path| replace(path, &training.checkpoint()))
}

/// Writes beside the file and then renames, so that a kill leaves the old file or the new one.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = draft_of(path);
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("part")
}
