//! The game's enums in words, one subject a module.

mod coach;
mod coaching;
mod lessons;
mod library;
mod lobby;
mod narration;
mod notices;
mod obstacles;
mod problems;
mod table;
mod terms;

pub use narration::Deed;
