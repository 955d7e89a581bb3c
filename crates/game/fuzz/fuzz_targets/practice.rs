//! The part of a practice link after `#play?`.
#![no_main]

use pyk_game::{Game, GameId, Timestamp};

libfuzzer_sys::fuzz_target!(|query: &str| {
    if let Ok(practice) = query.parse() {
        pyk_fuzz::exercise(Game::practice(GameId::new(0), Timestamp::default(), practice));
    }
});
