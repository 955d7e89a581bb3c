//! Solves two positions that differ only in who pops, and so lead to each other by a pass.

use std::array;

use wide::{f32x8, i16x8, i32x8};

use crate::worth::{NONE, Worth};

pub const LANES: usize = 8;
/// A step this small, in units of [`Worth`], leaves an error that rounding hides.
const SETTLED: f32 = 0.05;

/// One colour's options in eight positions.
pub struct Options {
    /// For each face, the worth of the best peg move.
    best: [f32x8; 6],
    /// For each face, zero if a pass is legal, and else minus infinity.
    ban: [f32x8; 6],
}

impl Options {
    #[inline]
    pub fn new(best: [[Worth; LANES]; 6], must_move: bool) -> Self {
        let best = best.map(widen);
        let ban = if must_move { f32x8::splat(f32::NEG_INFINITY) } else { f32x8::ZERO };
        Self { best, ban: best.map(|best| exists(best) & ban) }
    }

    /// The worth before the pop, given that of handing over the turn.
    #[inline]
    fn worth(&self, pass: f32x8) -> f32x8 {
        let [a, b, c, d, e] =
            array::from_fn(|face| self.best[face].fast_max(pass + self.ban[face]));
        let low_faces = (a + b) + (c + d) + e;
        // A passed 6 leads back here, so only the five other faces count.
        ((low_faces + self.best[5]) * (1.0 / 6.0)).fast_max(low_faces * (1.0 / 5.0) + self.ban[5])
    }
}

/// The worth to each colour while it waits, starting from a guess at the first one's.
#[inline]
pub fn settle(one: &Options, other: &Options, guess: [Worth; LANES]) -> [[Worth; LANES]; 2] {
    let mut one_waits = widen(guess);
    let possible = exists(one_waits);
    loop {
        let other_waits = -one.worth(one_waits);
        let next = -other.worth(other_waits);
        if ((next - one_waits).abs().simd_gt(f32x8::splat(SETTLED)) & possible).none() {
            return [next, other_waits].map(|worth| narrow(possible.select(worth, none())));
        }
        one_waits = next;
    }
}

#[inline]
fn none() -> f32x8 {
    f32x8::splat(NONE.into())
}

#[inline]
fn exists(worths: f32x8) -> f32x8 {
    worths.simd_gt(none())
}

#[inline]
fn widen(worths: [Worth; LANES]) -> f32x8 {
    f32x8::from_i32x8(i32x8::from_i16x8(i16x8::from_array(worths)))
}

#[inline]
fn narrow(worths: f32x8) -> [Worth; LANES] {
    i16x8::from_i32x8_saturate(worths.fast_round_int()).to_array()
}
