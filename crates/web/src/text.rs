//! Everything that the page says, in every language.

pub mod coaching;
mod messages;
pub mod narration;
pub mod problems;
pub mod terms;

use std::cell::Cell;
use std::fmt::{Display, Write};

pub use messages::say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Polish,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    /// In the order of each message's wordings.
    pub const ALL: [Self; 2] = [Self::English, Self::Polish];

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Polish => "pl",
        }
    }

    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Polish => "Polski",
        }
    }

    /// Which of a message's `|`-separated forms goes with `count`.
    const fn plural_form(self, count: usize) -> usize {
        match (self, count % 10, count % 100) {
            _ if count == 1 => 0,
            (Self::Polish, 2..=4, ..12 | 15..) | (Self::English, ..) => 1,
            (Self::Polish, ..) => 2,
        }
    }

    /// The language of a tag such as `pl-PL`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }
}

/// One thing to say: its wording in each language, each ended by a line break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    pub fn text(self) -> &'static str {
        self.0.split('\n').nth(Language::current() as usize).unwrap_or_default()
    }

    /// The message with `{0}`, `{1}`… filled in.
    pub fn with(self, values: &[&dyn Display]) -> String {
        fill(self.text(), values)
    }

    /// The plural form for `count`, which is its `{0}`.
    pub fn count(self, count: usize) -> String {
        let form = self.text().split('|').nth(Language::current().plural_form(count));
        fill(form.unwrap_or_default(), &[&count])
    }
}

/// Fills in one pass, so that braces in a player's name stay as they are.
fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (slot, rest) = piece.split_once('}').unwrap_or_default();
        if let Some(value) = slot.parse().ok().and_then(|slot: usize| values.get(slot)) {
            let _ = write!(text, "{value}");
        }
        text.push_str(rest);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polish_has_one_few_and_many() {
        Language::Polish.make_current();
        let counts = [0, 1, 2, 4, 5, 11, 12, 14, 21, 22, 112, 122];
        let nouns = counts.map(|count| say::POPS.count(count).split_off(count.to_string().len()));
        assert_eq!(
            nouns.concat(),
            " rzutów rzut rzuty rzuty rzutów rzutów rzutów rzutów rzutów rzuty rzutów rzuty"
        );
    }

    #[test]
    fn english_has_one_and_other() {
        assert_eq!([0, 1, 21].map(|count| say::POPS.count(count)), ["0 pops", "1 pop", "21 pops"]);
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(fill("{0} and {1}", &[&"{1}|{", &2]), "{1}|{ and 2");
    }

    #[test]
    fn a_language_is_found_by_its_primary_tag() {
        assert_eq!(Language::from_tag("PL-pl"), Some(Language::Polish));
        assert_eq!(Language::from_tag("plt"), None);
    }

    #[test]
    fn every_language_has_the_same_slots_and_all_its_plural_forms() {
        let slots = |text: &str| ["{0}", "{1}", "{2}", "{3}"].map(|slot| text.contains(slot));
        for Message(wordings) in messages::all() {
            let wordings: Vec<&str> = wordings.lines().collect();
            assert_eq!(wordings.len(), Language::ALL.len(), "{wordings:?}");
            for (language, &wording) in Language::ALL.into_iter().zip(&wordings) {
                let plural_forms = (0..200).map(|count| language.plural_form(count) + 1).max();
                let forms = if wordings[0].contains('|') { plural_forms } else { Some(1) };
                assert_eq!(Some(wording.split('|').count()), forms, "{wording}");
                assert!(
                    wording.split('|').all(|form| slots(form) == slots(wordings[0])),
                    "{wording}"
                );
            }
        }
    }
}
