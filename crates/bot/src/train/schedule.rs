//! How the settings change over a run: it finds the net's shape, then its level, then its detail.

use crate::net::WIDE;

const FULL_RATE: f32 = 0.0012;
/// The shares of the run between which the first layer is rounded, one unit after another, so that
/// the units still free can make up for the rounding.
const ROUNDING: (f32, f32) = (0.93, 0.995);

/// The settings of one round.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// About how far a step moves each weight.
    pub rate: f32,
    /// How much of itself a weight loses in a step, as a multiple of the rate.
    pub decay: f32,
    /// The λ of TD(λ): how much of the next position's error a target takes on.
    pub carry: f32,
    /// How many first units are rounded and no longer move.
    pub rounded: usize,
    /// Whether a teacher is asked.
    pub is_taught: bool,
}

impl Schedule {
    pub fn at(round: u32, rounds: u32) -> Self {
        let eighteenths = 18 * u64::from(round) / u64::from(rounds);
        let (decay, carry) = match eighteenths {
            0..9 => (0.12, 0.8),
            // Decay draws every chance a little towards even, and targets that rest on the net's
            // own next guess add that up over a game. Looking far ahead sets it right.
            9..12 => (0.0, 0.95),
            // Near targets have the least noise.
            _ => (0.0, 0.75),
        };
        let (round, rounds) = (round as f32, rounds as f32);
        let rounded = (round / rounds - ROUNDING.0) / (ROUNDING.1 - ROUNDING.0) * WIDE as f32;
        Self {
            rate: FULL_RATE * share_of_rate(round, rounds),
            decay,
            carry,
            rounded: (rounded as usize).min(WIDE),
            is_taught: eighteenths >= 10,
        }
    }
}

/// All of it for a quarter of the run. It then falls in a line to two sevenths at two thirds of the
/// run, and half as fast to nothing.
fn share_of_rate(round: f32, rounds: f32) -> f32 {
    let steep = (1.0 - round / (rounds * 5.0 / 6.0)) / 0.7;
    let shallow = (1.0 - round / rounds) * 6.0 / 7.0;
    steep.max(shallow).min(1.0)
}
