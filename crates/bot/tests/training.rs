//! A seed and a number of rounds decide the weights.
#![cfg(feature = "train")]

use pyk_bot::train::{BadCheckpoint, Training};
use rayon::ThreadPoolBuilder;

fn finish(mut training: Training, threads: usize) -> Vec<u8> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| while training.next_round(None).is_some() {});
    training.checkpoint()
}

#[test]
fn neither_threads_nor_a_stop_change_the_weights() {
    let mut stopped = Training::new(7, 2);
    stopped.next_round(None);
    let resumed = Training::resume(7, 2, &stopped.checkpoint()).unwrap();
    let whole = Training::new(7, 2);
    assert!(resumed.weights() != whole.weights());
    assert!(finish(resumed, 3) == finish(whole, 1));
}

#[test]
fn a_teacher_is_heeded_late_in_the_run() {
    let weights_by_round = |chance: f32| {
        let mut training = Training::new(7, 3);
        [(); 3].map(|()| {
            training.next_round(Some(&|_| Some(chance)));
            training.weights()
        })
    };
    let ([_, early, late], [_, other_early, other_late]) =
        (weights_by_round(0.1), weights_by_round(0.9));
    assert!(early == other_early && late != other_late);
}

#[test]
fn the_seed_changes_the_weights() {
    assert!(Training::new(7, 2).weights() != Training::new(8, 2).weights());
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused() {
    let mut bytes = Training::new(7, 2).checkpoint();
    let other_run = BadCheckpoint::OtherRun { seed: 7, rounds: 2 };
    assert_eq!(Training::resume(7, 3, &bytes).err(), Some(other_run));
    for length in [0, 3, 19, 20, bytes.len() - 1] {
        assert_eq!(Training::resume(7, 2, &bytes[..length]).err(), Some(BadCheckpoint::Damaged));
    }
    bytes[1000] ^= 1;
    assert_eq!(Training::resume(7, 2, &bytes).err(), Some(BadCheckpoint::Damaged));
}
