//! The solver's table as a teacher, less the positions that the net will be tested on.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pyk_rules::{Colour, Die, Position, Rules};
use pyk_solver::Table;
use serde_json::Value;

pub struct DuelTable {
    table: Table,
    withheld: HashSet<[u32; 2]>,
}

impl DuelTable {
    /// `withheld` is a values file: none of its positions is taught, nor any one move after them.
    pub fn read(table: &Path, withheld: Option<&Path>) -> Result<Self> {
        let context = |path: &Path| format!("cannot use {}", path.display());
        let withheld = withheld.map(|path| read_withheld(path).with_context(|| context(path)));
        let withheld = withheld.transpose()?.unwrap_or_default();
        Ok(Self { table: read_whole(table).with_context(|| context(table))?, withheld })
    }

    /// The exact chance of the colour to pop, unless the position is withheld.
    pub fn chance(&self, position: &Position) -> Option<f32> {
        let chance = self.table.chance(position)?;
        (!self.withheld.contains(&pegs_of(position))).then_some(chance as f32)
    }
}

fn read_whole(path: &Path) -> Result<Table> {
    let table = Table::read(path)?;
    let opening = Position::start(&[Colour::Red, Colour::Yellow], Colour::Red, Rules::CLASSIC)?;
    ensure!(table.chance(&opening).is_some(), "it does not hold the whole Classic duel");
    Ok(table)
}

fn read_withheld(path: &Path) -> Result<HashSet<[u32; 2]>> {
    let mut withheld = HashSet::new();
    let text = fs::read_to_string(path)?;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let position = position_of(line).with_context(|| format!("line {number}"))?;
        withheld.insert(pegs_of(&position));
        for choices in Die::ALL.map(|die| position.choices(die)) {
            withheld.extend(choices.iter().map(|choice| pegs_of(&choice.after())));
        }
    }
    Ok(withheld)
}

fn position_of(line: &str) -> Result<Position> {
    let line: Value = serde_json::from_str(line.trim_start_matches('\u{feff}'))?;
    let text = line["position"].as_str().context("it has no \"position\"")?;
    Ok(Position::parse(text, Rules::CLASSIC)?)
}

/// The net sees no colours, so a position and its mirror image are one.
fn pegs_of(position: &Position) -> [u32; 2] {
    [position.turn(), position.turn().opposite()].map(|colour| position.occupied(colour))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_withholds_its_position_the_next_ones_and_their_mirror_images() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "{\"position\":\"0,0,0,5/-/0,0,0,9/- r\",\"die\":3}\r\n\r\n").unwrap();
        let withheld = read_withheld(file.path()).unwrap();
        let holds =
            |text| withheld.contains(&pegs_of(&Position::parse(text, Rules::CLASSIC).unwrap()));
        assert!(holds("0,0,0,5/-/0,0,0,9/- r") && holds("0,0,0,9/-/0,0,0,5/- y"));
        assert!(holds("0,0,0,8/-/0,0,0,9/- y") && holds("0,0,0,9/-/0,0,0,8/- r"));
        assert!(!holds("0,0,0,8/-/0,0,0,9/- r"));
    }
}
