use pyk_rules::{Colour, Position, Rule};

use crate::Chances;

/// Turns scores into chances. Partners pool their scores.
#[inline]
pub(crate) fn softmax(position: &Position, mut scores: [f32; 4]) -> Chances {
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
