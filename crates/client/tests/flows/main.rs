//! What players do, from input to view, in a pretend browser.

mod install;
mod play;

mod home;
mod household;
mod kinds;
mod people;
mod ready_made;
mod results;
mod seat;
mod series;

mod bin;
mod company;
mod dice;
mod extras;
mod games;
mod import;
mod links;
mod migration;
mod minutes;
mod records;
mod recount;
mod saves;
mod statistics;
mod visitor;

mod coach_support;
mod debrief;
mod judging;
mod ladder;
mod learn;
mod progress;
mod puzzles;
mod review;
mod streak;
mod today;
