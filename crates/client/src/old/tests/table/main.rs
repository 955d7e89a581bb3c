//! A table in play, in a pretend browser.

mod asides;
mod flow;
mod gestures;
mod navigation;
mod pace;
mod player;
mod settings;
mod tabs;
mod worker;
