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

mod animal;
mod assistance;
mod checksum;
mod command;
mod copies;
mod entropy;
mod game;
mod identity;
mod last_round;
mod name;
mod opening;
mod pegs;
mod person;
mod places;
mod play;
mod practice;
mod quoting;
mod record;
mod retry;
mod seating;
mod seats;
mod series;
mod setup;
mod standings;
mod transfer;
mod turn;
mod turn_set;
mod undo;

pub use animal::Animal;
pub use assistance::Assist;
pub use checksum::crc32;
pub use command::{Command, Event, Refusal};
pub use entropy::die_from_byte;
pub use game::{Game, MAX_POPS, Phase};
pub use identity::{GameId, PersonId, Timestamp};
pub use name::{MAX_NAME_CHARS, Name};
pub use opening::Opening;
pub use pegs::{Peg, Pegs};
pub use person::Person;
pub use practice::{MAX_SET_POPS, Practice, PracticeError};
pub use record::{FORMAT, MAX_RECORD_BYTES, RecordError};
pub use seating::{MAX_SEAT_CHANGES, SeatChange};
pub use seats::{Seat, Seats, SeatsError};
pub use series::Series;
pub use setup::{DiceSource, Pace, Setup};
pub use standings::{Standing, sides, standings};
pub use transfer::{
    ImportError, Imported, Kinship, MAX_EXTRAS_BYTES, MAX_FILE_BYTES, MAX_FILE_GAMES, Merge,
    export, import, keep_beside, kinship, merge,
};
pub use turn::Turn;
