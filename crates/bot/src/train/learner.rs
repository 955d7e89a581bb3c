//! Gradient descent with Adam, ending on weights that can be stored without loss.

use fastrand::Rng;
use rayon::prelude::*;

use super::float_net::{FloatNet, Layers, WEIGHTS, coarse, for_each_active};
use super::self_play::Lesson;
use crate::inputs::View;
use crate::net::{COARSE_STEP, FINE_STEP, FIRST_WEIGHTS, NARROW, WIDE, add_scaled};

const BATCH: usize = 512;
/// A batch is always cut into parts of this size, so the threads cannot change the sums.
const PART: usize = 256;
/// The rate falls from this to nothing in a straight line.
const FIRST_RATE: f32 = 0.002;
const DECAY: f32 = 0.01;
const MOMENTUM_KEPT: f32 = 0.9;
const SPREAD_KEPT: f32 = 0.995;
/// The shares of the run between which the first layer is rounded, one unit after another, so that
/// the units still free can make up for the rounding.
const ROUNDING: (f32, f32) = (0.88, 0.99);

pub(super) struct Learner {
    net: Box<FloatNet>,
    /// Adam's running means of each weight's gradient and of its square.
    momentum: Box<FloatNet>,
    spread: Box<FloatNet>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut net = FloatNet::zeroed();
        for (index, weight) in net.0.iter_mut().enumerate() {
            let reach = if index < FIRST_WEIGHTS { 0.05 } else { 0.2 };
            *weight = (2.0 * rng.f32() - 1.0) * reach;
        }
        // A spread that starts high makes the first steps gentle.
        Self { net, momentum: FloatNet::zeroed(), spread: Box::new(FloatNet([1.0; WEIGHTS])) }
    }

    pub fn net(&self) -> &FloatNet {
        &self.net
    }

    pub fn state(&self) -> impl Iterator<Item = &f32> {
        self.net.0.iter().chain(&self.momentum.0).chain(&self.spread.0)
    }

    pub fn from_state(state: &[f32]) -> Option<Self> {
        let (&[net, momentum, spread], []) = state.as_chunks() else { return None };
        let [net, momentum, spread] = [net, momentum, spread].map(|part| Box::new(FloatNet(part)));
        Some(Self { net, momentum, spread })
    }

    /// Learns from the lessons of one round, and returns the error that the net had on them.
    pub fn learn(&mut self, lessons: &mut [Lesson], round: u32, rounds: u32, rng: &mut Rng) -> f32 {
        let progress = round as f32 / rounds as f32;
        let rounded = (progress - ROUNDING.0) / (ROUNDING.1 - ROUNDING.0) * WIDE as f32;
        let rounded = (rounded as usize).min(WIDE);
        for row in self.net.0[..FIRST_WEIGHTS].as_chunks_mut::<WIDE>().0 {
            for weight in &mut row[..rounded] {
                *weight = f32::from(coarse(*weight)) * COARSE_STEP;
            }
        }
        let mut parts: Vec<_> = (0..BATCH / PART).map(|_| FloatNet::zeroed()).collect();
        let mut squared_error = 0.0;
        let rate = FIRST_RATE * (1.0 - progress);
        rng.shuffle(lessons);
        for batch in lessons.chunks_exact(BATCH) {
            let net = &*self.net;
            let errors: Vec<f32> = (parts.par_iter_mut().zip(batch.par_chunks(PART)))
                .map(|(gradient, lessons)| find_gradient(net, lessons, gradient))
                .collect();
            squared_error += errors.iter().sum::<f32>();
            let (total, others) = parts.split_at_mut(1);
            for other in others {
                total[0].0.iter_mut().zip(&other.0).for_each(|(sum, part)| *sum += part);
            }
            self.step(&total[0], rate, rounded);
        }
        (squared_error / lessons.len() as f32).sqrt()
    }

    fn step(&mut self, gradient: &FloatNet, rate: f32, rounded: usize) {
        for index in 0..WEIGHTS {
            let slope = gradient.0[index];
            let momentum = MOMENTUM_KEPT * self.momentum.0[index] + (1.0 - MOMENTUM_KEPT) * slope;
            let spread = SPREAD_KEPT * self.spread.0[index] + (1.0 - SPREAD_KEPT) * slope * slope;
            // Both are kept out of the subnormal range, where arithmetic is slow.
            self.momentum.0[index] = if momentum.abs() < 1e-20 { 0.0 } else { momentum };
            self.spread.0[index] = spread.max(1e-8);
            let is_coarse = index < FIRST_WEIGHTS;
            let rate = if is_coarse && index % WIDE < rounded { 0.0 } else { rate };
            let limit = if is_coarse { 127.0 * COARSE_STEP } else { 32767.0 * FINE_STEP };
            let weight = self.net.0[index];
            let moved = weight - rate * (momentum / self.spread.0[index].sqrt() + DECAY * weight);
            self.net.0[index] =
                if moved.abs() < 1e-12 { 0.0 } else { moved.max(-limit).min(limit) };
        }
    }
}

/// Sets `gradient` to that of the cross-entropy, and returns the sum of the squared errors.
fn find_gradient(net: &FloatNet, lessons: &[Lesson], gradient: &mut FloatNet) -> f32 {
    gradient.0.fill(0.0);
    let rows = net.later_rows();
    let columns: [[f32; WIDE]; NARROW] =
        std::array::from_fn(|second| std::array::from_fn(|first| rows[first][second]));
    let mut squared_error = 0.0;
    let mut layers = [Layers::SILENT; 4];
    for Lesson { position, target } in lessons {
        let views = View::all(position);
        let guess = net.think(position, &views, &mut layers);
        for colour in position.colours() {
            let error = guess[colour] - target[colour];
            let index = colour.index();
            propagate(net, &columns, &views[index], &layers[index], error, gradient);
            squared_error += if colour == position.turn() { error * error } else { 0.0 };
        }
    }
    squared_error
}

/// Adds the gradient for one view whose score is `error` too high.
#[inline]
fn propagate(
    net: &FloatNet,
    columns: &[[f32; WIDE]; NARROW],
    view: &View,
    layers: &Layers,
    error: f32,
    gradient: &mut FloatNet,
) {
    let (first_rows, later_rows) = gradient.0.split_at_mut(FIRST_WEIGHTS);
    let first_rows = first_rows.as_chunks_mut::<WIDE>().0;
    let later_rows = later_rows.as_chunks_mut::<NARROW>().0;
    add_scaled(&mut later_rows[WIDE + 1], &layers.second, error);

    let score_row = &net.later_rows()[WIDE + 1];
    let second: [f32; NARROW] =
        std::array::from_fn(
            |unit| if layers.second[unit] > 0.0 { score_row[unit] * error } else { 0.0 },
        );
    add_scaled(&mut later_rows[WIDE], &second, 1.0);
    for_each_active(&layers.first, |unit| {
        add_scaled(&mut later_rows[unit], &second, layers.first[unit]);
    });

    let mut first = [0.0; WIDE];
    for_each_active(&layers.second, |unit| add_scaled(&mut first, &columns[unit], second[unit]));
    let first = std::array::from_fn(|unit| first[unit] * 2.0 * layers.first[unit].sqrt());
    for &input in view.inputs() {
        add_scaled(&mut first_rows[usize::from(input)], &first, 1.0);
    }
}
