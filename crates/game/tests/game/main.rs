//! The game crate from outside, as one binary so that it links once.

mod commands;
mod fixtures;
mod importing;
mod mangling;
mod merging;
mod opening;
mod practice;
mod record;
mod standings;
mod table;
mod undo;
