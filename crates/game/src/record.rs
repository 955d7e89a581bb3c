//! The one format of saves, files and links. docs/format.md describes it.

mod error;
mod outline;
mod read;
mod shape;
mod write;

pub use error::RecordError;
pub(crate) use outline::{Outline, from_str};

/// The number of the format that is written, which is the highest that this version reads.
pub const FORMAT: u64 = 3;

/// The largest record that is read. One that is at every other limit at once takes 3 MB.
pub const MAX_RECORD_BYTES: usize = 4_000_000;
