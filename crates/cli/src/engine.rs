//! One JSON request a line in, one answer a line out.

mod request;

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, anyhow, bail};
use pyk_bot::{Effort, chances};
use serde_json::{Map, Value, json};

use crate::echo::abridged;
use request::Request;

pub const HELP: &str = r#"Requests and their answers:
  {"ask":"moves","position":P,"die":3}                    {"moves":{"5-8":P1,"pass":P2}}
  {"ask":"choose","level":"master","position":P,"die":3}  {"move":"5-8"}
  {"ask":"chances","position":P}                          {"chances":{"r":0.52,"y":0.48}}

P is a position such as "0,0,5,26/-/0,3,15,31/- r". Any request may add "rules", such as
{"mustMove":true,"start":"mine"}, and "choose" a "seed" that fixes any random choice.
The levels are gentle, easy, normal, hard and master.
A bad request gets {"error":"<the cause>"}, and the engine goes on."#;

/// Far above any real request; it keeps a line without end from filling the memory.
const LONGEST_LINE: usize = 65_536;

pub fn run() -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = read_line(&mut input).context("cannot read the input")? {
        let refusal = |error| json!({ "error": abridged(&format!("{error:#}")) });
        let answer = answer(&line).unwrap_or_else(refusal);
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

/// The next line, cut just past [`LONGEST_LINE`].
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

fn answer(line: &[u8]) -> Result<Value> {
    if line.len() > LONGEST_LINE {
        bail!("the line is longer than {LONGEST_LINE} bytes");
    }
    let request = Request::parse(line)?;
    match request.text("ask")? {
        "moves" => legal_moves(&request),
        "choose" => choose(&request),
        "chances" => win_chances(&request),
        other => bail!("\"ask\" is moves, choose or chances, not \"{other}\""),
    }
}

fn legal_moves(request: &Request) -> Result<Value> {
    let choices = request.position()?.choices(request.die()?);
    let moves = choices.iter().map(|c| (c.mv().to_string(), c.after().to_string().into()));
    Ok(json!({ "moves": moves.collect::<Map<_, _>>() }))
}

fn choose(request: &Request) -> Result<Value> {
    let level: pyk_bot::Level = request.text("level")?.parse()?;
    let choices = request.position()?.choices(request.die()?);
    let seed = request.seed()?.unwrap_or_else(|| fastrand::u64(..));
    let choice = level.choose(&choices, seed);
    let choice =
        choice.ok_or_else(|| anyhow!("the game is over, so there is no move to choose"))?;
    Ok(json!({ "move": choice.mv().to_string() }))
}

fn win_chances(request: &Request) -> Result<Value> {
    let position = request.position()?;
    let chances = chances(&position, Effort::Full);
    let shown = |chance: f32| (f64::from(chance) * 1e6).round() / 1e6;
    let chances = position.colours().map(|c| (c.letter().to_string(), shown(chances[c]).into()));
    Ok(json!({ "chances": chances.collect::<Map<_, _>>() }))
}
