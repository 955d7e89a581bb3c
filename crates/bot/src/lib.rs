//! The bots of Pyk!. A bot sees a position, its rules and the die, and nothing else.
//!
//! ```
//! use pyk_bot::Level;
//! use pyk_rules::{Die, Position, Rules};
//!
//! let position = Position::parse("0,0,5,12/-/0,0,0,1/- r", Rules::CLASSIC)?;
//! let choice = Level::Normal.choose(&position.choices(Die::new(3)?), 0);
//! assert_eq!(choice.map(|choice| choice.mv().to_string()).as_deref(), Some("12-15"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod chances;
mod gentle;
mod hard;
mod inputs;
mod leaning;
mod level;
mod lookahead;
mod master;
mod net;
mod search;
mod softmax;
mod stalling;
#[cfg(feature = "train")]
pub mod train;

pub use chances::Chances;
pub use level::{Level, UnknownLevel};
pub use lookahead::Lookahead;
pub use master::{Effort, Judged, chances, judge};
