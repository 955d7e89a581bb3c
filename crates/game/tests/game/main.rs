//! The game crate from outside, as one binary so that it links once.

mod awards;
mod commands;
mod dice;
mod fixtures;
mod format_2;
mod hints;
mod importing;
mod mangling;
mod merging;
mod names;
mod opening;
mod places;
mod practice;
mod rating;
mod record;
mod review;
mod seating;
mod standings;
mod story;
mod table;
mod undo;
