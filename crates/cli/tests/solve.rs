//! `pyk solve`. The values themselves are tested in crates/solver.

mod common;

use std::fs;

use common::{assert_refused, output_of, pyk};
use tempfile::TempDir;

const LATE: &str = "0,29,31,32/-/3,29,30,32/- r";
const OPENING: &str = "0,0,0,0/-/0,0,0,0/- r";

fn path_in(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

#[test]
fn the_chance_is_alone_on_the_last_line() {
    // Each needs a 1, and a 6 pops again: a turn wins one time in five, so the first has 5/9.
    let run = pyk(&["solve", "28,30,31,32/-/28,30,31,32/- y", "--rules", "mustMove"]);
    assert!(run.out.len() == 8 && run.out.starts_with("0.5555"), "{}", run.out);
    assert!(run.err.starts_with("Layers within reach: 1, in 1.68 kB of memory."), "{}", run.err);
    assert_eq!(output_of(&["solve", "-/29,30,31,32/-/0,0,0,0 b"]), "1.00000\n");
}

#[test]
fn the_threads_and_a_kept_table_do_not_change_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|threads| {
        let table = path_in(&folder, threads);
        let out = output_of(&["solve", LATE, "--table", &table, "--threads", threads]);
        (out, fs::read(table).unwrap())
    });
    assert!(one == three);
    let again = pyk(&["solve", LATE, "--table", &path_in(&folder, "1")]);
    assert!(again.err.contains("Left to solve: 0,"), "{}", again.err);
    assert_eq!(again.out, one.0);
}

#[test]
fn the_values_file_is_written_checked_and_written_again() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first", "second"].map(|name| path_in(&folder, name));
    output_of(&["solve", LATE, "--values", &first, "--games", "8"]);
    let written = fs::read_to_string(&first).unwrap();
    assert!(written.starts_with(r#"{"game":0,"position":""#) && written.contains(r#""game":7"#));

    fs::write(&first, format!("\u{feff}{}\r\n", written.replace('\n', "\r\n"))).unwrap();
    let run = pyk(&["solve", LATE, "--check", &first, "--values", &second]);
    assert!(run.code == Some(0) && run.err.contains("values agree"), "{}", run.err);
    assert_eq!(fs::read_to_string(&second).unwrap(), written);

    let later = "0,30,31,32/-/0,30,31,32/- r";
    assert_refused(&["solve", later, "--check", &first], 1, "does not follow from");
    fs::write(&first, written.replacen(r#""pass":0."#, r#""pass":0.0"#, 1)).unwrap();
    assert_refused(&["solve", LATE, "--check", &first], 1, "is worth");
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_cause() {
    assert_refused(&["solve", "0,0,0,0/0,0,0,0/0,0,0,0/- r"], 2, "3 colours play");
    assert_refused(&["solve", "0,0,0,0/0,0,0,0/-/- r"], 2, "only opposite colours");
    assert_refused(&["solve", OPENING, "--rules", "threeTries"], 2, "threeTries cannot be solved");
    assert_refused(&["solve", "0,0,0/-/0,0,0,0/- r"], 2, "red needs four steps");
    assert_refused(&["solve", OPENING, "--games", "5"], 2, "--values");
}

#[test]
fn a_bad_file_is_refused_before_the_work_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, lost, table] =
        ["notes", "missing/file", "table"].map(|name| path_in(&folder, name));
    fs::write(&notes, "notes").unwrap();
    assert_refused(&["solve", OPENING, "--table", &notes], 1, "not a table");
    assert_refused(&["solve", OPENING, "--check", &notes], 1, "line 1");
    assert_refused(&["solve", OPENING, "--table", &lost], 1, "cannot use");
    assert_refused(&["solve", OPENING, "--values", &lost], 1, "cannot write");
    assert_refused(&["solve", OPENING, "--table", &table, "--values", &table], 2, "a file each");
    let trouble = ["solve", OPENING, "--table", &table, "--rules", "mustMove"];
    assert_refused(&trouble, 1, "other rules: no house rule");
    assert_eq!(fs::read_to_string(notes).unwrap(), "notes");
}
