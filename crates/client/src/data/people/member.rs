//! One remembered person.

use pyk_game::{Animal, Name, Person, PersonId, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    /// Only for someone ready-made, or who came with a game. Anyone else's follows from their first name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<PersonId>,
    pub(super) name: StoredName,
    /// Every name that they have had, the first one first. A ready-made name is not among them.
    pub(super) names: Vec<NameInUse>,
    /// Text, so that a face from a newer version stays.
    pub(super) face: String,
    #[serde(default)]
    pub(super) helpers: Helpers,
    /// Until they have, the device's helpers are theirs too.
    #[serde(default)]
    pub(super) has_chosen_helpers: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) little: bool,
    #[serde(default)]
    pub(super) removed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) merged_into: Option<PersonId>,
    /// Grows with each change, by the clock if that allows. It is 0 for someone only met in games.
    #[serde(default)]
    pub(super) changed: u64,
}

impl Member {
    pub(super) fn new(id: Option<PersonId>, name: StoredName, face: Animal) -> Self {
        Self {
            id,
            name,
            names: Vec::new(),
            face: face.name().to_owned(),
            helpers: Helpers::default(),
            has_chosen_helpers: false,
            little: false,
            removed: false,
            merged_into: None,
            changed: 0,
        }
    }

    pub fn id(&self) -> PersonId {
        let by_name = || self.names.first().map(NameInUse::id);
        self.id.or_else(by_name).unwrap_or_else(|| PersonId::of_first_name(self.key(), 0))
    }

    pub const fn name(&self) -> &Name {
        &self.name.name
    }

    pub fn face(&self) -> Animal {
        Animal::from_name(&self.face).unwrap_or_else(|| Animal::suiting(self.key()))
    }

    pub fn person(&self) -> Person {
        let (id, face) = (Some(self.id()), Some(self.face()));
        Person { id, name: self.name().clone(), face, is_little: self.little }
    }

    pub fn seat(&self) -> Seat {
        Seat::Person(self.person())
    }

    /// Whether nobody has typed a name for them yet.
    pub fn is_ready_made(&self) -> bool {
        self.names.is_empty() && self.face().language_of(self.name()).is_some()
    }

    /// A ready-made name goes with the face, in the language that it had.
    pub(super) fn wear(&mut self, face: Animal) {
        if let Some(language) =
            self.face().language_of(self.name()).filter(|_| self.names.is_empty())
        {
            self.name = StoredName::ready_made(face, language);
        }
        face.name().clone_into(&mut self.face);
    }

    /// They are offered no seat and have no place in the family table. Their games stay.
    pub const fn is_removed(&self) -> bool {
        self.removed
    }

    pub(super) const fn is_present(&self) -> bool {
        !self.removed && self.merged_into.is_none()
    }

    pub(super) fn key(&self) -> &str {
        &self.name.key
    }

    pub(in crate::data) fn helpers(&self, usual: Helpers) -> Helpers {
        let is_usual = |helper| !self.has_chosen_helpers && usual.has(helper);
        Helpers::from_fn(|helper| self.helpers.has(helper) || is_usual(helper))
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
    pub fn from_fn(has: impl Fn(Helper) -> bool) -> Self {
        let [auto_move, confirm, always_hint] = Helper::ALL.map(has);
        Self { auto_move, confirm, always_hint }
    }

    pub const fn has(self, helper: Helper) -> bool {
        [self.auto_move, self.confirm, self.always_hint][helper as usize]
    }

    #[must_use]
    pub fn with(self, helper: Helper, on: bool) -> Self {
        Self::from_fn(|other| if other == helper { on } else { self.has(other) })
    }
}

/// A name as it is stored: visible, tidy and within the limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Name", into = "Name")]
pub struct StoredName {
    pub(super) name: Name,
    pub(super) key: String,
}

impl StoredName {
    pub(super) fn ready_made(face: Animal, language: &str) -> Self {
        let name = face.called(language);
        Self { key: name.key(), name }
    }
}

impl TryFrom<Name> for StoredName {
    type Error = &'static str;

    fn try_from(typed: Name) -> Result<Self, Self::Error> {
        let name = Name::new(&typed.shown()).unwrap_or_default();
        Some(Self { key: name.key(), name }).filter(|label| !label.key.is_empty()).ok_or("no name")
    }
}

impl From<StoredName> for Name {
    fn from(label: StoredName) -> Self {
        label.name
    }
}

/// In a record without ids, the name is this person's if the game began from `since` on, and before
/// someone else took it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameInUse {
    pub name: StoredName,
    pub since: u64,
}

impl NameInUse {
    pub fn key(&self) -> &str {
        &self.name.key
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (self.since, self.key()) == (other.since, other.key())
    }

    /// The id of whoever was first known by this, the same on every device.
    pub fn id(&self) -> PersonId {
        PersonId::of_first_name(self.key(), self.since)
    }
}
