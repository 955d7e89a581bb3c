//! How each event is played out: its beats, their lengths at the normal pace, and their sounds.

mod tempo;

use pyk_game::{Assist, Event, Game, Peg, Seats, Turn};
use pyk_rules::{Choices, Colour, Die, Move, Step};
use pyk_table::Entry;

pub use self::tempo::{Tempo, hits_a_person, paced};
use crate::data::seating::is_little;
use crate::effect::Sound;
use crate::speech::Line;

/// Time to read a die or a line of a few words.
const READ_MS: u32 = 350;
/// A useless pop of one's own. Its bubble stays while the others play.
const SHRUG_MS: u32 = 120;
const CHEER_MS: u32 = 400;
const VICTORY_MS: u32 = 1200;
/// A captured peg flies home in the time of this many hops.
const FLIGHT_HOPS: u32 = 3;
/// A wait in the base is long after this many useless pops.
const LONG_WAIT: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum Action {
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
    /// Nothing moves, and the beat's line is read.
    Say,
    /// Time to read the die, before a move that nobody had to pick.
    Pause,
    Place(Colour, usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub action: Action,
    /// How long it stands before the next.
    pub millis: u32,
    pub tempo: Tempo,
    pub sound: Option<Sound>,
    pub line: Option<Line>,
    /// Whether the line is told at once, and does not wait for a person's turn.
    pub is_urgent: bool,
}

impl Beat {
    const fn new(action: Action, millis: u32, tempo: Tempo, sound: Option<Sound>) -> Self {
        Self { action, millis, tempo, sound, line: None, is_urgent: false }
    }

    const fn saying(self, line: Line, is_urgent: bool) -> Self {
        Self { line: Some(line), is_urgent, ..self }
    }
}

/// `game` has the entry behind it, and perhaps many more.
pub fn beats(Entry { turn, event }: Entry, game: &Game) -> Vec<Beat> {
    let seats = game.seats();
    let notice = |action, millis, sound| Beat::new(action, millis, Tempo::TENSE, sound);
    let say = |line, millis, sound| vec![notice(Action::Say, millis, sound).saying(line, true)];
    match event {
        Event::OpeningPop(colour, die) => {
            let [toss, land] = pop(colour, die, Tempo::OWN, false);
            let land = Beat { millis: SHRUG_MS, ..land };
            vec![toss, land.saying(Line::Popped(colour, die), false)]
        }
        Event::OpeningTie => vec![notice(Action::Tie, READ_MS, None).saying(Line::Tie, false)],
        Event::Begins(first) => {
            let beat = notice(Action::Begin(first), 2 * READ_MS, Some(Sound::Home));
            vec![beat.saying(Line::Begins(first), false)]
        }
        Event::Popped(colour, die) => {
            let played = game.turns().get(turn).map(|turn| turn.choice);
            let (position, tempo) = match &played {
                Some(choice) => (choice.before(), Tempo::of_past_pop(seats, choice)),
                None => (game.position(), Tempo::of_pop(seats, game.position())),
            };
            pop(colour, die, tempo, ends_a_long_wait(game, turn, &position.choices(die))).into()
        }
        Event::Played(played) => {
            let is_automatic = game.assist(turn) == Some(Assist::Automatic);
            let pause = is_automatic.then(|| Beat::new(Action::Pause, READ_MS, Tempo::OWN, None));
            pause.into_iter().chain(play(played, seats)).collect()
        }
        Event::Won(winner) => {
            let is_persons = seats.people().into_iter().any(|c| game.position().allied(winner, c));
            let sound = if is_persons { Sound::Win } else { Sound::GameOver };
            let beat = notice(Action::Win(winner), VICTORY_MS, Some(sound));
            vec![beat.saying(Line::victory(winner, game), true)]
        }
        Event::PlayedOn => vec![notice(Action::PlayOn, 0, None).saying(Line::PlayedOn, true)],
        Event::Placed(colour, place) => {
            let sound = if seats[colour].is_person() { Sound::Win } else { Sound::Home };
            let beat = notice(Action::Place(colour, place), VICTORY_MS, Some(sound));
            vec![beat.saying(Line::Placed(colour, place), true)]
        }
        Event::LastRoundCalled => say(Line::LastRound, 3 * READ_MS, None),
        Event::LastRoundCancelled => say(Line::LastRoundCancelled, 2 * READ_MS, None),
        Event::TimeUp => say(Line::TimeUp, VICTORY_MS, Some(Sound::GameOver)),
        Event::Undone | Event::Redone => Vec::new(),
    }
}

fn pop(colour: Colour, die: Die, tempo: Tempo, at_last: bool) -> [Beat; 2] {
    [
        Beat::new(Action::Toss(colour, die), tempo.toss, tempo, Some(Sound::Pop)),
        Beat::new(Action::Land { at_last }, 0, tempo, at_last.then_some(Sound::AtLast)),
    ]
}

/// Whether a person's pop at `turn` brings out a peg after many that could not.
fn ends_a_long_wait(game: &Game, turn: usize, choices: &Choices) -> bool {
    let colour = choices.position().turn();
    let earlier = game.turns().iter().take(turn).rev();
    let own = earlier.filter(|turn| turn.choice.colour() == colour);
    let is_waiting = |turn: &&Turn| {
        let steps = turn.choice.before().steps(colour).unwrap_or_default();
        turn.choice.is_stuck() && !steps.into_iter().any(Step::is_on_track)
    };
    game.seats()[colour].is_person()
        && choices
            .get(0)
            .is_some_and(|first| matches!(first.mv(), Move::Peg { from: Step::BASE, .. }))
        && own.take_while(is_waiting).count() >= LONG_WAIT
}

fn play(turn: Turn, seats: &Seats) -> Vec<Beat> {
    let (choice, mut beats) = (turn.choice, Vec::new());
    let (mover, tempo) = (choice.colour(), Tempo::of_move(seats, &choice));
    let is_person = seats[mover].is_person();
    if let Some(peg) = turn.peg {
        let hop = |(count, step)| {
            Beat::new(Action::Hop(peg, step), tempo.hop, tempo, Some(Sound::Hop(count)))
        };
        beats.extend((0..).zip(choice.path()).map(hop));
    }
    if let Some(peg) = turn.sent_back {
        let tempo =
            if hits_a_person(seats, &choice) { Tempo { hop: 180, ..tempo } } else { Tempo::OWN };
        let millis = FLIGHT_HOPS * tempo.hop;
        let sound = (!is_little(&seats[peg.colour()])).then_some(Sound::Capture);
        beats.push(Beat::new(Action::Hit { mover, peg }, millis, tempo, sound));
    }
    let is_own_useless_pop = is_person && choice.is_stuck();
    let (millis, sound) = match turn.peg {
        Some(_) if turn.reaches_finish() && is_person => (CHEER_MS, Some(Sound::Home)),
        Some(_) if turn.reaches_finish() => (CHEER_MS / 3, Some(Sound::Home)),
        None if is_own_useless_pop => (SHRUG_MS, Some(Sound::Useless)),
        None if !is_person && !choice.is_stuck() => (READ_MS, None),
        _ => (tempo.rest, None),
    };
    let settle = Beat::new(Action::Settle(turn), millis, tempo, sound);
    // With nobody at the table, the summary would be the whole game.
    let is_heard = !seats.people().is_empty();
    beats.push(if is_heard { settle.saying(Line::Turn(choice), is_person) } else { settle });
    beats
}

/// How many milliseconds the turns of `game` take at the normal pace, if people answer in `answer_ms`.
pub fn duration(game: &Game, answer_ms: u32) -> u64 {
    let seats = game.seats();
    let millis = |turn: &Turn| {
        let choice = turn.choice;
        let thinking = match seats[choice.colour()].is_person() {
            false => 0,
            true if choice.is_stuck() => answer_ms,
            true => 2 * answer_ms,
        };
        let shown: u32 = play(*turn, seats).iter().map(|beat| beat.millis).sum();
        u64::from(Tempo::of_past_pop(seats, &choice).toss + thinking + shown)
    };
    game.turns().iter().map(millis).sum()
}
