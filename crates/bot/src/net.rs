//! The value net. The same weights score each colour's view, and a softmax makes chances of that.
//!
//! It uses only `+`, `-`, `*` and `/` in a fixed order, so every platform gets the same bits.

use std::sync::LazyLock;

use pyk_rules::{Colour, Position};

use crate::Chances;
use crate::inputs::{INPUTS, View};
use crate::softmax::softmax;

/// Units in the first layer. They are rectified and then squared, which lets a unit multiply its
/// inputs, as in risk times stake.
pub(crate) const WIDE: usize = 192;
/// Rectified units in the second layer.
pub(crate) const NARROW: usize = 32;
/// The first layer's weights come first. Every view has inputs that serve as its bias.
pub(crate) const FIRST_WEIGHTS: usize = INPUTS * WIDE;
/// Then a row for each first unit, the second layer's bias, and the weights of the score.
pub(crate) const LATER_ROWS: usize = WIDE + 2;
/// The first layer is stored as `i8` multiples of this.
pub(crate) const COARSE_STEP: f32 = 1.0 / 128.0;
/// The rest is stored as little-endian `i16` multiples of this.
pub(crate) const FINE_STEP: f32 = 1.0 / 4096.0;
const BYTES: usize = FIRST_WEIGHTS + 2 * LATER_ROWS * NARROW;

// The site has no SIMD, so the first layer adds four 16-bit lanes at once in a plain `u64`.
// Lane `l` of word `w` of a block is the block's unit `l * WORDS + w`.
const WORDS: usize = 12;
const BLOCK: usize = 4 * WORDS;
const EACH_LANE: u64 = 0x0001_0001_0001_0001;
/// Added to each weight, so that no lane borrows from its neighbour.
const LIFT: u8 = 128;
/// A sum of zero, chosen so that a lane's top bit says whether its unit is active.
const ZERO: u16 = 0x7fff;

pub(crate) struct Net {
    first: [[[u64; WORDS]; INPUTS]; WIDE / BLOCK],
    later: [[f32; NARROW]; LATER_ROWS],
}

impl Net {
    /// The net that Master plays with.
    pub fn shipped() -> &'static Self {
        static NET: LazyLock<Box<Net>> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("../weights.bin")));
        &NET
    }

    pub fn from_bytes(bytes: &[u8; BYTES]) -> Box<Self> {
        let first = [[[0; WORDS]; INPUTS]; WIDE / BLOCK];
        let mut net = Box::new(Self { first, later: [[0.0; NARROW]; LATER_ROWS] });
        let (coarse, fine) = bytes.split_at(FIRST_WEIGHTS);
        for (index, byte) in coarse.iter().enumerate() {
            let (input, block, unit) = (index / WIDE, index % WIDE / BLOCK, index % BLOCK);
            let lane = u64::from(byte.wrapping_add(LIFT)) << (16 * (unit / WORDS));
            net.first[block][input][unit % WORDS] |= lane;
        }
        for (weight, &pair) in net.later.as_flattened_mut().iter_mut().zip(fine.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * FINE_STEP;
        }
        net
    }

    /// The chances before the pop if all play well, or else if only `expert` does.
    pub fn chances(&self, position: &Position, expert: Option<Colour>) -> Chances {
        if let Some(settled) = Chances::settled(position) {
            return settled;
        }
        let mut scores = [0.0; 4];
        for (score, view) in scores.iter_mut().zip(&View::all(position, expert)) {
            if !view.inputs().is_empty() {
                *score = self.score_view(view.inputs());
            }
        }
        softmax(position, scores)
    }

    #[inline(never)]
    fn score_view(&self, inputs: &[u16]) -> f32 {
        let mut sums = self.later[WIDE];
        for (rows, later) in self.first.iter().zip(self.later.as_chunks::<BLOCK>().0) {
            let (words, mut active) = sum_block(rows, inputs);
            while active != 0 {
                let bit = active.trailing_zeros() as usize;
                let (lane, word) = (bit / 16, bit % 16);
                let unit = f32::from((words[word] >> (16 * lane)) as u16 - ZERO) * COARSE_STEP;
                add_scaled(&mut sums, &later[lane * WORDS + word], unit * unit);
                active &= active - 1;
            }
        }
        score(&sums, &self.later[WIDE + 1])
    }
}

/// The sums of a block's units, and bit `16 * l + w` for each lane `l` of word `w` above zero.
#[inline(never)]
fn sum_block(rows: &[[u64; WORDS]; INPUTS], inputs: &[u16]) -> ([u64; WORDS], u64) {
    let start = u64::from(ZERO) - u64::from(LIFT) * inputs.len() as u64;
    let mut words = [start * EACH_LANE; WORDS];
    for &input in inputs {
        let row = &rows[usize::from(input)];
        for word in 0..WORDS {
            words[word] += row[word];
        }
    }
    let active = (0..WORDS).fold(0, |set, word| set | (words[word] >> 15 & EACH_LANE) << word);
    (words, active)
}

/// A view's score, from the second layer's sums. It keeps four running totals, which vector units
/// can do without changing the order.
#[inline(never)]
pub(crate) fn score(sums: &[f32; NARROW], weights: &[f32; NARROW]) -> f32 {
    let mut totals = [0.0; 4];
    for (sums, weights) in sums.as_chunks::<4>().0.iter().zip(weights.as_chunks::<4>().0) {
        for lane in 0..4 {
            totals[lane] += rectify(sums[lane]) * weights[lane];
        }
    }
    totals.iter().sum()
}

/// `max(sum, 0)` by the sign bit: in wasm a comparison becomes a branch that cannot be foreseen.
#[inline]
pub(crate) fn rectify(sum: f32) -> f32 {
    f32::from_bits(sum.to_bits().cast_signed().max(0).cast_unsigned())
}

#[inline]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    *sums = std::array::from_fn(|lane| sums[lane] + row[lane] * scale);
}
