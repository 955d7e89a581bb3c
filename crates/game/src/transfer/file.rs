//! A file of one game or of many.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::record::{Outline, from_str};
use crate::{FORMAT, ImportError, MAX_EXTRAS_BYTES, MAX_FILE_GAMES, RecordError};

/// Nothing is built of a value before its size is known.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ManyGames<'a> {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(borrow)]
    games: &'a RawValue,
    #[serde(borrow)]
    extras: Option<&'a RawValue>,
}

/// The file that holds these records, each as [`Game::to_json`](crate::Game::to_json) wrote it, and
/// beside them `extras`, a JSON object whose meaning is the caller's.
pub fn export(records: &[String], extras: Option<&str>) -> String {
    let games = records.join(",\n");
    let extras = extras.map(|extras| format!(",\"extras\":{extras}")).unwrap_or_default();
    format!("{{\"format\":{FORMAT},\"games\":[\n{games}\n]{extras}}}\n")
}

/// The JSON in `text`, without the greeting or the signature of a message that it was pasted into.
pub(super) fn find(text: &str) -> Option<String> {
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

/// The records and the extras of a file.
pub(super) fn read(json: &str) -> Result<(Vec<String>, Option<String>), ImportError> {
    let outline = Outline::of(json)?;
    if !outline.has_many_games() {
        return Ok((vec![json.trim_ascii().to_owned()], None));
    }
    let format = outline.format()?;
    let ManyGames { games, extras, .. } = from_str(json)?;
    let extras = extras.map(|extras| checked_extras(extras.get(), format)).transpose()?;
    Ok((records(games.get())?, extras))
}

fn checked_extras(extras: &str, format: u64) -> Result<String, ImportError> {
    if format == 1 {
        Err(RecordError::UnknownField("extras".to_owned()).into())
    } else if !extras.starts_with('{') {
        Err(RecordError::bad("extras").into())
    } else if extras.len() > MAX_EXTRAS_BYTES {
        Err(ImportError::ExtrasTooLarge)
    } else {
        Ok(extras.to_owned())
    }
}

fn records(games: &str) -> Result<Vec<String>, ImportError> {
    if !games.starts_with('[') {
        return Err(RecordError::bad("games").into());
    }
    // A list of `IgnoredAny` takes no memory, however long it is.
    if from_str::<Vec<IgnoredAny>>(games)?.len() > MAX_FILE_GAMES {
        return Err(ImportError::TooManyGames);
    }
    Ok(from_str::<Vec<&RawValue>>(games)?.iter().map(|record| record.get().to_owned()).collect())
}
