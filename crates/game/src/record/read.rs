use pyk_rules::{Die, Position};

use super::outline::{Outline, from_str};
use super::shape::{Change, Particulars, Record, is_default};
use crate::assistance::Assistance;
use crate::play::Play;
use crate::quoting::MAX_NOTATION_BYTES;
use crate::turn_set::TurnSet;
use crate::{
    DiceSource, Game, MAX_POPS, MAX_RECORD_BYTES, MAX_SEAT_CHANGES, Name, Opening, Person, Phase,
    RecordError, Seat, SeatChange, Seats, Setup, sides,
};

/// Playing on, and a last round before it and after.
const MOST_DECISIONS: usize = 3;

impl Game {
    /// Reads a record of any format, and replays every move through the rules.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        Outline::of(text)?.format()?;
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let record: Record = from_str(text)?;
        check_fields_of_format(&record)?;
        let setup = setup(&record)?;
        let start = Position::parse(notation("start", &record.start)?, setup.rules)?;
        setup.seats.check_against(&start)?;

        let mut game = Self::at(record.id, record.created, setup, start);
        if let Some(pops) = &record.opening {
            field("opening", game.replay_opening(pops))?;
        }
        game.replay(&record.plays)?;
        game.queue = field("queue", dice(&record.queue))?.into();
        game.redo = field("redo", record.redo.chars().map(Play::from_char).collect())?;
        game.original = record.original.unwrap_or(record.id);
        game.practice = record.practice;
        game.held = record.held;
        game.assistance = assistance(&record)?;
        game.restore_times(&record)?;
        game.restore_changes(record.changes.as_deref().unwrap_or_default())?;
        if record.format < 3 && !game.is_assistance_untold() {
            game.assume_only_moves_automatic();
        }
        game.check_future().map(|()| game)
    }

    fn replay_opening(&mut self, pops: &str) -> Option<()> {
        self.opening = Some(Opening::new(sides(&self.start)));
        for die in dice(pops)? {
            let Phase::Opening(colour) = self.phase() else { return None };
            self.pop_to_begin(colour, die);
        }
        Some(())
    }

    fn replay(&mut self, plays: &str) -> Result<(), RecordError> {
        if plays.len() > MAX_POPS + MOST_DECISIONS {
            return Err(RecordError::TooManyPops);
        }
        for code in plays.chars() {
            self.replay_one(code).ok_or(RecordError::IllegalPlay(self.pops() + 1))?;
        }
        Ok(())
    }

    fn replay_one(&mut self, code: char) -> Option<()> {
        match (Play::from_char(code)?, self.phase()) {
            (Play::On, _) => self.play_on().ok()?,
            (Play::LastRound, Phase::Pop(_)) => self.call_last_round().ok()?,
            (Play::Pending(die), Phase::Pop(_)) => {
                self.position.choices(die).peg_moves().next()?;
                self.pending = Some(die);
            }
            (play, Phase::Pop(_)) => {
                self.advance(play.resolve(&self.position)?);
            }
            _ => return None,
        }
        Some(())
    }

    fn restore_times(&mut self, record: &Record) -> Result<(), RecordError> {
        if record.won.is_some() && self.winner().is_none() {
            return Err(RecordError::bad("won"));
        }
        (self.updated, self.won) = (record.updated, record.won);
        if record.format < 3 {
            self.touch(record.updated);
        }
        Ok(())
    }

    fn restore_changes(&mut self, changes: &[Change]) -> Result<(), RecordError> {
        if changes.len() > MAX_SEAT_CHANGES {
            return Err(RecordError::TooManySeatChanges);
        }
        let changes = field("changes", changes.iter().map(seat_change).collect())?;
        field("changes", self.seating.restore(changes, self.turns.len() + self.redo.len()))?;
        self.setup.seats = self.seating.latest();
        Ok(())
    }

    /// Checks the pops and moves that wait to be played.
    fn check_future(&self) -> Result<(), RecordError> {
        // Undo moves pops into the queue, and the record must still open then.
        if self.pops() + self.queue.len() > MAX_POPS {
            return Err(RecordError::TooManyPops);
        }
        if self.setup.dice == DiceSource::Real && !self.queue.is_empty() {
            return Err(RecordError::bad("queue"));
        }
        if self.setup.dice == DiceSource::Real && self.can_redo() {
            return Err(RecordError::bad("redo"));
        }
        if self.can_redo() {
            let mut trial = self.clone();
            while trial.can_redo() {
                field("redo", trial.redo().ok())?;
            }
        }
        Ok(())
    }
}

/// A link of format 1 has no checksum, so no other record may pass for one by a changed digit.
fn check_fields_of_format(record: &Record) -> Result<(), RecordError> {
    let is_old = record.format < 3;
    for (name, is_given) in
        [("pace", record.pace.is_some()), ("autoMove", record.auto_move.is_some())]
    {
        if is_old && !is_given {
            return Err(RecordError::MissingField(name.to_owned()));
        }
        if is_given && !is_old {
            return Err(RecordError::UnknownField(name.to_owned()));
        }
    }
    let added = [
        ("changes", 2, record.changes.is_some()),
        ("series", 2, record.series.is_some()),
        ("original", 3, record.original.is_some()),
        ("won", 3, record.won.is_some()),
        ("people", 3, !is_default(&record.people)),
        ("untold", 3, record.untold),
        ("aided", 3, !record.aided.is_empty()),
        ("automatic", 3, !record.automatic.is_empty()),
    ];
    match added.iter().find(|&&(_, since, is_given)| is_given && record.format < since) {
        Some(&(name, ..)) => Err(RecordError::UnknownField(name.to_owned())),
        None => Ok(()),
    }
}

fn setup(record: &Record) -> Result<Setup, RecordError> {
    let mut seats: Seats = notation("seats", &record.seats)?.parse()?;
    for ((seat, name), particulars) in seats.0.iter_mut().zip(&record.names).zip(&record.people) {
        describe(seat, name, particulars)?;
    }
    let rules = notation("rules", &record.rules)?.parse()?;
    Ok(Setup { seats, rules, dice: record.dice, series: record.series })
}

fn seat_change(change: &Change) -> Option<SeatChange> {
    let mut seat = change.seat.parse().ok()?;
    describe(&mut seat, &change.name, &change.person).ok()?;
    Some(SeatChange { turn: change.turn, colour: change.colour, seat })
}

/// Gives a seat its name and particulars, which only a person has.
fn describe(seat: &mut Seat, name: &str, particulars: &Particulars) -> Result<(), RecordError> {
    let &Particulars { id, face, little } = particulars;
    match seat {
        Seat::Person(person) => {
            *person = Person { id, name: Name::new(name)?, face, is_little: little };
            Ok(())
        }
        _ if !name.is_empty() => Err(RecordError::bad("names")),
        _ if !is_default(particulars) => Err(RecordError::bad("people")),
        _ => Ok(()),
    }
}

fn assistance(record: &Record) -> Result<Assistance, RecordError> {
    Ok(Assistance {
        used_hints: record.hints,
        used_undo: record.undone,
        is_untold: record.untold || (record.format < 3 && (record.hints || record.undone)),
        aided: field("aided", TurnSet::from_code(&record.aided))?,
        automatic: field("automatic", TurnSet::from_code(&record.automatic))?,
    })
}

/// The value that was read from the field `name`, unless there is none.
fn field<T>(name: &str, value: Option<T>) -> Result<T, RecordError> {
    value.ok_or_else(|| RecordError::bad(name))
}

/// A position, rules or seats.
fn notation<'a>(name: &str, text: &'a str) -> Result<&'a str, RecordError> {
    field(name, (text.len() <= MAX_NOTATION_BYTES).then_some(text))
}

fn dice(digits: &str) -> Option<Vec<Die>> {
    digits.chars().map(Die::from_digit).collect::<Option<_>>().filter(|_| digits.len() <= MAX_POPS)
}
