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
mod opening;
mod pegs;
mod play;
mod practice;
mod record;
mod seats;
mod setup;
mod standings;
mod transfer;
mod turn;
mod undo;

pub use command::{Command, Event, Refusal};
pub use entropy::die_from_byte;
pub use game::{Game, MAX_POPS, Phase};
pub use identity::{GameId, Timestamp};
pub use opening::Opening;
pub use pegs::{Peg, Pegs};
pub use practice::{MAX_SET_POPS, Practice, PracticeError};
pub use record::{FORMAT, RecordError};
pub use seats::{MAX_NAME_CHARS, Name, Seat, Seats, SeatsError};
pub use setup::{DiceSource, Pace, Setup, SetupError};
pub use standings::{Standing, sides, standings};
pub use transfer::{
    ImportError, Imported, MAX_FILE_BYTES, MAX_FILE_GAMES, Merge, export, import, merge,
};
pub use turn::{Hindrance, Turn};
