use std::fmt::Write;

use pyk_rules::Die;

use super::shape::{Change, Particulars, Record};
use crate::play::Play;
use crate::{FORMAT, Game, Seat, SeatChange};

impl Game {
    /// The record: one line of JSON that [`Game::from_json`] turns back into this very game.
    pub fn to_json(&self) -> String {
        let (seats, changes) = (self.first_seats(), self.seat_changes());
        let record = Record {
            format: FORMAT,
            id: self.id,
            original: (self.original != self.id).then_some(self.original),
            created: self.created,
            updated: self.updated,
            won: self.won,
            seats: seats.to_string(),
            names: seats.0.each_ref().map(typed_name),
            people: seats.0.each_ref().map(particulars),
            rules: self.rules().to_string(),
            start: self.start.to_string(),
            opening: self.opening().map(|opening| digits(opening.pops())),
            plays: self.plays().map(Play::to_char).collect(),
            queue: digits(&self.queue),
            redo: self.redo.iter().map(|play| play.to_char()).collect(),
            dice: self.setup.dice,
            practice: self.practice,
            held: self.held,
            hints: self.assistance.used_hints,
            undone: self.assistance.used_undo,
            untold: self.assistance.is_untold,
            aided: self.assistance.aided.to_code(),
            automatic: self.assistance.automatic.to_code(),
            changes: (!changes.is_empty()).then(|| changes.iter().map(change).collect()),
            series: self.setup.series,
            pace: None,
            auto_move: None,
        };
        let json = serde_json::to_string(&record).expect("texts, numbers and flags serialise");
        escape_beyond_latin_1(&json)
    }
}

fn change(SeatChange { turn, colour, seat }: &SeatChange) -> Change {
    let (name, person) = (typed_name(seat), particulars(seat));
    Change { turn: *turn, colour: *colour, seat: seat.kind().to_owned(), name, person }
}

fn typed_name(seat: &Seat) -> String {
    seat.person().map_or("", |person| person.name.typed()).to_owned()
}

fn particulars(seat: &Seat) -> Particulars {
    let Some(person) = seat.person() else { return Particulars::default() };
    Particulars { id: person.id, face: person.face, little: person.is_little }
}

fn digits<'a>(dice: impl IntoIterator<Item = &'a Die>) -> String {
    dice.into_iter().map(|die| char::from(b'0' + die.pips())).collect()
}

/// Safari stores a text at two bytes a character as soon as it has one beyond Latin-1.
fn escape_beyond_latin_1(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(latin_1) => escaped.push(char::from(latin_1)),
            Err(_) => write!(escaped, "\\u{unit:04x}").expect("a string takes any text"),
        }
    }
    escaped
}
