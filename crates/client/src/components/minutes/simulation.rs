//! Games played out at once, to learn how long they would take at the table.

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::{Command, Game, GameId, Person, Phase, Seat, Seats, Setup, Timestamp};
use pyk_rules::{Colour, Die, Preset, Rule};

use crate::components::script::duration;

const GAMES: usize = 200;
/// Two players sit opposite each other.
const SEATING_ORDER: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Blue, Colour::Green];

/// Seeded games of one set-up, played one at a time.
pub struct Simulation {
    start: Game,
    /// From the shortest.
    lengths_ms: Vec<u64>,
}

impl Simulation {
    /// Nothing, if `setup` makes no game.
    pub fn new(setup: &Setup) -> Option<Self> {
        let plain = Setup { seats: setup.seats.clone(), rules: setup.rules, ..Setup::default() };
        let start = Game::new(GameId::new(0), Timestamp::default(), plain).ok()?;
        Some(Self { start, lengths_ms: Vec::new() })
    }

    /// Plays one more game. After the last it gives the median time to the first win, in minutes.
    pub fn step(&mut self) -> Option<u64> {
        let lengths = &mut self.lengths_ms;
        let length = duration(&played_out(self.start.clone(), lengths.len() as u64));
        lengths.insert(lengths.partition_point(|&other| other < length), length);
        (lengths.len() >= GAMES).then(|| ((lengths[GAMES / 2] + 30_000) / 60_000).max(1))
    }

    pub fn minutes(mut self) -> u64 {
        loop {
            if let Some(minutes) = self.step() {
                return minutes;
            }
        }
    }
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

/// Each preset with every number of people and of bots, and with two sets.
pub fn preset_tables() -> Vec<Setup> {
    let mut setups = Vec::new();
    for preset in Preset::ALL {
        let (plain, two_sets) = (preset.rules(), preset.rules().with(Rule::Teams));
        for (rules, colours) in [(plain, 2), (plain, 3), (plain, 4), (two_sets, 4)] {
            for people in 0..=colours {
                let levels =
                    [Level::Normal].into_iter().chain((people < colours).then_some(Level::Gentle));
                setups.extend(levels.map(|level| Setup {
                    rules,
                    seats: seats(colours, people, level),
                    ..Setup::default()
                }));
            }
        }
    }
    setups
}

fn seats(colours: usize, people: usize, level: Level) -> Seats {
    let mut seats = Seats::default();
    for (place, &colour) in SEATING_ORDER[..colours].iter().enumerate() {
        seats[colour] =
            if place < people { Seat::Person(Person::default()) } else { Seat::Bot(level) };
    }
    seats
}
