//! The value net. The same weights score each colour's view, and a softmax makes chances of that.
//!
//! It uses only `+`, `-`, `*` and `/` in a fixed order, so every platform gets the same bits.

use std::sync::LazyLock;

use pyk_rules::{Colour, Position, Rule};

use crate::Chances;
use crate::inputs::{INPUTS, View};

/// Units in the first layer.
pub(crate) const WIDE: usize = 96;
/// Units in the second layer.
pub(crate) const NARROW: usize = 32;
/// The first layer's weights come first. Every view has inputs that serve as its bias.
pub(crate) const FIRST_WEIGHTS: usize = INPUTS * WIDE;
/// Then a row for each first unit, the second layer's bias, and the weights of the score.
pub(crate) const WEIGHTS: usize = FIRST_WEIGHTS + (WIDE + 2) * NARROW;
/// The first layer is stored as `i8` multiples of this.
pub(crate) const COARSE_STEP: f32 = 1.0 / 128.0;
/// The rest is stored as little-endian `i16` multiples of this.
pub(crate) const FINE_STEP: f32 = 1.0 / 4096.0;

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

impl Layers {
    pub const SILENT: Self = Self { first: [0.0; WIDE], second: [0.0; NARROW] };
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
        self.think(position, &View::all(position), &mut [Layers::SILENT; 4])
    }

    /// The chances in an unfinished game. `layers` keeps how they came about.
    #[inline]
    pub fn think(
        &self,
        position: &Position,
        views: &[View; 4],
        layers: &mut [Layers; 4],
    ) -> Chances {
        // A layer at a time, so that the processor can overlap the colours.
        for index in position.colours().map(Colour::index) {
            self.first_layer(&views[index], &mut layers[index].first);
        }
        for index in position.colours().map(Colour::index) {
            layers[index].second = self.second_layer(&layers[index].first);
        }
        softmax(position, self.scores(layers))
    }

    #[inline]
    fn first_layer(&self, view: &View, units: &mut [f32; WIDE]) {
        let rows = self.0[..FIRST_WEIGHTS].as_chunks::<WIDE>().0;
        for (block, units) in units.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let mut sums = [0.0; LANES];
            for &input in view.inputs() {
                let row = &rows[usize::from(input)].as_chunks::<LANES>().0[block];
                for lane in 0..LANES {
                    sums[lane] += row[lane];
                }
            }
            for lane in 0..LANES {
                // Squaring lets a unit multiply its inputs, as in risk times stake.
                units[lane] = rectify(sums[lane]) * rectify(sums[lane]);
            }
        }
    }

    #[inline]
    fn second_layer(&self, first: &[f32; WIDE]) -> [f32; NARROW] {
        let rows = self.later_rows();
        let mut sums = rows[WIDE];
        for_each_active(first, |unit| add_scaled(&mut sums, &rows[unit], first[unit]));
        std::array::from_fn(|unit| rectify(sums[unit]))
    }

    /// Four running sums, which vector units can keep without changing the order.
    #[inline(never)]
    fn scores(&self, layers: &[Layers; 4]) -> [f32; 4] {
        let weights = &self.later_rows()[WIDE + 1];
        std::array::from_fn(|index| {
            let mut sums = [0.0; 4];
            for (units, weights) in
                layers[index].second.as_chunks::<4>().0.iter().zip(weights.as_chunks::<4>().0)
            {
                for lane in 0..4 {
                    sums[lane] += units[lane] * weights[lane];
                }
            }
            sums.iter().sum()
        })
    }

    #[inline]
    pub fn later_rows(&self) -> &[[f32; NARROW]] {
        self.0[FIRST_WEIGHTS..].as_chunks().0
    }
}

/// Visits the units above zero, which are the few that matter, without a branch for each.
#[inline]
pub(crate) fn for_each_active<const N: usize>(units: &[f32; N], mut visit: impl FnMut(usize)) {
    for (block, units) in units.chunks(64).enumerate() {
        let mut active = 0;
        for (half, units) in units.chunks(32).enumerate() {
            let mut bits = 0;
            for (index, &unit) in units.iter().enumerate() {
                bits |= u32::from(unit > 0.0) << index;
            }
            active |= u64::from(bits) << (32 * half);
        }
        while active != 0 {
            visit(64 * block + active.trailing_zeros() as usize);
            active &= active - 1;
        }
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

/// Turns scores into chances. Partners pool their scores.
#[inline]
fn softmax(position: &Position, mut scores: [f32; 4]) -> Chances {
    let teams = position.rules().has(Rule::Teams);
    if teams {
        scores = [0, 1, 0, 1].map(|side| scores[side] + scores[side + 2]);
    }
    let top = position.colours().map(|colour| scores[colour.index()]).fold(f32::MIN, f32::max);
    let odds = scores.map(|score| decay(top - score));
    let odds = Colour::ALL.map(|c| if position.plays(c) { odds[c.index()] } else { 0.0 });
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
