//! Draws each feature of the client, under the same name.

pub mod help;
pub mod install;
pub mod menu;
pub mod play;
pub mod settings;

pub mod home;
pub mod kinds;
pub mod people;
pub mod person;
pub mod results;
pub mod seat;
pub mod together;

pub mod bin;
pub mod export;
pub mod games;
pub mod import;
pub mod statistics;

pub mod debrief;
pub mod ladder;
pub mod learn;
pub mod puzzles;
pub mod review;
pub mod today;
