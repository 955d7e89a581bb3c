//! Gradient descent, ending on weights that can be stored without loss.

use fastrand::Rng;
use ndarray::{ArrayView2, ArrayViewMut2, Axis};
use rayon::prelude::*;

use super::float_net::{FloatNet, WEIGHTS};
use super::gradient::find_gradient;
use super::optimiser;
use super::schedule::Schedule;
use super::self_play::Lesson;
use crate::inputs::INPUTS;
use crate::net::{FIRST_WEIGHTS, LATER_ROWS, NARROW, WIDE};

/// A round's lessons are shared evenly among batches of at least this size.
const BATCH: usize = 4096;
/// A batch is always cut into this many parts, so the threads cannot change the sums.
const PARTS: usize = 4;
const FITS: &str = "every layer lies within the weights";

pub(super) struct Learner {
    net: Box<FloatNet>,
    /// The running mean of each weight's gradient.
    momentum: Box<FloatNet>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut net = FloatNet::zeroed();
        for (index, weight) in net.0.iter_mut().enumerate() {
            let reach = if index < FIRST_WEIGHTS { 0.05 } else { 0.2 };
            *weight = (2.0 * rng.f32() - 1.0) * reach;
        }
        Self { net, momentum: FloatNet::zeroed() }
    }

    pub fn net(&self) -> &FloatNet {
        &self.net
    }

    pub fn state(&self) -> impl Iterator<Item = &f32> {
        self.net.0.iter().chain(&self.momentum.0)
    }

    pub fn from_state(state: &[f32]) -> Option<Self> {
        let ([net, momentum], []) = state.as_chunks::<WEIGHTS>() else { return None };
        Some(Self { net: Box::new(FloatNet(*net)), momentum: Box::new(FloatNet(*momentum)) })
    }

    /// Learns from the lessons of one round, and returns the error that the net had on them.
    pub fn learn(&mut self, lessons: &mut [Lesson], schedule: Schedule, rng: &mut Rng) -> f32 {
        (0..schedule.rounded).for_each(|unit| self.net.round_unit(unit));

        rng.shuffle(lessons);
        let batches = (lessons.len() / BATCH).max(1);
        let mut parts: Vec<_> = (0..PARTS).map(|_| FloatNet::zeroed()).collect();
        let mut squared_error = 0.0;
        for batch in lessons.chunks(lessons.len().div_ceil(batches)) {
            let shares = batch.par_chunks(batch.len().div_ceil(PARTS));
            let errors: Vec<f32> = (parts.par_iter_mut().zip(shares))
                .map(|(gradient, lessons)| find_gradient(&self.net, lessons, gradient))
                .collect();
            squared_error += errors.iter().sum::<f32>();
            let (total, others) = parts.split_at_mut(1);
            for other in others {
                total[0].0.iter_mut().zip(&other.0).for_each(|(sum, part)| *sum += part);
            }
            self.step(&total[0], schedule);
        }
        (squared_error / lessons.len() as f32).sqrt()
    }

    fn step(&mut self, gradient: &FloatNet, schedule: Schedule) {
        // Each layer: where its weights begin, their shape, and how many columns no longer move.
        let layers = [
            (0, (INPUTS, WIDE), schedule.rounded),
            (FIRST_WEIGHTS, (LATER_ROWS - 1, NARROW), 0),
            (WEIGHTS - NARROW, (NARROW, 1), 0),
        ];
        for (start, shape, fixed) in layers {
            let [weights, momentum] = [&mut self.net, &mut self.momentum]
                .map(|all| ArrayViewMut2::from_shape(shape, &mut all.0[start..]).expect(FITS))
                .map(|layer| layer.split_at(Axis(1), fixed).1);
            let gradient = ArrayView2::from_shape(shape, &gradient.0[start..]).expect(FITS);
            optimiser::step(weights, momentum, gradient.split_at(Axis(1), fixed).1, schedule);
        }
    }
}
