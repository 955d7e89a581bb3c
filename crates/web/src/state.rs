//! The contexts through which components read the client and send it inputs.

mod app;
mod keys;
mod words;

pub use self::app::{AppHandle, part, use_app, use_view};
pub use self::keys::{comes_from, on_arrow, on_key};
pub use self::words::{Words, provide_own_words, say, use_words};
