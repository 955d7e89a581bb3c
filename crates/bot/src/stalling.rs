//! Waiting is often right, but two players who both wait for ever have no game. So in every
//! position Master moves forward on at least one face: the one on which the net likes moving best.

use pyk_rules::{Choice, Die, Effect, Move, Position};

use crate::Judged;
use crate::search::Search;

/// The place of the move to play instead of the first of `ranked`, if that one would stall.
pub(crate) fn move_instead(search: &mut Search, ranked: &[Judged]) -> Option<usize> {
    let index = ranked.iter().position(|judged| makes_progress(&judged.choice))?;
    let choice = ranked[index].choice;
    (index > 0 && face_to_move_on(search, choice.before()) == Some(choice.die())).then_some(index)
}

/// A bounce can take a peg backwards, and a mine takes it back to base.
pub(crate) fn makes_progress(choice: &Choice) -> bool {
    matches!(choice.mv(), Move::Peg { from, to } if to > from)
        && !matches!(choice.effect(), Effect::Mine(_))
}

fn face_to_move_on(search: &mut Search, position: &Position) -> Option<Die> {
    let mover = position.turn();
    let mut best = (None, f32::MIN);
    for die in Die::ALL {
        let (mut moving, mut waiting) = (-2.0_f32, -1.0_f32);
        for choice in position.choices(die).iter() {
            let held = if makes_progress(&choice) { &mut moving } else { &mut waiting };
            *held = held.max(search.glance(&choice.after())[mover]);
        }
        if moving >= 0.0 && moving - waiting > best.1 {
            best = (Some(die), moving - waiting);
        }
    }
    best.0
}
