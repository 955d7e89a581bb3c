use std::ops::Index;

use pyk_rules::{Colour, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// Each colour's chance to win, from 0 to 1.
///
/// Partners each show their side's chance, and a colour that does not play has 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Chances(pub(crate) [f32; 4]);

impl Chances {
    /// The exact chances, if the game is over.
    #[inline]
    pub(crate) fn settled(position: &Position) -> Option<Self> {
        let winner = position.winner()?;
        Some(Self(Colour::ALL.map(|colour| f32::from(position.allied(winner, colour)))))
    }

    /// The chances before a pop, given those after each face.
    #[inline]
    pub(crate) fn mean(faces: &[Self; 6]) -> Self {
        Self([0, 1, 2, 3].map(|colour| faces.iter().map(|face| face.0[colour]).sum::<f32>() / 6.0))
    }
}

impl<'de> Deserialize<'de> for Chances {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let chances = <[f32; 4]>::deserialize(deserializer)?;
        let in_range = chances.iter().all(|chance| (0.0..=1.0).contains(chance));
        in_range.then_some(Self(chances)).ok_or_else(|| D::Error::custom("a chance is from 0 to 1"))
    }
}

impl Index<Colour> for Chances {
    type Output = f32;

    #[inline]
    fn index(&self, colour: Colour) -> &f32 {
        &self.0[colour.index()]
    }
}
