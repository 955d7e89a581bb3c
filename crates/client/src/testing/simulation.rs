//! Games played out at once, to learn how long they would take at the table.

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::{Command, Game, GameId, Person, Phase, Seat, Seats, Setup, Timestamp};
use pyk_rules::{Die, Preset, Rule, Rules};

use crate::components::script::duration;
use crate::data::company::SEATING_ORDER;

const GAMES: u64 = 200;
/// What a person takes to answer a prompt at a table that talks.
pub const TALKING_ANSWER_MS: u32 = 3000;

/// The median time to the first win in seeded games, if people answer each prompt in `answer_ms`.
///
/// # Panics
///
/// If `setup` makes no game.
pub fn usual_ms(setup: &Setup, answer_ms: u32) -> u64 {
    let start = Game::new(GameId::new(0), Timestamp::default(), setup.clone()).expect("a game");
    let length = |seed| duration(&played_out(start.clone(), seed), answer_ms);
    let mut lengths: Vec<u64> = (0..GAMES).map(length).collect();
    lengths.sort_unstable();
    lengths[lengths.len() / 2]
}

/// A promise is rounded up: to a whole minute, and beyond ten to the next five.
pub fn promised_minutes(setup: &Setup) -> u64 {
    let minutes = usual_ms(setup, TALKING_ANSWER_MS).div_ceil(60_000);
    if minutes > 10 { minutes.next_multiple_of(5) } else { minutes }
}

/// Everyone but a Gentle bot chooses as Normal does, which needs no net.
pub fn played_out(mut game: Game, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    while let Some(colour) = game.phase().awaited() {
        let is_gentle = game.seats()[colour] == Seat::Bot(Level::Gentle);
        let level = if is_gentle { Level::Gentle } else { Level::Normal };
        let command = if let Phase::Move(choices) = game.phase() {
            level.choose_at_once(&choices, rng.u64(..)).map(|choice| Command::Move(choice.mv()))
        } else {
            Some(Command::Pop(Die::ALL[rng.usize(..6)]))
        };
        if command.is_none_or(|command| game.apply(command).is_err()) {
            break;
        }
    }
    game
}

/// Each preset with every number of people and of bots, and with teams.
pub fn preset_tables() -> Vec<Setup> {
    let mut setups = Vec::new();
    for preset in Preset::ALL {
        let (plain, teams) = (preset.rules(), preset.rules().with(Rule::Teams));
        for (rules, colours) in [(plain, 2), (plain, 3), (plain, 4), (teams, 4)] {
            setups.extend((0..=colours).map(|people| table(rules, colours, people)));
        }
    }
    setups
}

/// Normal bots have the colours that the `people` leave.
pub fn table(rules: Rules, colours: usize, people: usize) -> Setup {
    let mut seats = Seats::default();
    for (place, &colour) in SEATING_ORDER[..colours].iter().enumerate() {
        seats[colour] =
            if place < people { Seat::Person(Person::default()) } else { Seat::Bot(Level::Normal) };
    }
    Setup { seats, rules, ..Setup::default() }
}
