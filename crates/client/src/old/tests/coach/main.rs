//! The review, learning from mistakes, the puzzles, the ladder and the rating, as a player meets them.

mod ladder;
mod learn;
mod puzzles;
mod rating;
mod review;
mod streak;
mod support;
