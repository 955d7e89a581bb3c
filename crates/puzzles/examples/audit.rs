//! Checks the book by other means than made it: `audit [TABLE]`.
//!
//! A sample of the puzzles with three or four colours is rolled out. With the whole duel's table,
//! every duel is compared with it.

use std::env;
use std::error::Error;
use std::path::Path;

use pyk_bot::{Effort, judge};
use pyk_puzzles::{Book, Puzzle};
use pyk_rules::{Choice, Die};
use pyk_solver::Table;
use rayon::prelude::*;

const SAMPLE: usize = 100;
const ROLLOUTS: u32 = 100;
const MOST_POPS: usize = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let book = Book::parse(include_str!("../../../assets/puzzles.txt"))?;
    let days =
        (0..book.days() as i64).map(|day| book.latest(day)).collect::<Result<Vec<_>, _>>()?;
    let extras =
        (0..book.extras()).map(|index| book.extra(index)).collect::<Result<Vec<_>, _>>()?;
    let (duels, crowds): (Vec<_>, Vec<_>) = (days.iter().flatten().chain(&extras))
        .partition(|puzzle| puzzle.choices().position().colours().count() == 2);

    if let Some(path) = env::args_os().nth(1) {
        let table = Table::read(Path::new(&path))?;
        let exact = |choice: &Choice| table.chance_after(choice).unwrap_or(f64::NAN);
        report("duels, exactly", duels.iter().map(|puzzle| lead_by(puzzle, exact)).collect());
    }
    let sample = crowds.par_iter().take(SAMPLE);
    report("crowds, rolled out", sample.map(|puzzle| lead_by(puzzle, rolled_out)).collect());
    Ok(())
}

/// The lead of the book's answer in points: as the book has it, and by `chance`.
fn lead_by(puzzle: &Puzzle, chance: impl Fn(&Choice) -> f64) -> (f64, f64) {
    let (best, others): (Vec<_>, Vec<_>) =
        puzzle.choices().iter().partition(|choice| choice.mv() == puzzle.best());
    let lead = chance(&best[0]) - others.iter().map(chance).fold(0.0, f64::max);
    (100.0 * f64::from(puzzle.lead()), 100.0 * lead)
}

fn report(what: &str, leads: Vec<(f64, f64)>) {
    let count = leads.len();
    let held = leads.iter().filter(|(_, found)| *found >= 3.0).count();
    let least = leads.iter().map(|(_, found)| *found).fold(f64::INFINITY, f64::min);
    let off = leads.iter().map(|(book, found)| (book - found).abs()).sum::<f64>() / count as f64;
    println!("{count} {what}: {held} lead by 3 points or more, the least by {least:.2};");
    println!("  the book's lead is off by {off:.2} on average");
}

/// The mover's share of wins when the net plays on for everyone, less the luck of the pops.
/// That luck averages zero whatever the net believes, so it only takes noise away.
fn rolled_out(choice: &Choice) -> f64 {
    let mover = choice.colour();
    let one_game = |seed: u32| {
        let mut dice = fastrand::Rng::with_seed(seed.into());
        let (mut position, mut luck) = (choice.after(), 0.0);
        for _ in 0..MOST_POPS {
            if position.winner().is_some() {
                break;
            }
            let faces = Die::ALL.map(|die| judge(&position.choices(die), Effort::Glance)[0]);
            let chances = faces.map(|best| f64::from(best.chances[mover]));
            let face = usize::from(dice.u8(..6));
            luck += chances[face] - chances.iter().sum::<f64>() / 6.0;
            position = faces[face].choice.after();
        }
        f64::from(position.winner() == Some(mover)) - luck
    };
    (0..ROLLOUTS).map(one_game).sum::<f64>() / f64::from(ROLLOUTS)
}
