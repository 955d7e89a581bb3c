//! The contexts through which components read the client and send it inputs.

mod link;
mod words;

pub use self::link::{Link, use_link};
pub use self::words::{Words, say, use_words};
