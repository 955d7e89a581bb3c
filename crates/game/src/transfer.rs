//! Moving games between devices, as files and as links.

mod encoding;
mod link;
mod merge;

use crate::json::Json;
pub use merge::{Merge, merge};

use crate::fields::Fields;
use crate::record::{check_format, parse_json};
use crate::{FORMAT, Game, RecordError};

/// The largest file that is read. A thousand games take 0.6 MB.
pub const MAX_FILE_BYTES: usize = 16_000_000;

/// The most games in one file.
pub const MAX_FILE_GAMES: usize = 25_000;

/// Why a file or a link gives no game at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    /// The bytes are not text.
    #[error("it is not text in UTF-8 or UTF-16")]
    NotText,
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
pub struct Imported(std::vec::IntoIter<Json>);

impl Iterator for Imported {
    type Item = Result<Game, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(Fields::of(self.0.next()?).and_then(Game::from_fields))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Imported {}

/// Reads one game's file, a file of many games, or a text with links to games in it.
pub fn import(bytes: &[u8]) -> Result<Imported, ImportError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = encoding::decode(bytes).ok_or(ImportError::NotText)?;
    let records = match file_within(&text) {
        Some(file) => records(parse_json(&file)?)?,
        None if text.trim().is_empty() => return Err(ImportError::Empty),
        None => link::read(&text)?,
    };
    if records.len() > MAX_FILE_GAMES {
        return Err(ImportError::TooManyGames);
    }
    Ok(Imported(records.into_iter()))
}

/// The JSON in `text`, without the greeting or the signature of a message that it was pasted into.
fn file_within(text: &str) -> Option<String> {
    let (before, file) = text.split_at(text.find('{')?);
    if !before.trim().is_empty() && !file.contains("\"format\"") {
        return None;
    }
    let end = file.rfind('}').filter(|&end| !file[end..].contains('{'));
    // Blanked, not cut, so that the parser's lines and columns are the text's.
    let blank = |c| if c == '\n' { c } else { ' ' };
    let mut json: String = before.chars().map(blank).collect();
    json.push_str(end.map_or(file, |end| &file[..=end]));
    Some(json)
}

fn records(json: Json) -> Result<Vec<Json>, RecordError> {
    if !json.has("games") {
        return Ok(vec![json]);
    }
    let mut fields = Fields::of(json)?;
    check_format(&mut fields)?;
    let games = fields.take("games", Json::into_list)?;
    fields.finish().map(|()| games)
}

/// The file that holds all these records, each as [`Game::to_json`] wrote it.
pub fn export(records: &[String]) -> String {
    format!("{{\"format\":{FORMAT},\"games\":[\n{}\n]}}\n", records.join(",\n"))
}
