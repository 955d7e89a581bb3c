//! The book of daily puzzles, as `pyk puzzles` writes it to `assets/puzzles.txt`.
//!
//! ```
//! use pyk_puzzles::Book;
//!
//! let book = Book::parse(include_str!("../../../assets/puzzles.txt"))?;
//! let [easiest, ..] = book.daily(20_849)?; // 31 January 2027
//! assert!(easiest.choices().find(easiest.best()).is_ok());
//! assert!(easiest.lead() >= 0.03);
//! # Ok::<(), pyk_puzzles::BookError>(())
//! ```

mod book;
mod puzzle;

pub use book::{Book, BookError, PUZZLES_A_DAY};
pub use puzzle::Puzzle;
