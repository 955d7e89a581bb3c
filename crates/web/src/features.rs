//! Draws each feature of the client, under the same name.

pub mod help;
pub mod install;
pub mod menu;
pub mod play;
pub mod settings;

// lobby

pub mod bin;
pub mod export;
pub mod games;
pub mod import;
pub mod statistics;

// coach
