//! One module for each thing that a player does. None of them uses another.

pub mod help;
pub mod install;
pub mod menu;
pub mod play;
pub mod settings;

// lobby: home, kinds, people, results, seat

pub mod bin;
pub mod export;
pub mod games;
pub mod import;
pub mod statistics;

// coach: judging, ladder, learn, puzzles, review
