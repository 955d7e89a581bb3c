//! Moving games between devices, as files and as links.

mod encoding;
mod file;
mod link;
mod merge;
mod sitters;

pub use file::export;
pub use merge::{Kinship, Merge, keep_beside, kinship, merge};

use crate::{Game, RecordError};

/// The largest file that is read. A thousand games take 0.6 MB.
pub const MAX_FILE_BYTES: usize = 16_000_000;

/// The most games in one file.
pub const MAX_FILE_GAMES: usize = 25_000;

/// The most that a file may carry beside its games.
pub const MAX_EXTRAS_BYTES: usize = 2_000_000;

/// Why a file or a link gives no game at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// There is nothing but white space.
    #[error("there is nothing in it")]
    Empty,
    /// It is past [`MAX_FILE_BYTES`].
    #[error("it is larger than {} MB", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    /// It is past [`MAX_FILE_GAMES`].
    #[error("it holds more than {MAX_FILE_GAMES} games")]
    TooManyGames,
    /// What it carries beside its games is past [`MAX_EXTRAS_BYTES`].
    #[error("it holds more than {} MB beside its games", MAX_EXTRAS_BYTES / 1_000_000)]
    ExtrasTooLarge,
    /// The bytes are not text.
    #[error("it is not text")]
    NotText,
    /// The text is in this encoding: `Latin-1`, or `UTF-16` without a byte order mark.
    #[error("it is text in {0}; save it as UTF-8")]
    Encoding(&'static str),
    /// The text is neither JSON nor a link to a game.
    #[error("it is neither a Pyk! game file nor a link to a game")]
    Unrecognised,
    /// The link's record is incomplete or altered.
    #[error("the link is cut short or damaged")]
    DamagedLink,
    /// The record is wrong.
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// The games of a file or a link. Each is replayed when it is asked for, and one that is damaged
/// does not spoil the others.
#[derive(Debug)]
pub struct Imported {
    records: std::vec::IntoIter<String>,
    extras: Option<String>,
    is_link: bool,
}

impl Imported {
    /// The JSON object that [`export`] put beside the games. Only its size has been checked.
    pub fn extras(&self) -> Option<&str> {
        self.extras.as_deref()
    }

    /// Whether the games came in links, and not in a file.
    pub const fn is_link(&self) -> bool {
        self.is_link
    }
}

impl Iterator for Imported {
    type Item = Result<Game, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(Game::from_json(&self.records.next()?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.records.size_hint()
    }
}

impl ExactSizeIterator for Imported {}

/// Reads one game's file, a file of many games, or a text with links to games in it.
pub fn import(bytes: &[u8]) -> Result<Imported, ImportError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = encoding::decode(bytes)?;
    let json = file::find(&text);
    let (records, extras) = match &json {
        Some(json) => file::read(json)?,
        None if text.trim().is_empty() => return Err(ImportError::Empty),
        None => (link::read(&text)?, None),
    };
    Ok(Imported { records: records.into_iter(), extras, is_link: json.is_none() })
}
