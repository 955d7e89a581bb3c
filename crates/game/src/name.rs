use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GraphemeExtend};
use serde::{Deserialize, Serialize};

use crate::SeatsError;

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 200;

/// Enough for pointed Hebrew and for Thai, and too few to reach the line above.
const MOST_MARKS_ON_A_LETTER: usize = 3;
/// Unicode calls it a symbol, but it draws nothing.
const BRAILLE_BLANK: char = '\u{2800}';

/// What a person is called. In an old record it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The name, unless it is longer than [`MAX_NAME_CHARS`].
    pub fn new(text: &str) -> Result<Self, SeatsError> {
        match text.chars().nth(MAX_NAME_CHARS) {
            None => Ok(Self(text.to_owned())),
            Some(_) => Err(SeatsError::NameTooLong),
        }
    }

    /// The name without the spaces around it.
    pub fn as_str(&self) -> &str {
        self.0.trim()
    }

    /// The name as it was typed.
    pub fn typed(&self) -> &str {
        &self.0
    }

    /// The name to draw: on one line with single spaces, and without direction controls or piled-up
    /// accents. It is empty if nothing of it could be seen.
    pub fn shown(&self) -> String {
        let words = self.0.split(is_blank).filter(|word| word.chars().any(has_ink));
        words.map(tidy).collect::<Vec<_>>().join(" ")
    }

    /// What two names share if they are one person's: `Ola` and `ola ` have the same key, however
    /// their accents are encoded. It is empty if the name is invisible.
    pub fn key(&self) -> String {
        let shown = self.shown();
        let lower_case = shown.chars().filter(|&c| !is_invisible(c)).flat_map(char::to_lowercase);
        // These two come back from upper case as other letters.
        decomposed(&lower_case.collect::<String>()).replace('ς', "σ").replace('ß', "ss")
    }

    pub(crate) fn is_visible(&self) -> bool {
        self.0.chars().any(has_ink)
    }
}

impl TryFrom<String> for Name {
    type Error = SeatsError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text)
    }
}

#[cfg(target_family = "wasm")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

#[cfg(not(target_family = "wasm"))]
fn decomposed(text: &str) -> String {
    icu_normalizer::DecomposingNormalizerBorrowed::new_nfd().normalize(text).into()
}

/// Joiners stay, since emoji and Persian need them.
fn tidy(word: &str) -> String {
    let mut marks = MOST_MARKS_ON_A_LETTER;
    let is_kept = |&c: &char| {
        if is_invisible(c) {
            return !CodePointSetData::new::<BidiControl>().contains(c);
        }
        marks = if is_mark(c) { marks + 1 } else { 0 };
        marks <= MOST_MARKS_ON_A_LETTER
    };
    word.chars().filter(is_kept).collect()
}

fn has_ink(c: char) -> bool {
    !(is_blank(c) || is_invisible(c) || is_mark(c))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c == BRAILLE_BLANK
}

fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn is_mark(c: char) -> bool {
    CodePointSetData::new::<GraphemeExtend>().contains(c)
}
