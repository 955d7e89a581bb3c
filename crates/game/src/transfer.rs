//! Moving games between devices, as files and as links.

mod encoding;
mod link;
mod merge;

pub use merge::{Kinship, Merge, Origin, keep_beside, kinship, merge};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::fields::Fields;
use crate::{Game, RecordError, json};

/// What a file of many games carries beside them, by name. Their meaning is the caller's.
pub type Extras = serde_json::Map<String, Value>;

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
pub struct Imported {
    records: std::vec::IntoIter<Box<RawValue>>,
    extras: Extras,
}

impl Imported {
    fn of(records: Vec<Box<RawValue>>, extras: Extras) -> Self {
        Self { records: records.into_iter(), extras }
    }

    /// What [`export_with`] put beside the games. Nothing in it has been checked.
    pub const fn extras(&self) -> &Extras {
        &self.extras
    }
}

impl Iterator for Imported {
    type Item = Result<Game, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(Fields::of(&self.records.next()?).and_then(Game::from_fields))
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
    let text = encoding::decode(bytes).ok_or(ImportError::NotText)?;
    let imported = match file_within(&text) {
        Some(file) => read_file(&file)?,
        None if text.trim().is_empty() => return Err(ImportError::Empty),
        None => Imported::of(link::read(&text)?, Extras::new()),
    };
    if imported.len() > MAX_FILE_GAMES {
        return Err(ImportError::TooManyGames);
    }
    Ok(imported)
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

fn read_file(text: &str) -> Result<Imported, RecordError> {
    let json = json::parse(text)?;
    let Some(mut fields) = Fields::of(json).ok().filter(|fields| fields.has("games")) else {
        return Ok(Imported::of(vec![json.to_owned()], Extras::new()));
    };
    let has_extras = fields.format()? > 1 && fields.has("extras");
    let extras = if has_extras { fields.get("extras")? } else { Extras::new() };
    let records = fields.get("games")?;
    fields.finish().map(|()| Imported::of(records, extras))
}

/// The file that holds all these records, each as [`Game::to_json`] wrote it.
pub fn export(records: &[String]) -> String {
    export_with(records, &Extras::new())
}

/// The same with `extras`. The file is in format 1 if there are none and no record needs format 2.
pub fn export_with(records: &[String], extras: &Extras) -> String {
    let games = records.join(",\n");
    if extras.is_empty() && !records.iter().any(|record| record.starts_with("{\"format\":2,")) {
        return format!("{{\"format\":1,\"games\":[\n{games}\n]}}\n");
    }
    let extras = Value::Object(extras.clone());
    format!("{{\"format\":2,\"games\":[\n{games}\n],\"extras\":{extras}}}\n")
}
