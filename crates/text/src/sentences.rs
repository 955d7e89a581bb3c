//! The game's enums in words, one subject a module.

mod ladder;
mod puzzles;
mod quiz;
mod review;

mod games;
mod statistics;

mod home;
mod people;
mod results;

mod coaching;
mod help;
mod narration;
mod notices;
mod obstacles;
mod play;
mod problems;
mod tables;
mod terms;

pub use narration::Deed;
