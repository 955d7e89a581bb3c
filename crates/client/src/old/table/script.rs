//! How each event is played out: its beats, their lengths at the normal pace, and their sounds.

use pyk_game::{Event, Game, Peg, Seats, Turn};
use pyk_rules::{Colour, Die, Move, Step};

use super::tempo::{Tempo, hits_a_person};
use crate::effect::Sound;
use crate::speech::Line;

/// Time to read a die or a line of a few words.
pub const READ_MS: u32 = 350;
/// A useless pop of one's own. Its bubble stays while the others play.
const SHRUG_MS: u32 = 120;
const CHEER_MS: u32 = 400;
const VICTORY_MS: u32 = 1200;
/// A captured peg flies home in the time of this many hops.
const FLIGHT_HOPS: u32 = 3;
/// A wait in the base is long after this many useless pops.
const LONG_WAIT: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// The die jumps.
    Toss(Colour, Die),
    /// It has settled, perhaps on the face that ends a long wait.
    Land {
        at_last: bool,
    },
    Tie,
    Begin(Colour),
    Hop(Peg, Step),
    /// The mover strikes, and this peg flies back to its base.
    Hit {
        mover: Colour,
        peg: Peg,
    },
    /// The turn is over.
    Settle(Turn),
    Win(Colour),
    PlayOn,
    Place(Colour, usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub change: Change,
    /// How long it stands before the next.
    pub millis: u32,
    pub tempo: Tempo,
    pub sound: Option<Sound>,
    pub line: Option<Line>,
    /// Whether the line is told at once, and does not wait for a person's turn.
    pub is_urgent: bool,
}

impl Beat {
    const fn new(change: Change, millis: u32, tempo: Tempo, sound: Option<Sound>) -> Self {
        Self { change, millis, tempo, sound, line: None, is_urgent: false }
    }

    const fn saying(self, line: Line, is_urgent: bool) -> Self {
        Self { line: Some(line), is_urgent, ..self }
    }
}

/// `game` already has the event behind it.
pub fn beats(event: Event, game: &Game) -> Vec<Beat> {
    let seats = game.seats();
    let notice = |change, millis, sound| Beat::new(change, millis, Tempo::TENSE, sound);
    match event {
        Event::OpeningPop(colour, die) => {
            let [toss, land] = pop(colour, die, Tempo::OWN, false);
            let land = Beat { millis: SHRUG_MS, ..land };
            vec![toss, land.saying(Line::Popped(colour, die), seats[colour].is_person())]
        }
        Event::OpeningTie => vec![notice(Change::Tie, 2 * READ_MS, None).saying(Line::Tie, false)],
        Event::Begins(first) => {
            let beat = notice(Change::Begin(first), 2 * READ_MS, Some(Sound::Home));
            vec![beat.saying(Line::Begins(first), false)]
        }
        Event::Popped(colour, die) => {
            // A pop that no peg could use has been passed already.
            let passed = game.turns().last().filter(|_| game.pending().is_none());
            let tempo = match passed {
                Some(turn) => Tempo::of_past_pop(seats, &turn.choice),
                None => Tempo::of_pop(seats, game.position()),
            };
            let at_last = passed.is_none() && ends_a_long_wait(game);
            pop(colour, die, tempo, at_last).into()
        }
        Event::Played(turn) => play(turn, seats),
        Event::Won(winner) => {
            let is_persons = seats.people().into_iter().any(|c| game.position().allied(winner, c));
            let sound = if is_persons { Sound::Win } else { Sound::GameOver };
            let beat = notice(Change::Win(winner), VICTORY_MS, Some(sound));
            vec![beat.saying(Line::Victory(winner, game.rules()), true)]
        }
        Event::PlayedOn => vec![notice(Change::PlayOn, 0, None).saying(Line::PlayedOn, true)],
        Event::Placed(colour, place) => {
            let sound = if seats[colour].is_person() { Sound::Win } else { Sound::Home };
            let beat = notice(Change::Place(colour, place), VICTORY_MS, Some(sound));
            vec![beat.saying(Line::Placed(colour, place), true)]
        }
        Event::Undone | Event::Redone => Vec::new(),
        _ => Vec::new(),
    }
}

fn pop(colour: Colour, die: Die, tempo: Tempo, at_last: bool) -> [Beat; 2] {
    [
        Beat::new(Change::Toss(colour, die), tempo.toss, tempo, Some(Sound::Pop)),
        Beat::new(Change::Land { at_last }, 0, tempo, at_last.then_some(Sound::AtLast)),
    ]
}

/// Whether the pop that awaits a person's move brings out a peg after many that could not.
fn ends_a_long_wait(game: &Game) -> bool {
    let colour = game.position().turn();
    let own = game.turns().iter().rev().filter(|turn| turn.choice.colour() == colour);
    let is_waiting = |turn: &&Turn| {
        let steps = turn.choice.before().steps(colour).unwrap_or_default();
        turn.choice.is_stuck() && !steps.into_iter().any(Step::is_on_track)
    };
    let first_move = game.pending().and_then(|die| game.position().choices(die).get(0));
    game.seats()[colour].is_person()
        && first_move.is_some_and(|first| matches!(first.mv(), Move::Peg { from: Step::BASE, .. }))
        && own.take_while(is_waiting).count() >= LONG_WAIT
}

fn play(turn: Turn, seats: &Seats) -> Vec<Beat> {
    let (choice, mut beats) = (turn.choice, Vec::new());
    let (mover, tempo) = (choice.colour(), Tempo::of_move(seats, &choice));
    let is_person = seats[mover].is_person();
    if let Some(peg) = turn.peg {
        let hop = |(count, step)| {
            Beat::new(Change::Hop(peg, step), tempo.hop, tempo, Some(Sound::Hop(count)))
        };
        beats.extend((0..).zip(choice.path()).map(hop));
    }
    if let Some(peg) = turn.sent_back {
        let tempo =
            if hits_a_person(seats, &choice) { Tempo { hop: 180, ..tempo } } else { Tempo::OWN };
        let millis = FLIGHT_HOPS * tempo.hop;
        beats.push(Beat::new(Change::Hit { mover, peg }, millis, tempo, Some(Sound::Capture)));
    }
    let is_own_useless_pop = is_person && choice.is_stuck();
    let (millis, sound) = match turn.peg {
        Some(_) if turn.reaches_finish() && is_person => (CHEER_MS, Some(Sound::Home)),
        Some(_) if turn.reaches_finish() => (CHEER_MS / 3, Some(Sound::Home)),
        None if is_own_useless_pop => (SHRUG_MS, Some(Sound::Useless)),
        None if !is_person && !choice.is_stuck() => (READ_MS, None),
        _ => (tempo.rest, None),
    };
    let settle = Beat::new(Change::Settle(turn), millis, tempo, sound);
    // With nobody at the table, the summary would be the whole game.
    let is_heard = !seats.people().is_empty();
    beats.push(if is_heard { settle.saying(Line::Turn(choice), is_person) } else { settle });
    beats
}

/// How many milliseconds the turns of `game` take at the normal pace, if people answer in a second.
pub fn duration(game: &Game) -> u64 {
    const ANSWER_MS: u32 = 1000;
    let seats = game.seats();
    let millis = |turn: &Turn| {
        let choice = turn.choice;
        let is_only_move = choice.before().choices(choice.die()).peg_moves().len() == 1;
        let thinking = match seats[choice.colour()].is_person() {
            false => 0,
            true if choice.is_stuck() => ANSWER_MS,
            true if is_only_move && game.setup().auto_move => ANSWER_MS + READ_MS,
            true => 2 * ANSWER_MS,
        };
        let shown: u32 = play(*turn, seats).iter().map(|beat| beat.millis).sum();
        u64::from(Tempo::of_past_pop(seats, &choice).toss + thinking + shown)
    };
    game.turns().iter().map(millis).sum()
}
