//! The exact chance in a duel.

mod values;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use indicatif::{DecimalBytes, HumanDuration};
use pyk_rules::{Position, Rules};
use pyk_solver::{Plan, Table};

use crate::output::Output;
use crate::threads::Threads;
use crate::{Misuse, note, progress};

/// Measured over the whole duel, on the machine of docs/solver.md.
const BYTES_A_CORE_SECOND: f64 = 3.76e6;
const BAR_STEPS: u16 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The position of two opposite colours, in quotes: "0,0,29,30/-/0,7,31,32/- r"
    #[arg(allow_hyphen_values = true)]
    position: String,
    /// House rules, as in mustMove,enterOnOne
    #[arg(long)]
    rules: Option<Rules>,
    /// A file that keeps what is solved, for later runs and to go on after an interruption
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Write each choice of some duels from this position, with its exact values
    #[arg(long, value_name = "FILE")]
    values: Option<PathBuf>,
    /// How many duels to play for --values
    #[arg(long, default_value_t = 100, requires = "values", conflicts_with = "check")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The seed of their dice
    #[arg(long, default_value_t = 1, requires = "values", conflicts_with = "check")]
    seed: u64,
    /// Fail unless this values file is right to 0.0001; --values then writes the same choices
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.rules.unwrap_or_default();
    let position = Position::parse(&args.position, rules).context(Misuse("position"))?;
    let mut plan = Plan::new(&position).context(Misuse("game for the solver"))?;
    let to_check = args.check.as_deref().map(|path| values::read(path, rules)).transpose()?;
    let output = args.values.as_deref().map(Output::new).transpose()?;
    if let Some(path) = &args.table {
        plan = plan.keep_in(path).with_context(|| format!("cannot use {}", path.display()))?;
        if output.as_ref().is_some_and(|output| output.replaces(path)) {
            let error = anyhow!("the table and the values need a file each");
            return Err(error.context(Misuse("--values")));
        }
    }
    let table = solve(plan, args)?;
    if let Some(lines) = &to_check {
        note(format_args!("{}", values::check(lines, &table)?));
    }
    if let Some(output) = output {
        let lines = match to_check {
            Some(lines) => lines,
            None => values::play(position, &table, args.games, args.seed)?,
        };
        output.write(values::rewrite(&lines, &table)?)?;
    }
    let chance = table.chance(&position).context("the table lacks the position")?;
    Ok(writeln!(io::stdout(), "{chance:.5}")?)
}

fn solve(plan: Plan, args: &Args) -> Result<Table> {
    let pool = args.threads.pool()?;
    let needs = plan.needs();
    note(format_args!(
        "Layers within reach: {}, in {} of memory.",
        needs.layers,
        DecimalBytes(needs.bytes)
    ));
    let seconds = (needs.unsolved_bytes as f64 / BYTES_A_CORE_SECOND).ceil();
    note(format_args!(
        "Left to solve: {}, in about {} of processor time.",
        needs.unsolved_layers,
        HumanDuration(std::time::Duration::from_secs_f64(seconds))
    ));
    if let Some(path) = &args.table {
        note(format_args!(
            "That adds {} to {}.",
            DecimalBytes(needs.unsolved_bytes),
            path.display()
        ));
    }
    let bar = progress::bar(BAR_STEPS.into());
    let show = |share: f64| bar.set_position((share * f64::from(BAR_STEPS)) as u64);
    pool.install(|| plan.solve(show)).with_context(|| match &args.table {
        Some(path) => format!("cannot solve with {}", path.display()),
        None => "cannot solve".to_owned(),
    })
}
