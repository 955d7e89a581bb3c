use std::io::{self, Write};

use anyhow::{Context, Result};
use pyk_rules::{Position, Rules, perft};

use crate::Misuse;

#[derive(clap::Args)]
pub struct Args {
    /// The position, in quotes: "0,0,5,26/-/0,3,15,31/- y"
    #[arg(allow_hyphen_values = true)]
    position: String,
    /// How many plies deep; a ply is a face of the die and one legal move
    // Every ply has six leaves or more, so a count past this depth would not fit in 64 bits.
    #[arg(value_parser = clap::value_parser!(u32).range(..=24))]
    depth: u32,
    /// House rules, as in mustMove,start:mine
    #[arg(long)]
    rules: Option<Rules>,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.rules.unwrap_or_default();
    let position = Position::parse(&args.position, rules).context(Misuse("position"))?;
    Ok(writeln!(io::stdout(), "{}", perft(&position, args.depth))?)
}
