//! The fields of the record in every format, as they stand in the JSON.

use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::{Animal, DiceSource, GameId, Pace, PersonId, Series, Timestamp};

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Record {
    pub format: u64,
    pub id: GameId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original: Option<GameId>,
    pub created: Timestamp,
    pub updated: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<Timestamp>,
    pub seats: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: [String; 4],
    #[serde(default, skip_serializing_if = "is_default")]
    pub people: [Particulars; 4],
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: String,
    pub start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    pub plays: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub queue: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub redo: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: DiceSource,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub untold: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aided: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub automatic: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// Formats 1 and 2 only.
    #[serde(skip_serializing)]
    pub pace: Option<Pace>,
    /// Formats 1 and 2 only.
    #[serde(skip_serializing)]
    pub auto_move: Option<bool>,
}

/// What is known of a person beside their name.
#[derive(Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Particulars {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<PersonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<Animal>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub little: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Change {
    pub turn: usize,
    pub colour: Colour,
    pub seat: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub person: Particulars,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
