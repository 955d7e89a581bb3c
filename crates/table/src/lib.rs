//! A game being played. Each seat has a [`Controller`], and whichever of them acts, the result is
//! the same: a longer record, and entries in the log for a picture to follow at its own pace.
//!
//! There are no timers, screens or storage here.
//!
//! ```
//! use pyk_game::{Command, Game, GameId, Timestamp};
//! use pyk_rules::{Colour, Die};
//! use pyk_table::{Awaited, Table};
//!
//! let practice = "position=0,0,0,5/-/0,0,0,0/-+r".parse()?;
//! let game = Game::practice(GameId::new(1), Timestamp::default(), practice);
//! let (mut here, mut there) = (Table::new(game.clone()), Table::new(game));
//! there.set_elsewhere(&[Colour::Red]);
//!
//! here.play(Command::Pop(Die::new(3)?))?;
//! here.play(Command::Move("5-8".parse()?))?;
//! there.receive(here.game().clone());
//! assert_eq!(there.take_log(), here.take_log());
//! assert_eq!(there.awaited(), Awaited::Pop(Colour::Yellow));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod awaited;
mod receiving;
mod table;

pub use awaited::{Awaited, BotTurn, Controller};
pub use receiving::{goes_on_from, next_command};
pub use table::{Entry, Refused, Table};
