//! The net while it learns: the layout and the sums of [`crate::net`], but with any weights.

use pyk_rules::{Colour, Position};

use crate::Chances;
use crate::inputs::View;
use crate::net::{
    COARSE_STEP, FINE_STEP, FIRST_WEIGHTS, LATER_ROWS, NARROW, WIDE, add_scaled, rectify, score,
};
use crate::softmax::softmax;

pub(super) const WEIGHTS: usize = FIRST_WEIGHTS + LATER_ROWS * NARROW;

/// A number for each weight, aligned for vector loads.
#[repr(align(64))]
pub(super) struct FloatNet(pub [f32; WEIGHTS]);

/// What the net makes of one view.
pub(super) struct Layers {
    pub first: [f32; WIDE],
    pub second: [f32; NARROW],
}

impl Layers {
    pub const SILENT: Self = Self { first: [0.0; WIDE], second: [0.0; NARROW] };
}

impl FloatNet {
    pub fn zeroed() -> Box<Self> {
        Box::new(Self([0.0; WEIGHTS]))
    }

    /// The chances before the pop.
    pub fn chances(&self, position: &Position) -> Chances {
        Chances::settled(position)
            .unwrap_or_else(|| self.think(position, &View::all(position), &mut [Layers::SILENT; 4]))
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
            layers[index].first = self.first_layer(&views[index]);
        }
        for index in position.colours().map(Colour::index) {
            layers[index].second = self.second_layer(&layers[index].first);
        }
        let weights = &self.later_rows()[WIDE + 1];
        softmax(position, layers.each_ref().map(|layers| score(&layers.second, weights)))
    }

    #[inline]
    fn first_layer(&self, view: &View) -> [f32; WIDE] {
        let rows = self.0[..FIRST_WEIGHTS].as_chunks().0;
        let mut sums = [0.0; WIDE];
        for &input in view.inputs() {
            add_scaled(&mut sums, &rows[usize::from(input)], 1.0);
        }
        std::array::from_fn(|unit| rectify(sums[unit]) * rectify(sums[unit]))
    }

    #[inline]
    fn second_layer(&self, first: &[f32; WIDE]) -> [f32; NARROW] {
        let rows = self.later_rows();
        let mut sums = rows[WIDE];
        for_each_active(first, |unit| add_scaled(&mut sums, &rows[unit], first[unit]));
        std::array::from_fn(|unit| rectify(sums[unit]))
    }

    #[inline]
    pub fn later_rows(&self) -> &[[f32; NARROW]] {
        self.0[FIRST_WEIGHTS..].as_chunks().0
    }

    /// The weights as [`crate::net::Net`] reads them.
    pub fn quantised(&self) -> Vec<u8> {
        let (first, rest) = self.0.split_at(FIRST_WEIGHTS);
        let first = first.iter().map(|&weight| coarse(weight).cast_unsigned());
        let rest = rest.iter().map(|weight| (weight / FINE_STEP).round() as i16);
        first.chain(rest.flat_map(i16::to_le_bytes)).collect()
    }
}

pub(super) fn coarse(weight: f32) -> i8 {
    (weight / COARSE_STEP).round() as i8
}

/// Visits the units above zero, which are the few that matter, without a branch for each.
#[inline]
pub(super) fn for_each_active<const N: usize>(units: &[f32; N], mut visit: impl FnMut(usize)) {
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

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use pyk_rules::Die;

    use super::*;
    use crate::baseline;
    use crate::net::Net;
    use crate::train::tables::random_start;

    #[test]
    fn the_stored_net_gives_the_same_bits_as_the_one_that_learnt() {
        let mut rng = Rng::with_seed(1);
        let mut learnt = FloatNet::zeroed();
        for (index, weight) in learnt.0.iter_mut().enumerate() {
            let step = if index < FIRST_WEIGHTS { COARSE_STEP } else { FINE_STEP };
            *weight = f32::from(rng.i8(..)) * step;
        }
        let stored = Net::from_bytes(learnt.quantised().as_slice().try_into().unwrap());
        for _ in 0..30 {
            let mut position = random_start(&mut rng);
            while let Some(choice) = baseline::normal(&position.choices(Die::ALL[rng.usize(..6)])) {
                position = choice.after();
                assert_eq!(stored.chances(&position), learnt.chances(&position), "{position}");
            }
        }
    }
}
