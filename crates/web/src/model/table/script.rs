//! How each event is played out: its beats, their lengths at the normal pace, and their sounds.

use std::collections::VecDeque;

use pyk_game::{Event, Game, Peg, Phase, Turn};
use pyk_rules::{Colour, Die, Step};

use crate::text::{narration, say, terms};

pub const TOSS_MS: u32 = 360;
pub const HOP_MS: u32 = 150;
const LEAD_IN_MS: u32 = 90;
const THINK_MS: u32 = 130;
/// Time to read the die before one's only move is played.
const GLANCE_MS: u32 = 400;
const SETTLE_MS: u32 = 130;
const FLY_BACK_MS: u32 = 480;
const CHEER_MS: u32 = 480;
/// Time to take in something unusual: a useless pop of one's own, a bot's pass, the opening.
const NOTICE_MS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Pop,
    /// Counted from 0, so that the pitch can rise.
    Hop(u8),
    Capture,
    Home,
    Useless,
    Win,
}

#[derive(Debug)]
pub enum Change {
    /// The die jumps.
    Toss(Colour, Die),
    /// It has settled.
    Land,
    Tie,
    Begin(Colour),
    Hop(Peg, Step),
    FlyBack(Peg),
    /// The turn is over.
    Settle(Turn),
    Win(Colour),
}

#[derive(Debug)]
pub struct Beat {
    pub change: Change,
    /// How long it stands before the next.
    pub millis: u32,
    pub sound: Option<Sound>,
    pub speech: Option<String>,
    /// Whether the speech is told at once, and does not wait for a person's turn.
    pub is_urgent: bool,
}

impl Beat {
    const fn new(change: Change, millis: u32, sound: Option<Sound>) -> Self {
        Self { change, millis, sound, speech: None, is_urgent: false }
    }

    fn saying(self, speech: String, is_urgent: bool) -> Self {
        Self { speech: Some(speech), is_urgent, ..self }
    }
}

/// The pause before a command that needs no tap.
pub fn lead_in(game: &Game) -> u32 {
    match game.phase() {
        Phase::Move(_) if game.seats()[game.position().turn()].is_person() => GLANCE_MS,
        Phase::Move(_) => THINK_MS,
        _ => LEAD_IN_MS,
    }
}

pub fn write(event: Event, game: &Game, script: &mut VecDeque<Beat>) {
    let seats = game.seats();
    let toss = |colour, die| Beat::new(Change::Toss(colour, die), TOSS_MS, Some(Sound::Pop));
    let mut add = |beat| script.push_back(beat);
    match event {
        Event::OpeningPop(colour, die) => {
            let speech = say::POPPED.with(&[&terms::player(seats, colour), &die]);
            add(toss(colour, die));
            add(Beat::new(Change::Land, GLANCE_MS, None).saying(speech, seats[colour].is_person()));
        }
        Event::OpeningTie => {
            add(Beat::new(Change::Tie, NOTICE_MS, None).saying(say::OPENING_TIE.with(&[]), false));
        }
        Event::Begins(first) => {
            let speech = say::BEGINS.with(&[&terms::player(seats, first)]) + ".";
            add(Beat::new(Change::Begin(first), NOTICE_MS, Some(Sound::Home)).saying(speech, false));
        }
        Event::Popped(colour, die) => {
            add(toss(colour, die));
            add(Beat::new(Change::Land, 0, None));
        }
        Event::Played(turn) => write_turn(turn, game, &mut add),
        Event::Won(winner) => {
            let beat = Beat::new(Change::Win(winner), NOTICE_MS, Some(Sound::Win));
            add(beat.saying(narration::victory(game.seats(), game.rules(), winner), true));
        }
        _ => {}
    }
}

fn write_turn(turn: Turn, game: &Game, add: &mut dyn FnMut(Beat)) {
    let choice = turn.choice;
    let is_person = game.seats()[choice.colour()].is_person();
    if let Some(peg) = turn.peg {
        for (hop, step) in (0..).zip(choice.path()) {
            add(Beat::new(Change::Hop(peg, step), HOP_MS, Some(Sound::Hop(hop))));
        }
    }
    if let Some(peg) = turn.sent_back {
        add(Beat::new(Change::FlyBack(peg), FLY_BACK_MS, Some(Sound::Capture)));
    }
    let is_own_useless_pop = is_person && choice.is_stuck();
    let (millis, sound) = match turn.peg {
        Some(_) if turn.reaches_finish() => (CHEER_MS, Some(Sound::Home)),
        None if is_own_useless_pop => (NOTICE_MS, Some(Sound::Useless)),
        None if !is_person && !choice.is_stuck() => (NOTICE_MS * 2 / 3, None),
        _ => (SETTLE_MS, None),
    };
    // These get no prompt, which would have told the pop.
    let is_urgent = is_own_useless_pop || (is_person && game.setup().auto_move);
    let beat = Beat::new(Change::Settle(turn), millis, sound);
    // With nobody at the table, the summary would be the whole game.
    add(match game.seats().people().is_empty() {
        true => beat,
        false => beat.saying(narration::turn(game.seats(), &turn), is_urgent),
    });
}
