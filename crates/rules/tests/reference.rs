//! The move generator against data from separate models of the rules.

use pyk_rules::{Die, Position, Rules, perft};
use serde_json::{Map, Value};

fn rules_of(object: &Value) -> Rules {
    let names = object.as_object().unwrap().iter().map(|(name, value)| match value.as_str() {
        Some(value) => format!("{name}:{value}"),
        None => name.clone(),
    });
    names.collect::<Vec<_>>().join(",").parse().unwrap()
}

fn check_moves(lines: &str, expected_lines: usize) {
    assert_eq!(lines.lines().count(), expected_lines);
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let position =
            Position::parse(case["position"].as_str().unwrap(), rules_of(&case["rules"])).unwrap();
        let choices = position.choices(Die::new(case["die"].as_u64().unwrap() as u8).unwrap());
        let moves: Map<String, Value> = choices
            .iter()
            .map(|choice| (choice.mv().to_string(), choice.after().to_string().into()))
            .collect();
        assert_eq!(Value::Object(moves), case["moves"], "{line}");
    }
}

#[test]
fn leaflet_moves_agree() {
    check_moves(include_str!("data/moves-leaflet.jsonl"), 500);
}

#[test]
fn house_rule_moves_agree() {
    check_moves(include_str!("data/moves-house.jsonl"), 900);
}

#[test]
fn family_rule_moves_agree() {
    check_moves(include_str!("data/moves-family.jsonl"), 700);
}

#[test]
fn leaf_counts_agree() {
    for line in include_str!("data/perft.tsv").lines().filter(|line| !line.starts_with('#')) {
        let mut fields = line.split('\t');
        let position = Position::parse(fields.next().unwrap(), Rules::CLASSIC).unwrap();
        for (depth, leaves) in (1..).zip(fields) {
            assert_eq!(perft(&position, depth).to_string(), leaves, "{position} at depth {depth}");
        }
    }
}
