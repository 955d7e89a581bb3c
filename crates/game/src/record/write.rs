use pyk_rules::Die;
use serde::Serialize;

use super::additions::Additions;
use crate::play::Play;
use crate::{Game, Seat};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Record<'a> {
    format: u64,
    id: String,
    created: u64,
    updated: u64,
    seats: String,
    names: [&'a str; 4],
    rules: String,
    start: String,
    opening: Option<String>,
    plays: String,
    queue: String,
    redo: String,
    dice: &'a str,
    pace: &'a str,
    practice: bool,
    auto_move: bool,
    held: bool,
    hints: bool,
    undone: bool,
    #[serde(flatten)]
    additions: Option<Additions>,
}

impl Game {
    /// The record: one line of JSON that [`Game::from_json`] turns back into this very game.
    pub fn to_json(&self) -> String {
        let format = self.format();
        let record = Record {
            format,
            id: self.id.to_string(),
            created: self.created.millis(),
            updated: self.updated.millis(),
            seats: self.first_seats().to_string(),
            names: self.first_seats().0.each_ref().map(typed_name),
            rules: self.rules().to_string(),
            start: self.start.to_string(),
            opening: self.opening().map(|opening| digits(opening.pops())),
            plays: self.plays().map(Play::to_char).collect(),
            queue: digits(&self.queue),
            redo: self.redo.iter().map(|play| play.to_char()).collect(),
            dice: self.setup.dice.name(),
            pace: self.setup.pace.name(),
            practice: self.practice,
            auto_move: self.setup.auto_move,
            held: self.held,
            hints: self.used_hints,
            undone: self.used_undo,
            additions: (format > 1).then(|| Additions::of(self)),
        };
        serde_json::to_string(&record).expect("strings, integers and flags always serialise")
    }
}

pub(super) fn typed_name(seat: &Seat) -> &str {
    match seat {
        Seat::Person(name) => name.typed(),
        Seat::Empty | Seat::Bot(_) => "",
    }
}

fn digits<'a>(dice: impl IntoIterator<Item = &'a Die>) -> String {
    dice.into_iter().map(|die| char::from(b'0' + die.pips())).collect()
}
