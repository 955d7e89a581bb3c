//! What the page decides without a browser. It builds natively too, and is tested there.

pub mod catalogue;
pub mod geometry;
pub mod lessons;
pub mod picture;
pub mod review;
pub mod route;
pub mod settings;
pub mod setup_form;
pub mod shelf;
pub mod statistics;
pub mod store;
pub mod table;

/// A practice game for tests, from the part of its link after `#play?`.
#[cfg(test)]
fn practice(id: u64, query: &str) -> pyk_game::Game {
    pyk_game::Game::practice(pyk_game::GameId::new(id), Default::default(), query.parse().unwrap())
}
