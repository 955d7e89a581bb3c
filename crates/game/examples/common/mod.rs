//! What the measurements share.

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::{Command, Game, GameId, Person, Phase, Seat, Seats, Setup, Timestamp};
use pyk_rules::{Choice, Choices, Die};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A game under the Classic rules, in which each level sits at its colour as a person.
#[allow(dead_code, reason = "not every measurement needs it")]
pub fn play(levels: &[Option<Level>; 4], seed: u64) -> Outcome<Game> {
    let seats = levels.map(|level| level.map_or(Seat::Empty, |_| Seat::Person(Person::default())));
    play_out(Setup { seats: Seats(seats), ..Setup::default() }, seed, |choices, seed| {
        levels[choices.position().turn().index()]?.choose(choices, seed)
    })
}

/// A game in which `choose` makes every move, given a seed.
pub fn play_out(
    setup: Setup,
    seed: u64,
    choose: impl Fn(&Choices, u64) -> Option<Choice>,
) -> Outcome<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(GameId::new(seed), Timestamp::default(), setup)?;
    loop {
        game.apply(match game.phase() {
            Phase::Over(_) => return Ok(game),
            Phase::Move(choices) => {
                Command::Move(choose(&choices, rng.u64(..)).ok_or("no move")?.mv())
            }
            _ => Command::Pop(Die::new(rng.u8(1..=6))?),
        })?;
    }
}
