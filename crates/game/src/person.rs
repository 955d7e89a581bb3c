use serde::{Deserialize, Serialize};

use crate::{Animal, Name, PersonId};

/// Someone at the table. The default is a guest without a name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(default)]
pub struct Person {
    /// Who they are. The people of an old record have no id.
    pub id: Option<PersonId>,
    /// What they are called.
    pub name: Name,
    /// The face that they chose.
    pub face: Option<Animal>,
    /// Whether they are a small child, for whom the game is kept simple.
    #[serde(rename = "little")]
    pub is_little: bool,
}

impl Person {
    /// Someone of whom only the name is known.
    pub fn named(name: Name) -> Self {
        Self { name, ..Self::default() }
    }

    /// Whether the two are one person: by their ids if both have one, and else by their names.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self.id, other.id) {
            (Some(one), Some(other)) => one == other,
            _ => self.name == other.name || self.name.key() == other.name.key(),
        }
    }

    /// Whether they typed no name, and so go by that of their face.
    pub fn is_ready_made(&self) -> bool {
        !self.name.is_visible() || self.face.is_some_and(|it| it.language_of(&self.name).is_some())
    }

    /// Whether nothing tells them from any other guest.
    pub fn is_guest(&self) -> bool {
        self.id.is_none() && !self.name.is_visible()
    }
}
