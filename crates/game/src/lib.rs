//! One game of Pyk!, with no browser, clock or entropy: commands go in, events come out, and the
//! record replays to the same state.
//!
//! ```
//! use pyk_game::{Command, Game, GameId, Phase, Practice, Timestamp};
//! use pyk_rules::Die;
//!
//! let practice: Practice = "position=0,0,0,5/-/0,0,0,0/-+r&dice=3".parse()?;
//! let mut game = Game::practice(GameId::new(1), Timestamp::default(), practice);
//! game.apply(Command::Pop(Die::SIX))?; // The set 3 comes first.
//! assert!(matches!(game.phase(), Phase::Move(_)));
//! game.apply(Command::Move("5-8".parse()?))?;
//!
//! let reopened = Game::from_json(&game.to_json())?;
//! assert_eq!(reopened.position().to_string(), "0,0,0,8/-/0,0,0,0/- y");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod coach;

mod command;
mod entropy;
mod fields;
mod game;
mod identity;
mod json;
mod name;
mod opening;
mod pegs;
mod places;
mod play;
mod practice;
mod record;
mod retry;
mod seating;
mod seats;
mod series;
mod setup;
mod standings;
mod transfer;
mod turn;
mod undo;

pub use command::{Command, Event, Refusal};
pub use entropy::die_from_byte;
pub use game::{Game, MAX_POPS, Phase};
pub use identity::{GameId, Timestamp};
pub use json::MAX_NESTING;
pub use name::{MAX_NAME_CHARS, Name};
pub use opening::Opening;
pub use pegs::{Peg, Pegs};
pub use practice::{MAX_SET_POPS, Practice, PracticeError};
pub use record::{FORMAT, RecordError};
pub use seating::{MAX_SEAT_CHANGES, SeatChange};
pub use seats::{Seat, Seats, SeatsError};
pub use series::Series;
pub use setup::{DiceSource, Pace, Setup, SetupError};
pub use standings::{Standing, sides, standings};
pub use transfer::{
    Extras, ImportError, Imported, Kinship, MAX_FILE_BYTES, MAX_FILE_GAMES, Merge, Origin, export,
    export_with, import, keep_beside, kinship, merge,
};
#[expect(deprecated, reason = "it is released")]
pub use turn::Hindrance;
pub use turn::Turn;
