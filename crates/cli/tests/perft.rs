//! `pyk perft`, and what all commands share.

mod common;

use common::{assert_refused, output_of};

const START: &str = "0,0,0,0/-/0,0,0,0/- y";

#[test]
fn counts_agree_with_the_reference() {
    let table = include_str!("../../rules/tests/data/perft.tsv");
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('\t').collect();
        assert_eq!(output_of(&["perft", fields[0], "3"]), format!("{}\n", fields[3]));
    }
}

#[test]
fn rules_change_the_count() {
    assert_eq!(output_of(&["perft", START, "0"]), "1\n");
    assert_eq!(output_of(&["perft", START, "1", "--rules", ""]), "7\n");
    assert_eq!(output_of(&["perft", START, "1", "--rules", "mustMove"]), "6\n");
    assert_eq!(output_of(&["perft", "--rules", "enterOnOne", START, "1"]), "8\n");
}

#[test]
fn bad_arguments_are_named() {
    assert_refused(&["perft", "0,0,0,33/-/0,0,0,0/- r", "1"], 2, "not \"33\"");
    assert_refused(&["perft", START, "deep"], 2, "DEPTH");
    assert_refused(&["perft", START, "1000000"], 2, "24");
    assert_refused(&["perft", START, "1", "--rules", "fly"], 2, "no rule \"fly\"");
    assert_refused(&["perft", START, "1", "--rules", "teams"], 2, "all four colours");
    assert_refused(&["dance"], 2, "dance");
    assert_refused(&[], 2, "Usage");
}

#[test]
fn every_command_has_help() {
    for command in ["engine", "perft", "replay", "arena", "train"] {
        assert!(output_of(&["--help"]).contains(command));
        assert!(output_of(&[command, "--help"]).contains(&format!("Usage: pyk {command}")));
    }
}
