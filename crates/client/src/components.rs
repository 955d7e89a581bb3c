//! What several features are made of.

pub mod board;
pub mod face;
pub mod script;

// coach: quiz, analysis

// library: rows, charts

pub mod minutes;
pub mod person_form;
pub mod tiles;
