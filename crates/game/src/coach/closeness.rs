use pyk_rules::{Colour, Position};

use crate::standings::ALL_HOME;
use crate::{Game, standings};

/// What a side still lacked when another won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closeness {
    /// Its pegs that were not in the finish.
    pub pegs_short: u8,
    /// The steps that all its pegs had yet to go, those within the finish included.
    pub steps_short: u32,
}

impl Closeness {
    /// How close the side of `colour` came, if it plays and another side has come home.
    pub fn of(game: &Game, colour: Colour) -> Option<Self> {
        let end = at_the_win(game).filter(|end| !end.has_won(colour))?;
        let standing = standings(&end).into_iter().find(|s| end.allied(s.side, colour))?;
        let sets = end.colours().filter(|&other| end.allied(colour, other)).count() as u8;
        Some(Self {
            pegs_short: 4 * sets - standing.pegs_home,
            steps_short: ALL_HOME * u32::from(sets) - standing.steps,
        })
    }
}

fn at_the_win(game: &Game) -> Option<Position> {
    game.first_home()?;
    let last_turn = game.turns()[..game.race_turns()].last();
    Some(last_turn.map_or(game.first_position(), |turn| turn.choice.after()))
}
