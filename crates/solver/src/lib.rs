//! The exact chances of a duel between opposite colours, by value iteration.
//!
//! ```
//! use pyk_rules::{Position, Rules};
//! use pyk_solver::Plan;
//!
//! // Each needs a 1, which comes in one turn of five since a 6 pops again.
//! let position = Position::parse("28,30,31,32/-/28,30,31,32/- r", Rules::CLASSIC)?;
//! let table = Plan::new(&position)?.solve(|_progress| ())?;
//! let chance = table.chance(&position).expect("the position was solved");
//! assert!((chance - 5.0 / 9.0).abs() < 0.0001);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The method and the format of the table's file are in `docs/solver.md`.

mod captures;
mod file;
mod layer;
mod placements;
mod plan;
mod scope;
mod settle;
mod sweep;
mod table;
mod worth;

pub use file::FileError;
pub use plan::{Needs, Plan, SolveError};
pub use scope::Unsolvable;
pub use table::Table;
