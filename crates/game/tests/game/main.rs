//! The game crate from outside, as one binary so that it links once.

mod assistance;
mod awards;
mod commands;
mod dice;
mod fixtures;
mod formats;
mod hints;
mod importing;
mod last_round;
mod mangling;
mod merging;
mod names;
mod opening;
mod people;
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
