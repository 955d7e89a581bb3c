//! What several features are made of.

pub mod analysis;
pub mod board;
pub mod face;
pub mod gathering;
pub mod script;

pub mod quiz;

pub mod game_row;
pub mod paging;

pub mod minutes;
pub mod person_form;
pub mod tiles;
