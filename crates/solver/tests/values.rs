//! The solver against plain value iteration, and against values from another solver.

use std::collections::HashMap;

use pyk_rules::{Colour, Die, Position, Preset, Rules};
use pyk_solver::{Plan, Table};
use serde_json::Value;

fn solve(position: &Position) -> Table {
    Plan::new(position).unwrap().solve(|_| ()).unwrap()
}

fn position(text: &str, rules: &str) -> Position {
    Position::parse(text, rules.parse().unwrap()).unwrap()
}

/// The chance of the colour to pop in all that can follow `start`, from the move generator alone.
/// The rules give no result to a game in which both pass for ever: `stand_off` wins it here.
fn plain_value_iteration(start: Position, stand_off: Colour) -> Vec<(Position, f64)> {
    let mut positions = vec![start];
    let mut indices = HashMap::from([(start, 0)]);
    let mut successors: Vec<[Vec<(usize, bool)>; 6]> = Vec::new();
    while let Some(&before) = positions.get(successors.len()) {
        successors.push(Die::ALL.map(|die| {
            let follow = |after: Position| {
                let index = *indices.entry(after).or_insert_with(|| {
                    positions.push(after);
                    positions.len() - 1
                });
                (index, after.turn() == before.turn())
            };
            before.choices(die).iter().map(|choice| choice.after()).map(follow).collect()
        }));
    }
    let mut chances: Vec<f64> = positions
        .iter()
        .map(|at| f64::from(at.winner().is_some() || at.turn() == stand_off))
        .collect();
    let mut change = 1.0;
    while change > 1e-8 {
        change = 0.0;
        for index in (0..positions.len()).rev().filter(|&at| positions[at].winner().is_none()) {
            let worth = |&(next, again): &(usize, bool)| {
                if again { chances[next] } else { 1.0 - chances[next] }
            };
            let best = |moves: &Vec<_>| moves.iter().map(worth).fold(0.0, f64::max);
            let chance = successors[index].iter().map(best).sum::<f64>() / 6.0;
            change = f64::max(change, (chance - chances[index]).abs());
            chances[index] = chance;
        }
    }
    positions.into_iter().zip(chances).collect()
}

#[track_caller]
fn assert_agrees_with_plain_iteration(text: &str, rules: &str) {
    let start = position(text, rules);
    let table = solve(&start);
    let [one, other] =
        [start.turn(), start.turn().opposite()].map(|colour| plain_value_iteration(start, colour));
    let (count, mut worst, mut open) = (one.len(), 0.0_f64, 0);
    for ((position, one), (_, other)) in one.into_iter().zip(other) {
        let chance = table.chance(&position).unwrap();
        worst = worst.max((chance - chance.clamp(one.min(other), one.max(other))).abs());
        open += usize::from((one - other).abs() > 0.0001);
    }
    println!("under \"{rules}\" the error is {worst} at worst, with {open} of {count} left open");
    assert!(count > 10_000 && worst < 0.00005 && open < count / 10);
}

#[test]
fn classic_agrees_with_plain_iteration() {
    assert_agrees_with_plain_iteration("0,0,30,32/-/0,29,31,32/- r", "");
}

#[test]
fn must_move_agrees_with_plain_iteration() {
    assert_agrees_with_plain_iteration("-/0,0,31,32/-/0,29,30,32 g", "mustMove");
}

#[test]
fn the_other_rules_agree_with_plain_iteration() {
    let quick = Preset::Quick.rules().to_string();
    for rules in [&quick, "start:safe,noJumpInFinish", "mustMove,start:safe"] {
        assert_agrees_with_plain_iteration("0,0,31,32/-/0,30,31,32/- y", rules);
    }
}

#[test]
fn late_duels_agree_with_the_values_file() {
    let table = solve(&position("0,0,30,32/-/0,0,30,32/- r", ""));
    let mut compared = 0;
    for line in include_str!("../../bot/tests/data/duel-values.jsonl").lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let die = Die::new(line["die"].as_u64().unwrap() as u8).unwrap();
        for choice in position(line["position"].as_str().unwrap(), "").choices(die).iter() {
            let Some(chance) = table.chance_after(&choice) else { continue };
            let expected = line["values"][choice.mv().to_string()].as_f64().unwrap();
            assert!((chance - expected).abs() < 0.0001, "{line}: {chance}");
            compared += 1;
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn only_the_layers_within_reach_are_planned() {
    let needs = |text| Plan::new(&position(text, "")).unwrap().needs();
    let whole = needs("0,0,0,0/-/0,0,0,0/- r");
    assert_eq!((whole.layers, whole.bytes), (120, 2 * 41_448 * 41_448));
    let last = needs("0,30,31,32/-/0,30,31,32/- r");
    assert_eq!((last.layers, last.bytes), (1, 2 * 29 * 29));
    assert_eq!(needs("29,30,31,32/-/0,0,0,0/- r").layers, 0);
}

#[test]
fn a_table_answers_only_for_what_it_has_solved() {
    let table = solve(&position("0,30,31,32/-/0,30,31,32/- r", "headStart,twoPegs"));
    assert_eq!(table.rules(), Rules::CLASSIC);
    assert!(table.chance(&position("-/9,30,31,32/-/3,30,31,32 b", "")).is_some());
    assert_eq!(table.chance(&position("29,30,31,32/-/0,0,0,0/- r", "")), Some(1.0));
    assert_eq!(table.chance(&position("29,30,31,32/-/0,0,0,0/- y", "")), Some(0.0));
    for (text, rules) in [
        ("0,29,31,32/-/0,30,31,32/- r", ""),
        ("0,30,31,32/-/0,30,31,32/- r", "mustMove"),
        ("0,30,31,32/0,30,31,32/-/- r", ""),
        ("0,30,31,32/0,30,31,32/0,30,31,32/- r", ""),
    ] {
        assert_eq!(table.chance(&position(text, rules)), None, "{text} {rules}");
    }
}
