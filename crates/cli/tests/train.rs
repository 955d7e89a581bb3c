//! `pyk train`.

mod common;

use std::fs;

use common::{assert_refused, pyk};

#[test]
fn a_run_saves_its_weights_and_a_checkpoint_that_only_it_can_use() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["weights", "checkpoint"].map(|name| folder.path().join(name));
    let [weights, checkpoint] = paths.each_ref().map(|path| path.to_str().unwrap());
    let args = ["train", weights, "--rounds", "1", "--checkpoint", checkpoint];

    let run = pyk(&args);
    assert!(run.code == Some(0) && run.err.contains("round 1 of 1"), "{}", run.err);
    let trained = fs::read(weights).unwrap();
    assert_eq!(trained.len(), include_bytes!("../../bot/weights.bin").len());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    fs::remove_file(weights).unwrap();
    assert_eq!(pyk(&args).err, "going on after round 1\n");
    assert!(fs::read(weights).unwrap() == trained);

    assert_refused(&[&args[..], &["--seed", "5"]].concat(), 1, "with seed 1");
    fs::write(checkpoint, "notes").unwrap();
    assert_refused(&args, 1, "damaged");
    assert_eq!(fs::read_to_string(checkpoint).unwrap(), "notes");
}

#[test]
fn a_teacher_that_is_of_no_use_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["weights", "table", "notes"].map(|name| folder.path().join(name));
    let [weights, table, notes] = paths.each_ref().map(|path| path.to_str().unwrap());
    fs::write(notes, "notes").unwrap();
    assert_eq!(pyk(&["solve", "28,30,31,32/-/28,30,31,32/- r", "--table", table]).code, Some(0));

    assert_refused(&["train", weights, "--table", table], 1, "whole Classic duel");
    assert_refused(&["train", weights, "--table", notes], 1, "cannot use");
    assert_refused(&["train", weights, "--table", table, "--withhold", notes], 1, "line 1");
    assert_refused(&["train", weights, "--withhold", notes], 2, "--table");
    assert_refused(&["train", table, "--table", table], 2, "would replace");
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().to_str().unwrap();
    let (good, lost) = (format!("{folder}/weights"), format!("{folder}/missing/file"));
    assert_refused(&["train", &lost], 1, "cannot write");
    assert_refused(&["train", folder], 1, "not a plain file");
    assert_refused(&["train", &good, "--checkpoint", &lost], 1, "cannot write");
    assert_refused(&["train", &good, "--checkpoint", &good], 2, "a file each");
    assert_refused(&["train", &good, "--rounds", "0"], 2, "--rounds");
}
