//! What the measurements share.

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::{Command, Game, GameId, Person, Phase, Seat, Seats, Setup, Timestamp};
use pyk_rules::Die;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A game under the Classic rules, in which each level sits at its colour as a person.
pub fn play(levels: &[Option<Level>; 4], seed: u64) -> Outcome<Game> {
    let mut rng = Rng::with_seed(seed);
    let seats =
        Seats(levels.map(|level| level.map_or(Seat::Empty, |_| Seat::Person(Person::default()))));
    let setup = Setup { seats, ..Setup::default() };
    let mut game = Game::new(GameId::new(seed), Timestamp::default(), setup)?;
    loop {
        game.apply(match game.phase() {
            Phase::Over(_) => return Ok(game),
            Phase::Move(choices) => {
                let level = levels[choices.position().turn().index()].ok_or("an empty seat")?;
                Command::Move(level.choose(&choices, rng.u64(..)).ok_or("no move")?.mv())
            }
            _ => Command::Pop(Die::new(rng.u8(1..=6))?),
        })?;
    }
}
