//! The contexts through which components read the client and send it inputs.

mod keys;
mod link;
mod table;
mod words;

pub use self::keys::{comes_from, on_arrow, on_key};
pub use self::link::{Link, use_link};
pub use self::table::{provide_table, use_table};
pub use self::words::{Words, provide_own_words, say, use_words};
