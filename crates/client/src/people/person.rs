//! One remembered person.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyk_game::{Name, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::face::{Animal, Face};

/// Stays the same when the person is renamed. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(u64);

impl PersonId {
    /// Of the person whose first name had this key from that time on.
    pub(super) fn of(key: &str, since: u64) -> Self {
        let mut hasher = DefaultHasher::new();
        (key, since).hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Helpers {
    pub auto_move: bool,
    pub confirm: bool,
    pub always_hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helper {
    AutoMove,
    Confirm,
    AlwaysHint,
}

impl Helper {
    pub const ALL: [Self; 3] = [Self::AutoMove, Self::Confirm, Self::AlwaysHint];
}

impl Helpers {
    pub const ALL_ON: Self = Self { auto_move: true, confirm: true, always_hint: true };

    pub const fn has(mut self, helper: Helper) -> bool {
        *self.switch(helper)
    }

    pub(super) const fn switch(&mut self, helper: Helper) -> &mut bool {
        match helper {
            Helper::AutoMove => &mut self.auto_move,
            Helper::Confirm => &mut self.confirm,
            Helper::AlwaysHint => &mut self.always_hint,
        }
    }
}

/// A name as it is stored: visible, tidy and within the limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Label {
    pub(super) name: Name,
    pub(super) key: String,
}

impl Label {
    pub(super) fn new(name: &Name) -> Option<Self> {
        let name = Name::new(&name.shown()).ok()?;
        Some(Self { key: name.key(), name }).filter(|label| !label.key.is_empty())
    }
}

impl TryFrom<String> for Label {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Name::new(&text).ok().as_ref().and_then(Self::new).ok_or("no name")
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.name.as_str().to_owned()
    }
}

/// The name is this person's in the games begun from `since` until someone else takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tenure {
    pub name: Label,
    pub since: u64,
}

impl Tenure {
    pub fn key(&self) -> String {
        self.name.key.clone()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (&self.name.key, self.since) == (&other.name.key, other.since)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub(super) name: Label,
    /// Every name that they have had, the first one first.
    pub(super) names: Vec<Tenure>,
    /// Text, so that a face from a newer version stays.
    pub(super) face: String,
    #[serde(default)]
    pub(super) helpers: Helpers,
    #[serde(default)]
    pub(super) removed: bool,
    /// When someone last changed this, or 0 for a person who was only found in games.
    #[serde(default)]
    pub(super) changed: u64,
    #[serde(flatten)]
    pub(super) newer: Map<String, Value>,
}

impl Person {
    pub fn id(&self) -> PersonId {
        let first = self.names.first().map(|first| (&first.name, first.since));
        let (label, since) = first.unwrap_or((&self.name, 0));
        PersonId::of(&label.key, since)
    }

    pub fn name(&self) -> Name {
        self.name.name.clone()
    }

    pub fn seat(&self) -> Seat {
        Seat::Person(self.name())
    }

    pub fn animal(&self) -> Animal {
        Animal::from_name(&self.face).unwrap_or_else(|| Animal::suiting(&self.name.key))
    }

    pub fn face(&self) -> Face {
        Face::Animal(self.animal())
    }

    pub const fn helpers(&self) -> Helpers {
        self.helpers
    }

    /// They are offered no seat and have no place in the family table. Their games stay.
    pub const fn is_removed(&self) -> bool {
        self.removed
    }

    pub(super) fn former_names(&self) -> impl Iterator<Item = Name> {
        self.names.iter().rev().map(|tenure| tenure.name.name.clone())
    }

    /// Takes over the names of `other`, and with them their games.
    pub(super) fn absorb(&mut self, other: Self) {
        for tenure in other.names {
            if !self.names.iter().any(|own| own.is_same(&tenure)) {
                self.names.push(tenure);
            }
        }
    }
}
