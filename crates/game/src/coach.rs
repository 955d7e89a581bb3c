//! The coach: hints, the review of a game, and statistics. docs/coach.md explains the figures.
//!
//! Everything here is plain data for the caller to put into words. Chances run from 0 to 1.
//!
//! ```
//! use pyk_game::coach::{Hint, Reason};
//! use pyk_rules::{Die, Position, Rules};
//!
//! let position = Position::parse("27,30,31,32/-/26,30,31,32/- r", Rules::CLASSIC)?;
//! let hint = Hint::of(&position.choices(Die::new(2)?)).expect("the game is not over");
//! assert_eq!((hint.best.mv().to_string().as_str(), hint.reason), ("27-29", Reason::Wins));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod awards;
mod closeness;
mod decision;
mod dice;
mod faces;
mod form;
mod hint;
mod luck;
mod mark;
mod marking;
mod rating;
mod reach;
mod reason;
mod report;
mod review;
mod story;
mod summary;
mod time_in_seat;
mod turning_points;

pub use accuracy::{Accuracies, Accuracy, Verdict};
pub use awards::{Award, awards};
pub use closeness::Closeness;
pub use decision::{GoodMove, Grade, Mistake};
pub use dice::{DiceCounts, DiceStats};
pub use form::{Form, Unrated};
pub use hint::Hint;
pub use luck::Luck;
pub use mark::Mark;
pub use marking::AccuracyCheck;
pub use rating::{Rank, Rating};
pub use reach::{Gap, Pops};
pub use reason::{Compared, Reason};
pub use report::Report;
pub use review::{Account, Review};
pub use story::Story;
pub use summary::{Summary, count_once};
pub use time_in_seat::TimeInSeat;
pub use turning_points::TurningPoint;
