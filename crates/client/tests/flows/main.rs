//! What players do, from input to view, in a pretend browser.

mod install;
mod play;

mod home;
mod household;
mod kinds;
mod people;
mod results;
mod seat;
mod series;

// library

mod coach_support;
mod judging;
mod ladder;
mod learn;
mod progress;
mod puzzles;
mod review;
mod streak;
