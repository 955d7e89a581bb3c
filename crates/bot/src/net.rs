//! The value net. The same weights score each colour's view, and a softmax makes chances of that.
//!
//! It uses only `+`, `-`, `*` and `/` in a fixed order, so every platform gets the same bits.

use std::sync::LazyLock;

use pyk_rules::{Position, Rule};

use crate::Chances;
use crate::inputs::{INPUTS, View};

/// Units in the first layer.
pub(crate) const WIDE: usize = 64;
/// Units in the second layer.
pub(crate) const NARROW: usize = 32;
/// The first layer's weights come first. Every view has inputs that serve as its bias.
pub(crate) const FIRST_WEIGHTS: usize = INPUTS * WIDE;
/// Then a row for each first unit, the second layer's bias, and the weights of the score.
pub(crate) const WEIGHTS: usize = FIRST_WEIGHTS + (WIDE + 2) * NARROW;
/// The first layer is stored as `i8` multiples of this.
pub(crate) const COARSE_STEP: f32 = 1.0 / 128.0;
/// The rest is stored as little-endian `i16` multiples of this.
pub(crate) const FINE_STEP: f32 = 1.0 / 1024.0;

/// How many sums are kept in registers at once. It changes the speed and never the result.
const LANES: usize = if cfg!(target_arch = "wasm32") { 8 } else { WIDE };

/// All weights, aligned for vector loads.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Net(pub [f32; WEIGHTS]);

/// What the net makes of one view.
pub(crate) struct Layers {
    pub first: [f32; WIDE],
    pub second: [f32; NARROW],
}

impl Net {
    /// The net that Master plays with.
    pub fn shipped() -> &'static Self {
        static NET: LazyLock<Box<Net>> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("../weights.bin")));
        &NET
    }

    pub fn zeroed() -> Box<Self> {
        Box::new(Self([0.0; WEIGHTS]))
    }

    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let (coarse, fine) = bytes.split_at(FIRST_WEIGHTS);
        let coarse = coarse.iter().map(|&byte| f32::from(byte.cast_signed()) * COARSE_STEP);
        let fine = fine.as_chunks().0.iter();
        let fine = fine.map(|&pair| f32::from(i16::from_le_bytes(pair)) * FINE_STEP);
        let mut net = Self::zeroed();
        net.0.iter_mut().zip(coarse.chain(fine)).for_each(|(weight, value)| *weight = value);
        net
    }

    /// The chances before the pop.
    pub fn chances(&self, position: &Position) -> Chances {
        if let Some(settled) = Chances::settled(position) {
            return settled;
        }
        let views = View::all(position);
        let mut scores = [0.0; 4];
        for colour in position.colours() {
            scores[colour.index()] = self.score(&self.layers(&views[colour.index()]));
        }
        softmax(position, scores)
    }

    #[inline]
    pub fn layers(&self, view: &View) -> Layers {
        let first_rows = self.0[..FIRST_WEIGHTS].as_chunks::<WIDE>().0;
        let mut first = [0.0; WIDE];
        for (block, units) in first.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let mut sums = [0.0; LANES];
            for &input in view.inputs() {
                let row = &first_rows[usize::from(input)].as_chunks::<LANES>().0[block];
                for lane in 0..LANES {
                    sums[lane] += row[lane];
                }
            }
            *units = sums.map(rectify);
        }
        let rows = self.later_rows();
        let mut second = rows[WIDE];
        for (&unit, row) in first.iter().zip(rows) {
            add_scaled(&mut second, row, unit);
        }
        Layers { first, second: second.map(rectify) }
    }

    #[inline]
    pub fn score(&self, layers: &Layers) -> f32 {
        dot(&layers.second, &self.later_rows()[WIDE + 1])
    }

    #[inline]
    pub fn later_rows(&self) -> &[[f32; NARROW]] {
        self.0[FIRST_WEIGHTS..].as_chunks().0
    }
}

#[inline]
fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    *sums = std::array::from_fn(|lane| sums[lane] + row[lane] * scale);
}

/// Sums by halves, which vector units can do without changing the order.
#[inline]
fn dot(left: &[f32; NARROW], right: &[f32; NARROW]) -> f32 {
    let mut terms: [f32; NARROW] = std::array::from_fn(|lane| left[lane] * right[lane]);
    let mut half = NARROW / 2;
    while half > 0 {
        for lane in 0..half {
            terms[lane] += terms[lane + half];
        }
        half /= 2;
    }
    terms[0]
}

/// Turns scores into chances. Partners pool their scores.
#[inline]
pub(crate) fn softmax(position: &Position, mut scores: [f32; 4]) -> Chances {
    let teams = position.rules().has(Rule::Teams);
    if teams {
        scores = [0, 1, 0, 1].map(|side| scores[side] + scores[side + 2]);
    }
    let top = position.colours().map(|colour| scores[colour.index()]).fold(f32::MIN, f32::max);
    let odds = scores.map(|score| decay(top - score));
    let odds =
        pyk_rules::Colour::ALL.map(|c| if position.plays(c) { odds[c.index()] } else { 0.0 });
    let total = odds[0] + odds[1] + if teams { 0.0 } else { odds[2] + odds[3] };
    Chances(odds.map(|odds| odds / total))
}

/// Nearly `exp(-gap)`, which differs between platforms. The cap on the gap keeps every guess short
/// of the certainty of a won game.
#[inline]
fn decay(gap: f32) -> f32 {
    let x = gap.clamp(0.0, 14.0) / 32.0;
    let root = 1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x / 24.0)));
    1.0 / (0..5).fold(root, |power, _| power * power)
}
