//! Ways to set up and play games.

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::{
    Animal, Command, DiceSource, Event, Game, GameId, Name, Person, PersonId, Phase, Seat, Setup,
    Timestamp,
};
use pyk_rules::{Choice, Choices, Colour, Die, Rule, Rules};

pub const ID: GameId = GameId::new(0x0123_4567_89ab_cdef);

pub fn die(pips: u8) -> Die {
    Die::new(pips).unwrap()
}

pub fn random_die(rng: &mut Rng) -> Die {
    die(rng.u8(1..=6))
}

pub fn setup(seats: &str, rules: &str) -> Setup {
    Setup { seats: seats.parse().unwrap(), rules: rules.parse().unwrap(), ..Setup::default() }
}

pub fn begin(setup: Setup) -> Game {
    Game::new(ID, Timestamp::from_millis(1_766_620_800_000).unwrap(), setup).unwrap()
}

pub fn practice(query: &str) -> Game {
    Game::practice(ID, Timestamp::default(), query.parse().unwrap())
}

/// Plays words such as `6 0-1 3 pass auto:1-4 undo redo hint on last cancel`, and gives the events
/// of the last one.
pub fn play(game: &mut Game, script: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in script.split_whitespace() {
        events = game.apply(command(word)).unwrap_or_else(|why| panic!("{word}: {why}"));
    }
    events
}

pub fn command(word: &str) -> Command {
    match word {
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "hint" => Command::Hint,
        "on" => Command::PlayOn,
        "last" => Command::LastRound,
        "cancel" => Command::CancelLastRound,
        _ if word.starts_with("auto:") => Command::AutomaticMove(word[5..].parse().unwrap()),
        _ => word.parse().map_or_else(|_| Command::Move(word.parse().unwrap()), pop),
    }
}

fn pop(pips: u8) -> Command {
    Command::Pop(die(pips))
}

pub fn reopened(game: &Game) -> Game {
    Game::from_json(&game.to_json()).unwrap_or_else(|why| panic!("{why}: {}", game.to_json()))
}

/// Any table, with any mix of rules, people and quick bots.
pub fn random_setup(rng: &mut Rng) -> Setup {
    let mut setup = Setup::default();
    let rules = Rule::ALL.iter().filter(|_| rng.u8(..4) == 0);
    setup.rules = rules.fold(Rules::CLASSIC, |rules, &rule| rules.with(rule));
    loop {
        setup.seats.0 =
            [(); 4].map(|()| if rng.u8(..3) == 0 { Seat::Empty } else { random_seat(rng) });
        if setup.position().is_ok() {
            return setup;
        }
    }
}

pub fn person(name: &str) -> Seat {
    Seat::Person(Person::named(Name::new(name).unwrap()))
}

/// Someone whom a device remembers.
pub fn known(id: u64, name: &str) -> Person {
    Person {
        id: Some(PersonId::new(id)),
        name: Name::new(name).unwrap(),
        face: Some(Animal::ALL[id as usize % Animal::ALL.len()]),
        is_little: id.is_multiple_of(2),
    }
}

pub fn at(millis: u64) -> Timestamp {
    Timestamp::from_millis(millis).unwrap()
}

/// The same game as the first release would have stored it.
pub fn in_format_1(game: &Game) -> Game {
    let mut record: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
    let fields = record.as_object_mut().unwrap();
    fields
        .retain(|name, _| !["original", "won", "people", "aided", "automatic"].contains(&&**name));
    (record["format"], record["pace"], record["autoMove"]) = (1.into(), "fast".into(), true.into());
    Game::from_json(&record.to_string()).unwrap()
}

pub fn random_seat(rng: &mut Rng) -> Seat {
    const NAMES: [&str; 7] = ["", "Ola", " Żaneta ", "<b>\"}{\\", "李明", "👩‍👧", "a\n\u{0}%41"];
    match rng.u8(..4) {
        0 => Seat::Bot(Level::Easy),
        1 => Seat::Bot(Level::Normal),
        2 => Seat::Person(known(rng.u64(..7), NAMES[rng.u32(..7) as usize])),
        _ => person(NAMES[rng.u32(..7) as usize]),
    }
}

/// Now and then puts someone else at a colour, if the game allows it.
pub fn shuffle_seats(game: &mut Game, rng: &mut Rng) {
    if rng.u8(..15) == 0 {
        let _refused = game.change_seat(Colour::ALL[rng.u32(..4) as usize], random_seat(rng));
    }
}

pub fn any_choice(choices: &Choices, rng: &mut Rng) -> Choice {
    choices.get(rng.u32(..choices.len() as u32) as usize).unwrap()
}

/// Mostly what the game waits for, and now and then an undo, a redo, a hint or a last round.
pub fn random_command(game: &Game, rng: &mut Rng) -> Command {
    match (rng.u8(..20), game.phase()) {
        (0 | 1, _) => Command::Undo,
        (2, _) => Command::Redo,
        (3, _) => Command::Hint,
        (4, _) if game.is_last_round() => Command::CancelLastRound,
        (4, _) if rng.u8(..5) == 0 => Command::LastRound,
        (_, Phase::Over(_)) => Command::PlayOn,
        (5..8, Phase::Move(choices)) => Command::AutomaticMove(any_choice(&choices, rng).mv()),
        (_, Phase::Move(choices)) => Command::Move(any_choice(&choices, rng).mv()),
        _ => Command::Pop(random_die(rng)),
    }
}

/// A game in any state: opening, mid-move, with moves taken back, with a real die, with seats
/// changed, around its first win.
pub fn random_game(rng: &mut Rng) -> Game {
    let mut setup = random_setup(rng);
    if rng.u8(..4) == 0 {
        setup.dice = DiceSource::Real;
    }
    let mut game = begin(setup);
    if rng.u8(..3) == 0 {
        game = finish(game, rng, normal);
    }
    let (is_restless, most_commands) = (rng.bool(), if rng.bool() { 20 } else { 300 });
    for _ in 0..rng.u32(..most_commands) {
        if is_restless {
            shuffle_seats(&mut game, rng);
        }
        let _refused = game.apply(random_command(&game, rng));
    }
    game
}

/// Plays to the end with fair pops and the moves that `choose` picks.
pub fn finish(mut game: Game, rng: &mut Rng, mut choose: impl FnMut(&Choices) -> Choice) -> Game {
    loop {
        let command = match game.phase() {
            Phase::Over(_) => return game,
            Phase::Move(choices) => Command::Move(choose(&choices).mv()),
            _ => Command::Pop(random_die(rng)),
        };
        game.apply(command).unwrap();
    }
}

/// Plays a game of Normal's moves for all its places, while people come and go.
pub fn evening(rng: &mut Rng) -> Game {
    let mut game = begin(random_setup(rng));
    loop {
        shuffle_seats(&mut game, rng);
        let command = match game.phase() {
            Phase::Over(_) => Command::PlayOn,
            Phase::Move(choices) => Command::Move(normal(&choices).mv()),
            _ => Command::Pop(random_die(rng)),
        };
        if game.apply(command).is_err() {
            return game;
        }
    }
}

pub fn normal(choices: &Choices) -> Choice {
    Level::Normal.choose(choices, 0).unwrap()
}
