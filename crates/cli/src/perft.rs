use std::io::{self, Write};

use anyhow::{Context, Result};
use pyk_rules::{Die, Position, Rules, perft};

use crate::{Misuse, progress};

/// The bar counts the branches at this depth, of which there are some hundreds or thousands.
const PLIES_OF_PROGRESS: u32 = 3;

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
    Ok(writeln!(io::stdout(), "{}", count_with_progress(position, args.depth))?)
}

fn count_with_progress(position: Position, depth: u32) -> u64 {
    let plies = depth.min(PLIES_OF_PROGRESS);
    let branches = (0..plies).fold(vec![position], |level, _| children(&level));
    let bar = progress::bar(branches.len() as u64);
    bar.wrap_iter(branches.iter()).map(|branch| perft(branch, depth - plies)).sum()
}

fn children(positions: &[Position]) -> Vec<Position> {
    let mut children = Vec::new();
    for choices in positions.iter().flat_map(|position| Die::ALL.map(|die| position.choices(die))) {
        children.extend(choices.iter().map(|choice| choice.after()));
    }
    children
}
