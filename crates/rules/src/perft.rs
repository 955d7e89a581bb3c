use crate::{Die, Position};

/// Counts the leaves of the game tree at `depth`, to check one move generator against another.
///
/// A ply is a face of the die and one legal move, the pass included. A won position has no children.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return 1 };
    let leaves_below = |die| {
        let choices = position.choices(die);
        match rest {
            0 => choices.len() as u64,
            _ => choices.iter().map(|choice| perft(&choice.after(), rest)).sum(),
        }
    };
    Die::ALL.into_iter().map(leaves_below).sum()
}
