use serde::{Deserialize, Serialize};

use crate::Name;

/// What the animals are called in each language. They are names in records, so none may change.
const WORDS: [(&str, &str); 6] = [
    ("en", "Fox Frog Rabbit Bear Cat Lion Pig Owl Panda Dog Mouse Dragon"),
    ("pl", "Lis Żaba Królik Miś Kot Lew Świnka Sowa Panda Pies Myszka Smok"),
    ("fi", "Kettu Sammakko Pupu Karhu Kissa Leijona Possu Pöllö Panda Koira Hiiri Lohikäärme"),
    ("sv", "Räv Groda Kanin Björn Katt Lejon Gris Uggla Panda Hund Mus Drake"),
    ("de", "Fuchs Frosch Hase Bär Katze Löwe Schwein Eule Panda Hund Maus Drache"),
    ("uk", "Лис Жабка Зайчик Ведмідь Кіт Лев Свинка Сова Панда Пес Мишка Дракон"),
];

/// The faces that people choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Animal {
    Fox,
    Frog,
    Rabbit,
    Bear,
    Cat,
    Lion,
    Pig,
    Owl,
    Panda,
    Dog,
    Mouse,
    Dragon,
}

impl Animal {
    /// Every face, in the order in which they are offered.
    pub const ALL: [Self; 12] = [
        Self::Fox,
        Self::Frog,
        Self::Rabbit,
        Self::Bear,
        Self::Cat,
        Self::Lion,
        Self::Pig,
        Self::Owl,
        Self::Panda,
        Self::Dog,
        Self::Mouse,
        Self::Dragon,
    ];

    /// How it is stored, and what its drawing is called.
    pub const fn name(self) -> &'static str {
        [
            "fox", "frog", "rabbit", "bear", "cat", "lion", "pig", "owl", "panda", "dog", "mouse",
            "dragon",
        ][self as usize]
    }

    /// The face with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|animal| animal.name() == name)
    }

    /// Its ready-made name in the language with this tag, or else in English.
    pub fn called(self, language: &str) -> Name {
        let (_, words) = WORDS.iter().find(|(tag, _)| *tag == language).unwrap_or(&WORDS[0]);
        Name::new(self.word_among(words)).unwrap_or_default()
    }

    /// The tag of a language in which `name` is its ready-made name.
    pub fn language_of(self, name: &Name) -> Option<&'static str> {
        WORDS.iter().find(|(_, words)| self.word_among(words) == name.as_str()).map(|&(tag, _)| tag)
    }

    fn word_among(self, words: &str) -> &str {
        words.split(' ').nth(self as usize).unwrap_or_default()
    }

    /// The face of someone who chose none: always the same for one [`Name::key`](crate::Name::key).
    pub fn suiting(key: &str) -> Self {
        Self::ALL[key.bytes().map(usize::from).sum::<usize>() % Self::ALL.len()]
    }
}
