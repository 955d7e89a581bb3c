//! What several features are made of.

pub mod board;
pub mod face;
pub mod script;

// coach: quiz, analysis

pub mod game_row;
pub mod paging;

// lobby: person editor
