//! The values file: one JSON line for each choice of some duels, with each move's exact chance.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pyk_bot::Level;
use pyk_rules::{Choice, Choices, Die, Position, Rules};
use pyk_solver::Table;

const TOLERANCE: f64 = 0.0001;
const MOST_MEGABYTES: u64 = 256;
/// Far beyond any real duel. It ends a stand-off in which both would pass for ever.
const MOST_POPS: usize = 10_000;

pub struct Line {
    game: u32,
    choices: Choices,
    /// What a file claims for each legal move.
    claims: Vec<f64>,
}

#[derive(serde::Deserialize)]
struct Written {
    game: u32,
    position: String,
    die: u8,
    values: BTreeMap<String, f64>,
}

pub fn read(path: &Path, rules: Rules) -> Result<Vec<Line>> {
    let lines = text_of(path).and_then(|text| {
        let numbered = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let lines = numbered
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(number, line)| parse(line, rules).with_context(|| format!("line {number}")))
            .collect::<Result<Vec<_>>>()?;
        ensure!(!lines.is_empty(), "it holds no values");
        Ok(lines)
    });
    lines.with_context(|| format!("cannot read {}", path.display()))
}

fn text_of(path: &Path) -> Result<String> {
    let (file, most) = (File::open(path)?, MOST_MEGABYTES * 1_000_000);
    ensure!(file.metadata()?.len() <= most, "it is larger than {MOST_MEGABYTES} MB");
    Ok(std::io::read_to_string(file.take(most))?)
}

fn parse(line: &str, rules: Rules) -> Result<Line> {
    let Written { game, position, die, values } = serde_json::from_str(line)?;
    let choices = Position::parse(&position, rules)?.choices(Die::new(die)?);
    let claims = choices.iter().map(|choice| values.get(&choice.mv().to_string()).copied());
    let claims = claims.collect::<Option<Vec<_>>>().filter(|claims| claims.len() == values.len());
    Ok(Line { game, choices, claims: claims.context("its moves are not the legal ones")? })
}

/// Compares a file's claims with the table, and sums up how well they agree.
pub fn check(lines: &[Line], table: &Table) -> Result<String> {
    let (mut count, mut total, mut largest) = (0_u32, 0.0, 0.0_f64);
    for Line { choices, claims, .. } in lines {
        for (choice, claim) in choices.iter().zip(claims) {
            let exact = exact(&choice, table)?;
            let difference = (exact - claim).abs();
            if difference > TOLERANCE {
                let (mv, position, die) = (choice.mv(), choices.position(), choices.die());
                bail!("{mv} with a {die} in {position} is worth {exact:.5}, not {claim}");
            }
            (count, total, largest) = (count + 1, total + difference, largest.max(difference));
        }
    }
    let mean = total / f64::from(count.max(1));
    Ok(format!("All {count} values agree: to {mean:.6} on average, and {largest:.6} at worst."))
}

/// The choices of duels from `start`: perfect against perfect, and every second one against Normal.
pub fn play(start: Position, table: &Table, games: u32, seed: u64) -> Result<Vec<Line>> {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut lines = Vec::new();
    for game in 0..games {
        let normal = [None, Some(start.turn()), None, Some(start.turn().opposite())];
        let mut position = start;
        for _ in 0..MOST_POPS {
            let choices = position.choices(Die::ALL[usize::from(dice.u8(..6))]);
            if choices.is_empty() {
                break;
            } else if choices.len() > 1 {
                lines.push(Line { game, choices, claims: Vec::new() });
            }
            let is_normal = normal[game as usize % normal.len()] == Some(position.turn());
            let choice =
                if is_normal { Level::Normal.choose(&choices, 0) } else { table.best(&choices) };
            position = choice.context("the table lacks a position")?.after();
        }
    }
    Ok(lines)
}

/// The file of these choices, with the table's values.
pub fn rewrite(lines: &[Line], table: &Table) -> Result<String> {
    let mut text = String::new();
    for Line { game, choices, .. } in lines {
        let entry =
            |choice: Choice| Ok(format!(r#""{}":{:.5}"#, choice.mv(), exact(&choice, table)?));
        let values = choices.iter().map(entry).collect::<Result<Vec<_>>>()?.join(",");
        let (position, die) = (choices.position(), choices.die());
        writeln!(
            text,
            r#"{{"game":{game},"position":"{position}","die":{die},"values":{{{values}}}}}"#
        )?;
    }
    Ok(text)
}

fn exact(choice: &Choice, table: &Table) -> Result<f64> {
    let unreached = || format!("{} does not follow from the position to solve", choice.before());
    table.chance_after(choice).with_context(unreached)
}
