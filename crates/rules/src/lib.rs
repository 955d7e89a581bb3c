//! The rules of Pyk!: positions, legal moves, house rules and their notation.
//!
//! ```
//! use pyk_rules::{Die, Position, Rules};
//!
//! let position = Position::parse("0,0,5,26/-/0,3,15,31/- r", Rules::CLASSIC)?;
//! let choices = position.choices(Die::new(3)?);
//! let moves: Vec<String> = choices.iter().map(|choice| choice.mv().to_string()).collect();
//! assert_eq!(moves, ["5-8", "26-29", "pass"]);
//!
//! let after = choices.find("26-29".parse()?)?.after();
//! assert_eq!(after.to_string(), "0,0,5,29/-/0,3,15,31/- y");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] is validated once and carries its [`Rules`]. The only way on from it is a
//! [`Choice`], which only the move generator makes. There is no I/O, clock or entropy here.

mod choice;
mod choices;
mod colour;
mod die;
mod illegal;
mod landing;
mod moves;
mod notation;
mod perft;
mod position;
mod preset;
mod rules;
mod serial;
mod step;

pub use choice::{Choice, Effect, FurtherPop};
pub use choices::Choices;
pub use colour::Colour;
pub use die::{Die, InvalidDie};
pub use illegal::IllegalMove;
pub use landing::Obstacle;
pub use moves::{Move, ParseMoveError};
pub use notation::ParsePositionError;
pub use perft::perft;
pub use position::{InvalidPosition, Position};
pub use preset::Preset;
pub use rules::{ParseRulesError, Rule, Rules};
pub use step::Step;
