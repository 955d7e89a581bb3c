//! What players do, from input to view, in a pretend browser.

mod install;
mod play;

// lobby

// library

mod coach_support;
mod judging;
mod ladder;
mod learn;
mod progress;
mod puzzles;
mod review;
mod streak;
