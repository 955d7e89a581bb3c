use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Colour;

pub(crate) const TRACK_HOLES: u8 = 28;
pub(crate) const HOLES_BETWEEN_STARTS: u8 = 7;

/// A peg's place, counted for its own colour: 0 is the base, 1 to 28 the track, 29 to 32 the finish.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize,
)]
#[serde(into = "u8", try_from = "u8")]
pub struct Step(pub(crate) u8);

impl Step {
    /// Where pegs wait to enter.
    pub const BASE: Self = Self(0);
    /// The hole with the arrow.
    pub const START: Self = Self(1);
    /// The track hole that the finish lane branches off.
    pub const LAST_ON_TRACK: Self = Self(TRACK_HOLES);
    /// Finish hole 4.
    pub const LAST: Self = Self(32);

    /// The step with this number, if there is one.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::LAST.0 { Some(Self(number)) } else { None }
    }

    /// The number, 0 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether a peg here can capture and be captured.
    #[inline]
    pub const fn is_on_track(self) -> bool {
        matches!(self.0, 1..=TRACK_HOLES)
    }

    /// Whether a peg here is in the finish.
    #[inline]
    pub const fn is_home(self) -> bool {
        self.0 > TRACK_HOLES
    }

    /// The number printed on this finish hole, 1 to 4.
    pub const fn finish_hole(self) -> Option<u8> {
        if self.is_home() { Some(self.0 - TRACK_HOLES) } else { None }
    }

    /// The track hole that this step is for `colour`: 0 to 27, clockwise from red's start.
    #[inline]
    pub const fn track_hole(self, colour: Colour) -> Option<u8> {
        if self.is_on_track() {
            Some((HOLES_BETWEEN_STARTS * colour as u8 + self.0 - 1) % TRACK_HOLES)
        } else {
            None
        }
    }

    /// The same track hole as `viewer` counts it, given that `owner` counts it as this step.
    #[inline]
    pub const fn seen_by(self, owner: Colour, viewer: Colour) -> Option<Self> {
        let Some(hole) = self.track_hole(owner) else { return None };
        Some(Self((hole + TRACK_HOLES - HOLES_BETWEEN_STARTS * viewer as u8) % TRACK_HOLES + 1))
    }

    /// This step in a set of steps. The base is no hole, so it has no bit.
    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        ((1_u64 << self.0) >> 1) as u32
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads plain digits only: `u8::from_str` alone would also take a sign.
pub(crate) fn parse_step(text: &str) -> Option<Step> {
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
    Step::new(text.parse().ok().filter(|_| is_number)?)
}
