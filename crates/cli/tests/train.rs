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
