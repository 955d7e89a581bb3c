//! Muon: momentum, and then a step of equal length along every direction that it spans. On this
//! net it learns more from each game than Adam, which evens out single weights only.

use ndarray::{Array2, ArrayView2, ArrayViewMut2};

use super::schedule::Schedule;

const MOMENTUM_KEPT: f32 = 0.9;
/// An odd polynomial that drives every singular value in (0, 1] towards 1 in a few rounds.
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;

/// Moves `weights` against `gradient`, each weight by about `rate`.
pub(super) fn step(
    mut weights: ArrayViewMut2<f32>,
    mut momentum: ArrayViewMut2<f32>,
    gradient: ArrayView2<f32>,
    Schedule { rate, decay, .. }: Schedule,
) {
    let blend = |held: f32, slope: f32| {
        let mean = MOMENTUM_KEPT * held + (1.0 - MOMENTUM_KEPT) * slope;
        // Kept out of the subnormal range, where arithmetic is slow.
        if mean.abs() < 1e-6 { 0.0 } else { mean }
    };
    momentum.zip_mut_with(&gradient, |held, &slope| *held = blend(*held, slope));
    let mut ahead = momentum.to_owned();
    ahead.zip_mut_with(&gradient, |held, &slope| *held = blend(*held, slope));
    let length = (weights.nrows() as f32).sqrt();
    weights.zip_mut_with(&orthogonalised(ahead), |weight, direction| {
        *weight -= rate * (length * direction + decay * *weight);
    });
}

/// Nearly the closest matrix with orthonormal columns, by Newton–Schulz iteration.
fn orthogonalised(matrix: Array2<f32>) -> Array2<f32> {
    let norm = matrix.iter().map(|entry| entry * entry).sum::<f32>().sqrt();
    let [linear, cubic, quintic] = POLYNOMIAL;
    (0..ROUNDS).fold(matrix / norm.max(f32::MIN_POSITIVE), |matrix, _| {
        let gram = matrix.t().dot(&matrix);
        let mut factor = gram.dot(&gram) * quintic + gram * cubic;
        factor.diag_mut().map_inplace(|entry| *entry += linear);
        matrix.dot(&factor)
    })
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn a_strong_and_a_faint_direction_come_out_about_equally_long() {
        let even = orthogonalised(array![[30.0, 0.0], [0.0, -1.0], [40.0, 0.0]]);
        let gram = even.t().dot(&even);
        assert!(gram.diag().iter().all(|square| (0.4..1.5).contains(square)), "{even}");
        assert!(gram[[0, 1]] == 0.0 && even[[0, 0]] > 0.0 && even[[1, 1]] < 0.0, "{even}");
    }
}
