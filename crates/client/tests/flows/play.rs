//! A game in play, with its menu and its settings.

mod gestures;
mod glance;
mod helpers;
mod last_round;
mod little_one;
mod navigation;
mod pace;
pub mod player;
mod settings;
mod tabs;
mod tips;
mod turns;
mod worker;
