//! The game's enums in words, one subject a module.

// coach

// library

mod home;
mod people;
mod results;

mod coaching;
mod help;
mod narration;
mod notices;
mod obstacles;
mod play;
mod problems;
mod terms;

pub use narration::Deed;
