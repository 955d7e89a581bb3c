//! Backpropagation: how each weight bears on the net's error.

use super::float_net::{FloatNet, Layers, for_each_active};
use super::self_play::Lesson;
use crate::inputs::View;
use crate::net::{FIRST_WEIGHTS, NARROW, WIDE, add_scaled};

/// Sets `gradient` to that of the cross-entropy, and returns the sum of the squared errors.
pub(super) fn find_gradient(net: &FloatNet, lessons: &[Lesson], gradient: &mut FloatNet) -> f32 {
    gradient.0.fill(0.0);
    let rows = net.later_rows();
    let columns: [[f32; WIDE]; NARROW] =
        std::array::from_fn(|second| std::array::from_fn(|first| rows[first][second]));
    let mut squared_error = 0.0;
    let mut layers = [Layers::SILENT; 4];
    for Lesson { position, expert, target } in lessons {
        let views = View::all(position, *expert);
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
