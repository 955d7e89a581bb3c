//! The net while it learns: the layout and the sums of [`crate::net`], but with any weights.

use pyk_rules::{Colour, Position};

use crate::Chances;
use crate::inputs::View;
use crate::net::{
    COARSE_STEP, FINE_STEP, FIRST_WEIGHTS, LATER_ROWS, NARROW, WIDE, add_scaled, rectify, score,
};
use crate::softmax::softmax;

pub(super) const WEIGHTS: usize = FIRST_WEIGHTS + LATER_ROWS * NARROW;

/// As many first units as vector registers hold at once.
const STRIP: usize = 96;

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

    /// As [`crate::net::Net::chances`].
    pub fn chances(&self, position: &Position, expert: Option<Colour>) -> Chances {
        Chances::settled(position).unwrap_or_else(|| {
            self.think(position, &View::all(position, expert), &mut [Layers::SILENT; 4])
        })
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
        let rows = self.0[..FIRST_WEIGHTS].as_chunks::<WIDE>().0;
        let mut sums = [0.0; WIDE];
        for (index, sums) in sums.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut held = [0.0; STRIP];
            for &input in view.inputs() {
                add_scaled(&mut held, &rows[usize::from(input)].as_chunks().0[index], 1.0);
            }
            *sums = held;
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

    /// Rounds a first unit's weights to what can be stored.
    pub fn round_unit(&mut self, unit: usize) {
        let step = self.step_of(unit);
        for weight in self.0[unit..FIRST_WEIGHTS].iter_mut().step_by(WIDE) {
            *weight = (*weight / step).round() * step;
        }
    }

    /// Each first unit uses the whole range of a byte, whatever the size of its weights.
    fn step_of(&self, unit: usize) -> f32 {
        let weights = self.0[unit..FIRST_WEIGHTS].iter().step_by(WIDE);
        weights.map(|weight| weight.abs()).fold(f32::EPSILON, f32::max) / f32::from(i8::MAX)
    }

    /// The weights as [`crate::net::Net`] reads them. A first unit is squared, so the second layer
    /// can make up for its step.
    pub fn quantised(&self) -> Vec<u8> {
        let steps: [f32; WIDE] = std::array::from_fn(|unit| self.step_of(unit));
        let first = self.0[..FIRST_WEIGHTS].iter().zip(steps.iter().cycle());
        let first = first.map(|(weight, step)| ((weight / step).round() as i8).cast_unsigned());
        let scales = steps.iter().map(|step| (step / COARSE_STEP) * (step / COARSE_STEP));
        let rest = (self.later_rows().iter().zip(scales.chain([1.0; 2])))
            .flat_map(|(row, scale)| row.map(|weight| (weight * scale / FINE_STEP).round() as i16));
        first.chain(rest.flat_map(i16::to_le_bytes)).collect()
    }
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
            *weight = f32::from(rng.i8(-127..)) * step;
        }
        learnt.0[..WIDE].fill(127.0 * COARSE_STEP);
        let stored = Net::from_bytes(learnt.quantised().as_slice().try_into().unwrap());
        for _ in 0..30 {
            let mut position = random_start(&mut rng);
            while let Some(choice) = baseline::normal(&position.choices(Die::ALL[rng.usize(..6)])) {
                position = choice.after();
                let expert = rng.bool().then_some(position.turn());
                let chances = learnt.chances(&position, expert);
                assert_eq!(stored.chances(&position, expert), chances, "{position}");
            }
        }
    }
}
