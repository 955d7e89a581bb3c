//! Runs the real binary.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// How a run of `pyk` ended.
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyk"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn pyk_with_input(args: &[&str], input: &[u8]) -> Run {
    let mut child = spawn(args);
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn pyk(args: &[&str]) -> Run {
    pyk_with_input(args, b"")
}

/// The output of a run that must succeed.
#[track_caller]
pub fn output_of(args: &[&str]) -> String {
    let run = pyk(args);
    assert_eq!(run.code, Some(0), "{args:?}: {}", run.err);
    run.out
}

#[track_caller]
pub fn assert_refused(args: &[&str], code: i32, cause: &str) {
    let run = pyk(args);
    assert_eq!((run.code, run.out.as_str()), (Some(code), ""), "{args:?}: {}", run.err);
    assert!(run.err.contains(cause), "{args:?}: {}", run.err);
}
