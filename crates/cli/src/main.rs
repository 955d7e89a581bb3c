//! `pyk`: the rules and the bots of Pyk! on the command line.

mod arena;
mod echo;
mod engine;
mod output;
mod perft;
mod progress;
mod puzzles;
mod replay;
mod solve;
mod threads;
mod train;

use std::io::{self, Write};
use std::process::{self, ExitCode};

use clap::Parser;
use clap::error::ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand};

/// The rules and the bots of the Pyk! race game
#[derive(Parser)]
#[command(name = "pyk", version)]
#[command(after_help = "Exit codes: 0 done, 1 the work failed, 2 the arguments make no sense.")]
enum Command {
    /// Answer JSON requests, one a line, about moves, bots' choices and win chances
    #[command(after_help = engine::HELP)]
    Engine,
    /// Count the leaves of the game tree, to check a move generator
    Perft(perft::Args),
    /// Check a saved game move by move, and review it if asked
    Replay(replay::Args),
    /// Play bots against each other and print their win rates
    Arena(arena::Args),
    /// Train Master's net by self-play
    Train(train::Args),
    /// Work out the exact chance to win a duel
    Solve(solve::Args),
    /// Make the book of daily puzzles
    Puzzles(puzzles::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::try_parse().unwrap_or_else(|error| refuse(&error)) {
        Command::Engine => engine::run(),
        Command::Perft(args) => perft::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {}", echo::abridged(&format!("{error:#}"))));
            ExitCode::from(if error.is::<Misuse>() { 2 } else { 1 })
        }
    }
}

/// Exits as clap does, but without its echo of a very long argument.
fn refuse(error: &clap::Error) -> ! {
    let message = error.to_string();
    let short = echo::abridged(&message);
    let is_help = matches!(error.kind(), DisplayHelp | DisplayHelpOnMissingArgumentOrSubcommand);
    if is_help || short == message {
        error.exit();
    }
    note(format_args!("{}", short.trim_end()));
    process::exit(error.exit_code())
}

/// The context of an error in arguments that clap cannot check one by one.
#[derive(Debug)]
struct Misuse(&'static str);

impl std::fmt::Display for Misuse {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "invalid {}", self.0)
    }
}

/// A reader that has seen enough, as `head` does, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn note(line: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{line}");
}
