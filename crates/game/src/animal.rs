use serde::{Deserialize, Serialize};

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

    /// The face of someone who chose none: always the same for one [`Name::key`](crate::Name::key).
    pub fn suiting(key: &str) -> Self {
        Self::ALL[key.bytes().map(usize::from).sum::<usize>() % Self::ALL.len()]
    }
}
