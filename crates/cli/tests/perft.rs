//! `pyk perft`, and what all commands share.

mod common;

use common::{assert_refused, output_of, pyk};

const START: &str = "0,0,0,0/-/0,0,0,0/- y";

#[test]
fn counts_agree_with_the_reference() {
    let table = include_str!("../../rules/tests/data/perft.tsv");
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('\t').collect();
        assert_eq!(output_of(&["perft", fields[0], "2"]), format!("{}\n", fields[2]));
        assert_eq!(output_of(&["perft", fields[0], "4"]), format!("{}\n", fields[4]));
    }
}

#[test]
fn rules_change_the_count() {
    assert_eq!(output_of(&["perft", START, "0"]), "1\n");
    assert_eq!(output_of(&["perft", START, "1", "--rules", ""]), "7\n");
    assert_eq!(output_of(&["perft", START, "1", "--rules", "mustMove"]), "6\n");
    assert_eq!(output_of(&["perft", "--rules", "enterOnOne", START, "1"]), "8\n");
    assert_eq!(output_of(&["perft", START, "1", "--rules", "mustEnter"]), "6\n");
    assert_eq!(output_of(&["perft", &format!("{START} 66"), "1", "--rules", "threeSixes"]), "6\n");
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
fn an_error_quotes_little_of_a_long_argument() {
    let long = "x".repeat(20_000);
    let cases: [(&[&str], &str); 6] = [
        (&["perft", &format!("{START}{long}"), "1"], "the colour to pop"),
        (&["perft", START, &long], "DEPTH"),
        (&["perft", START, "1", "--rules", &long], "there is no rule"),
        (&["arena", &format!("easy,{long},-,-")], "no bot level"),
        (&["train", &long], "cannot write"),
        (&[&long], "unrecognized subcommand"),
    ];
    for (args, cause) in cases {
        let run = pyk(args);
        assert!(run.code != Some(0) && run.err.contains(cause), "{}", run.err);
        assert!(run.err.chars().count() < 420, "{}", run.err);
    }
}

#[test]
fn every_command_has_help() {
    for command in ["engine", "perft", "replay", "arena", "train"] {
        assert!(output_of(&["--help"]).contains(command));
        assert!(output_of(&[command, "--help"]).contains(&format!("Usage: pyk {command}")));
    }
}
