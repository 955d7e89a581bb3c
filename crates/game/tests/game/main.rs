//! The game crate from outside, as one binary so that it links once.

mod commands;
mod dice;
mod fixtures;
mod hints;
mod importing;
mod mangling;
mod merging;
mod opening;
mod players;
mod practice;
mod record;
mod review;
mod standings;
mod table;
mod undo;
