#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Polish,
    Finnish,
    Swedish,
    German,
    Ukrainian,
}

impl Language {
    pub const ALL: [Self; 6] =
        [Self::English, Self::Polish, Self::Finnish, Self::Swedish, Self::German, Self::Ukrainian];

    /// Also the name of its file in `locales/`.
    pub const fn tag(self) -> &'static str {
        ["en", "pl", "fi", "sv", "de", "uk"][self as usize]
    }

    pub const fn own_name(self) -> &'static str {
        ["English", "Polski", "Suomi", "Svenska", "Deutsch", "Українська"][self as usize]
    }

    /// The language of a tag such as `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The first of the browser's languages that we speak.
    pub fn choose(tags: &[impl AsRef<str>]) -> Self {
        tags.iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_we_speak_is_chosen_by_its_primary_tag() {
        assert_eq!(Language::choose(&["DE-at"]), Language::German);
        assert_eq!(Language::choose(&["nb", "sv", "en"]), Language::Swedish);
        assert_eq!(Language::choose(&["plt", "fil"]), Language::English);
    }
}
