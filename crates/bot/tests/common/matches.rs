//! Win rates with most of the dice's luck taken out, which needs far fewer games.
//!
//! A pop's luck is what the net makes of the move after the face that fell, less the mean of that
//! over the six faces. However wrong the net is, that averages zero. So a result less the game's
//! luck has the same mean as the result itself, and a small part of its spread.

use fastrand::Rng;
use pyk_bot::{Effort, Level, chances, judge};
use pyk_rules::{Choice, Choices, Colour, Die, Position};
use rayon::prelude::*;

use super::pop;
use super::stats::mean_and_margin;

/// Someone to seat.
#[derive(Clone, Copy)]
pub enum Player {
    Bot(Level),
    /// Any other way to choose among two or more moves.
    Other(fn(&Choices) -> Choice),
}

impl Player {
    fn choose(self, choices: &Choices, seed: u64) -> Choice {
        match self {
            Self::Other(choose) if choices.len() > 1 => choose(choices),
            Self::Other(_) => choices.get(0).expect("the game is on"),
            Self::Bot(level) => level.choose(choices, seed).expect("the game is on"),
        }
    }

    /// The chance of `colour` after this player's move, or after a cheap guess at it.
    fn outlook(self, choices: &Choices, seed: u64, colour: Colour) -> f64 {
        let simple = match self {
            Self::Bot(level) => level.choose_at_once(choices, seed),
            Self::Other(_) => None,
        };
        let chances = match simple {
            Some(choice) => chances(&choice.after(), Effort::Glance),
            None => judge(choices, Effort::Glance)[0].chances,
        };
        chances[colour].into()
    }
}

/// How often in a hundred games the side of `player` beats `others` at the table of `start`, and
/// half the width of the 95% interval. It gets each seat and each place in the order equally often.
pub fn win_rate(start: Position, player: Player, others: Player, games: usize) -> (f64, f64) {
    let colours: Vec<Colour> = start.colours().collect();
    let result = |game: usize| {
        let [seat, first] = [game, game / colours.len()].map(|turn| colours[turn % colours.len()]);
        let start = Position::start(&colours, first, start.rules()).unwrap();
        let seated = Colour::ALL.map(|c| if start.allied(seat, c) { player } else { others });
        100.0 * result_less_luck(start, seated, seat, game as u64)
    };
    mean_and_margin(&(0..games).into_par_iter().map(result).collect::<Vec<_>>())
}

fn result_less_luck(mut position: Position, seated: [Player; 4], colour: Colour, seed: u64) -> f64 {
    let mut rng = Rng::with_seed(seed);
    let mut luck = 0.0;
    while position.winner().is_none() {
        let (player, die, seed) = (seated[position.turn().index()], pop(&mut rng), rng.u64(..));
        let faces = Die::ALL.map(|die| player.outlook(&position.choices(die), seed, colour));
        luck += faces[die.index()] - faces.iter().sum::<f64>() / 6.0;
        position = player.choose(&position.choices(die), seed).after();
    }
    f64::from(position.has_won(colour)) - luck
}
