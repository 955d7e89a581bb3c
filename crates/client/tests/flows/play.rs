//! A game in play, with its menu and its settings.

mod gestures;
mod helpers;
mod last_round;
mod navigation;
mod pace;
pub mod player;
mod settings;
mod tabs;
mod tips;
mod turns;
mod worker;
