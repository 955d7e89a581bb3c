//! Games to store.

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::{
    Command, DiceSource, Game, GameId, Name, Person, Phase, Seat, Seats, Setup, Timestamp,
};
use pyk_rules::{Colour, Die, Preset, Rule};
use serde_json::{Value, json};

/// Noon on the pretend browser's first day.
pub const NOON: u64 = 1_801_396_800_000;
pub const DAY: u64 = 86_400_000;

/// Far apart, since games with close ids can be copies of each other.
pub const fn id(number: u64) -> GameId {
    GameId::new(number * 0x1000)
}

/// A duel of two people, with these fields of its record changed. On a 3 red has 5-8 (the play
/// `o`) and 12-15 (`u`); `C` is that pop alone. A higher number is listed later.
pub fn record(number: u64, fields: Value) -> String {
    let mut record = json!({
        "format": 1, "id": id(number).to_string(), "created": NOON - DAY, "updated": NOON - number,
        "seats": "human,-,human,-", "names": ["", "", "", ""], "rules": "",
        "start": "0,0,5,12/-/0,0,0,1/- r", "opening": null, "plays": "C", "queue": "", "redo": "",
        "dice": "random", "pace": "instant", "practice": false, "autoMove": false, "held": false,
        "hints": false, "undone": false,
    });
    record.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    record.to_string()
}

pub fn game(number: u64, fields: Value) -> Game {
    Game::from_json(&record(number, fields)).unwrap()
}

pub fn duel(number: u64, plays: &str) -> Game {
    game(number, json!({ "plays": plays }))
}

/// A game of guests, without the ids and names that a device has given them.
pub fn of_guests(game: &Game) -> Game {
    let mut game = game.clone();
    game.update_people(|person| {
        assert!(person.is_ready_made());
        *person = Person::default();
    });
    game
}

/// Red has beaten yellow.
pub fn won(number: u64, red: &str, yellow: &str) -> Game {
    let start = "26,30,31,32/-/0,0,9,30/- r";
    game(number, json!({ "start": start, "plays": "c", "names": [red, "", yellow, ""] }))
}

pub fn person(name: &str) -> Seat {
    Seat::Person(Person::named(Name::new(name).unwrap()))
}

fn any_seat(rng: &mut Rng) -> Seat {
    match rng.choice(["Ola", "ola ", "Jan", "Aino", "", "", "\u{200B}", "bot", "bot", "bot"]) {
        Some("bot") | None => Seat::Bot(Level::Easy),
        Some(name) => person(name),
    }
}

/// A short game of any kind, stopped anywhere, with changes of seat and perhaps played for places.
pub fn any_game(number: u64, rng: &mut Rng) -> Game {
    let mut seats = Seats(Colour::ALL.map(|_| any_seat(rng)));
    let mut rules = Preset::Quick.rules();
    match rng.u8(..4) {
        0 => rules = rules.with(Rule::Teams),
        1 => seats[Colour::Blue] = Seat::Empty,
        2 => (seats[Colour::Blue], seats[Colour::Green]) = (Seat::Empty, Seat::Empty),
        _ => {}
    }
    let dice = if rng.u8(..8) == 0 { DiceSource::Real } else { DiceSource::Random };
    let began = Timestamp::from_millis(NOON - rng.u64(..2) * DAY - number).unwrap();
    let setup = Setup { seats, rules, dice, ..Setup::default() };
    let mut game = Game::new(id(number), began, setup).unwrap();
    play(&mut game, if rng.u8(..4) == 0 { rng.usize(..300) } else { 3000 }, rng);
    game
}

pub fn play(game: &mut Game, commands: usize, rng: &mut Rng) {
    for _ in 0..commands {
        if rng.u16(..300) == 0 {
            let _ = game.change_seat(Colour::ALL[rng.usize(..4)], any_seat(rng));
        }
        let command = match game.phase() {
            Phase::Move(choices) => {
                Command::Move(choices.peg_moves().next_back().or(choices.get(0)).unwrap().mv())
            }
            Phase::Over(_) if game.can_play_on() && rng.bool() => Command::PlayOn,
            Phase::Over(_) => return,
            _ => Command::Pop(Die::ALL[rng.usize(..6)]),
        };
        game.apply(command).unwrap();
        game.touch(game.updated());
    }
}
