use std::ops::Range;

use pyk_rules::{Colour, Effect};

use super::DiceCounts;
use crate::{Game, Seat};

/// One sitter's unbroken time at one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeInSeat {
    /// The colour.
    pub colour: Colour,
    /// Who sat there.
    pub seat: Seat,
    /// The game's turns during that time, everyone's, with the pop that awaits a move.
    pub turns: Range<usize>,
    /// Their pops.
    pub dice: DiceCounts,
    /// How many pegs they captured.
    pub captures: u32,
}

impl TimeInSeat {
    /// Every time in a seat of a game, colour by colour in the order of sitting down.
    pub fn all(game: &Game) -> Vec<Self> {
        let mut times_in_seats = Vec::new();
        for colour in game.first_seats().colours() {
            let (mut seat, mut from) = (&game.first_seats()[colour], 0);
            for change in game.seat_changes().iter().filter(|change| change.colour == colour) {
                let until = change.turn.min(game.turns().len());
                times_in_seats.push(Self::of(game, colour, seat, from..until));
                (seat, from) = (&change.seat, until);
            }
            times_in_seats.push(Self::of(game, colour, seat, from..game.pops()));
        }
        // The page keeps these for every stored game.
        times_in_seats.shrink_to_fit();
        times_in_seats
    }

    fn of(game: &Game, colour: Colour, seat: &Seat, turns: Range<usize>) -> Self {
        let pops = game.each_pop().take(turns.end).skip(turns.start);
        let dice = pops.filter(|&(popper, _)| popper == colour).map(|(_, die)| die);
        let moves = game.turns().iter().take(turns.end).skip(turns.start).map(|turn| turn.choice);
        let captures = moves
            .filter(|choice| choice.colour() == colour)
            .filter(|choice| matches!(choice.effect(), Effect::Capture(_)));
        let (dice, captures) = (DiceCounts::count(dice), captures.count() as u32);
        Self { colour, seat: seat.clone(), turns, dice, captures }
    }
}
