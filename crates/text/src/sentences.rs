//! The game's enums in words, one subject a module.

// coach

mod games;
mod statistics;

// lobby: delete names_for_now
mod names_for_now;

mod coaching;
mod help;
mod narration;
mod notices;
mod obstacles;
mod play;
mod problems;
mod terms;

pub use narration::Deed;
