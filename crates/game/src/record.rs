//! The one format of saves, files and links. docs/format.md describes it.

use crate::json::Json;
use pyk_rules::{Die, ParsePositionError, ParseRulesError, Position};
use serde::Serialize;

use crate::fields::Fields;
use crate::play::{Action, Play};
use crate::{
    DiceSource, Game, GameId, MAX_POPS, Name, Opening, Pace, Phase, Seat, Seats, SeatsError, Setup,
    Timestamp, sides,
};

/// The number of the format that this version writes, and the highest that it reads.
pub const FORMAT: u64 = 1;

/// Why a text is not the record of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is not JSON.
    #[error("the text is not JSON: it goes wrong at line {line}, column {column}")]
    NotJson {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
    },
    /// The JSON stops in the middle.
    #[error("the text is cut short")]
    CutShort,
    /// The JSON is something else.
    #[error("this is not a Pyk! game: it has no format number")]
    NotAGame,
    /// A later version wrote it, in this format.
    #[error("the game is in format {0}, from a newer version; this one reads up to {FORMAT}")]
    Newer(u64),
    /// This field is absent.
    #[error("the field \"{0}\" is missing")]
    MissingField(&'static str),
    /// This field's value is of the wrong kind or out of range.
    #[error("the field \"{0}\" holds a value that it cannot have")]
    BadField(&'static str),
    /// The format has no such field.
    #[error("the format has no field \"{0}\"")]
    UnknownField(String),
    /// The rules cannot be read.
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
    /// The start position cannot be read.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// The seats cannot be read, or do not fit the position.
    #[error(transparent)]
    Seats(#[from] SeatsError),
    /// This pop, counted from 1, is no legal play.
    #[error("pop {0} is not a legal move in its position")]
    IllegalPlay(usize),
    /// The game is past [`MAX_POPS`].
    #[error("a game may have at most {MAX_POPS} pops")]
    TooManyPops,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Record<'a> {
    format: u64,
    id: &'a str,
    created: u64,
    updated: u64,
    seats: &'a str,
    names: [&'a str; 4],
    rules: &'a str,
    start: &'a str,
    opening: Option<&'a str>,
    plays: &'a str,
    queue: &'a str,
    redo: &'a str,
    dice: &'a str,
    pace: &'a str,
    practice: bool,
    auto_move: bool,
    held: bool,
    hints: bool,
    undone: bool,
}

impl Game {
    /// The record: one line of JSON that [`Game::from_json`] turns back into this very game.
    pub fn to_json(&self) -> String {
        let opening = self.opening().map(|opening| digits(&mut opening.pops().iter()));
        let record = Record {
            format: FORMAT,
            id: &self.id.to_string(),
            created: self.created.millis(),
            updated: self.updated.millis(),
            seats: &self.seats().to_string(),
            names: self.seats().0.each_ref().map(|seat| match seat {
                Seat::Person(name) => name.typed(),
                _ => "",
            }),
            rules: &self.rules().to_string(),
            start: &self.start.to_string(),
            opening: opening.as_deref(),
            plays: &self.plays().map(Play::to_char).collect::<String>(),
            queue: &digits(&mut self.queue.iter()),
            redo: &self.redo.iter().map(|play| play.to_char()).collect::<String>(),
            dice: self.setup.dice.name(),
            pace: self.setup.pace.name(),
            practice: self.practice,
            auto_move: self.setup.auto_move,
            held: self.held,
            hints: self.used_hints,
            undone: self.used_undo,
        };
        // Not `expect`, which would put the error's `Debug` into the site.
        serde_json::to_string(&record)
            .unwrap_or_else(|_| unreachable!("strings, integers and flags always serialise"))
    }

    /// Reads a record, and replays every move through the rules.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        Self::from_fields(Fields::of(parse_json(text)?)?)
    }

    pub(crate) fn plays(&self) -> impl Iterator<Item = Play> {
        self.turns.iter().map(|turn| Play::of(&turn.choice)).chain(self.pending.map(Play::pending))
    }

    pub(crate) fn from_fields(mut fields: Fields) -> Result<Self, RecordError> {
        check_format(&mut fields)?;
        let id = fields.take("id", |id| GameId::parse(id.as_str()?))?;
        let created = fields.take("created", timestamp)?;
        let setup = read_setup(&mut fields)?;
        let start = Position::parse(&fields.text("start")?, setup.rules)?;
        setup.seats.check_against(&start)?;

        let mut game = Self::at(id, created, setup, start);
        if let Some(pops) = fields.take("opening", opening_pops)? {
            game.replay_opening(&pops)?;
        }
        game.replay(&fields.take("plays", |plays| plays.as_str().map(str::to_owned))?)?;
        game.updated = fields.take("updated", timestamp)?;
        game.queue = fields.take("queue", |queue| dice(queue.as_str()?))?.into();
        game.redo =
            fields.take("redo", |redo| redo.as_str()?.chars().map(Play::from_char).collect())?;
        game.practice = fields.flag("practice")?;
        game.held = fields.flag("held")?;
        game.used_hints = fields.flag("hints")?;
        game.used_undo = fields.flag("undone")?;
        fields.finish()?;
        game.check_future().map(|()| game)
    }

    fn replay_opening(&mut self, pops: &[Die]) -> Result<(), RecordError> {
        self.opening = Some(Opening::new(sides(&self.start)));
        for &die in pops {
            let Phase::Opening(colour) = self.phase() else {
                return Err(RecordError::BadField("opening"));
            };
            self.pop_to_begin(colour, die);
        }
        Ok(())
    }

    fn replay(&mut self, plays: &str) -> Result<(), RecordError> {
        if plays.len() > MAX_POPS {
            return Err(RecordError::TooManyPops);
        }
        for (index, code) in plays.chars().enumerate() {
            self.replay_one(code).ok_or(RecordError::IllegalPlay(index + 1))?;
        }
        Ok(())
    }

    fn replay_one(&mut self, code: char) -> Option<()> {
        let play = Play::from_char(code).filter(|_| matches!(self.phase(), Phase::Pop(_)))?;
        if play.action == Action::Pending {
            self.position.choices(play.die).peg_moves().next()?;
            self.pending = Some(play.die);
        } else {
            self.advance(play.resolve(&self.position)?);
        }
        Some(())
    }

    /// Checks the pops and moves that wait to be played.
    fn check_future(&self) -> Result<(), RecordError> {
        // Undo moves pops into the queue, and the record must still open then.
        if self.pops() + self.queue.len() > MAX_POPS {
            return Err(RecordError::TooManyPops);
        }
        if self.setup.dice == DiceSource::Real && !self.queue.is_empty() {
            return Err(RecordError::BadField("queue"));
        }
        if self.setup.dice == DiceSource::Real && self.can_redo() {
            return Err(RecordError::BadField("redo"));
        }
        if self.can_redo() {
            let mut trial = self.clone();
            while trial.can_redo() {
                trial.redo().map_err(|_| RecordError::BadField("redo"))?;
            }
        }
        Ok(())
    }
}

pub(crate) fn parse_json(text: &str) -> Result<Json, RecordError> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => RecordError::CutShort,
        false => RecordError::NotJson { line: error.line(), column: error.column() },
    })
}

pub(crate) fn check_format(fields: &mut Fields) -> Result<(), RecordError> {
    match fields.take("format", |format| format.as_u64().filter(|&format| format > 0))? {
        FORMAT => Ok(()),
        newer => Err(RecordError::Newer(newer)),
    }
}

fn read_setup(fields: &mut Fields) -> Result<Setup, RecordError> {
    let mut seats: Seats = fields.text("seats")?.parse()?;
    let names = fields.take("names", |names| names.into_list().filter(|n| n.len() == 4))?;
    for (seat, name) in seats.0.iter_mut().zip(&names) {
        match (seat, name.as_str()) {
            (Seat::Person(unnamed), Some(name)) => *unnamed = Name::new(name)?,
            (_, Some("")) => {}
            _ => return Err(RecordError::BadField("names")),
        }
    }
    Ok(Setup {
        seats,
        rules: fields.text("rules")?.parse()?,
        dice: fields.take("dice", |source| DiceSource::from_name(source.as_str()?))?,
        pace: fields.take("pace", |pace| Pace::from_name(pace.as_str()?))?,
        auto_move: fields.flag("autoMove")?,
    })
}

fn timestamp(value: Json) -> Option<Timestamp> {
    Timestamp::from_millis(value.as_u64()?)
}

fn opening_pops(value: Json) -> Option<Option<Vec<Die>>> {
    if matches!(value, Json::Null) { Some(None) } else { dice(value.as_str()?).map(Some) }
}

fn dice(digits: &str) -> Option<Vec<Die>> {
    digits.chars().map(Die::from_digit).collect::<Option<_>>().filter(|_| digits.len() <= MAX_POPS)
}

fn digits(dice: &mut dyn Iterator<Item = &Die>) -> String {
    dice.map(|die| char::from(b'0' + die.pips())).collect()
}
