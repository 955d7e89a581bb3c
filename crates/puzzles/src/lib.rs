//! The book of daily puzzles, as `pyk puzzles` writes it to `assets/puzzles.txt`.
//!
//! ```
//! use pyk_puzzles::Book;
//!
//! let puzzle = "0,0,4,7/-/0,1,23,32/- r:2:393 458 382\n";
//! let book = Book::parse(&format!("Pyk! puzzles 1: 1 days, 1 extras\n{}", puzzle.repeat(6)))?;
//! let [easiest, ..] = book.daily(20_849)?; // 31 January 2027
//! assert_eq!(easiest.best().to_string(), "7-9");
//! # Ok::<(), pyk_puzzles::BookError>(())
//! ```

mod book;
mod puzzle;

pub use book::{Book, BookError, PUZZLES_A_DAY};
pub use puzzle::Puzzle;
