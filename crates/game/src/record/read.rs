use pyk_rules::{Die, Position};

use super::additions::Additions;
use crate::fields::Fields;
use crate::play::Play;
use crate::{
    DiceSource, Game, GameId, MAX_POPS, Name, Opening, Pace, Phase, RecordError, Seat, Seats,
    Setup, Timestamp, json, sides,
};

impl Game {
    /// Reads a record, and replays every move through the rules.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        Self::from_fields(Fields::of(json::parse(text)?)?)
    }

    pub(crate) fn from_fields(mut fields: Fields) -> Result<Self, RecordError> {
        let format = fields.format()?;
        let id = fields.take("id", |id: String| GameId::parse(&id))?;
        let created = fields.take("created", Timestamp::from_millis)?;
        let setup = read_setup(&mut fields)?;
        let start = Position::parse(&fields.notation("start")?, setup.rules)?;
        setup.seats.check_against(&start)?;

        let mut game = Self::at(id, created, setup, start);
        if let Some(pops) = fields.get::<Option<String>>("opening")? {
            game.replay_opening(&pops).ok_or(RecordError::BadField("opening"))?;
        }
        game.replay(&fields.get::<String>("plays")?)?;
        game.updated = fields.take("updated", Timestamp::from_millis)?;
        game.queue = fields.take("queue", |queue: String| dice(&queue))?.into();
        game.redo =
            fields.take("redo", |redo: String| redo.chars().map(Play::from_char).collect())?;
        game.practice = fields.get("practice")?;
        game.held = fields.get("held")?;
        game.used_hints = fields.get("hints")?;
        game.used_undo = fields.get("undone")?;
        if format > 1 {
            Additions::read(&mut fields, &mut game)?;
        }
        fields.finish()?;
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
        if plays.len() > MAX_POPS + usize::from(plays.contains(Play::On.to_char())) {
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

fn read_setup(fields: &mut Fields) -> Result<Setup, RecordError> {
    let mut seats: Seats = fields.notation("seats")?.parse()?;
    let names: [String; 4] = fields.get("names")?;
    for (seat, name) in seats.0.iter_mut().zip(&names) {
        *seat = named(std::mem::take(seat), name)?;
    }
    Ok(Setup {
        seats,
        rules: fields.notation("rules")?.parse()?,
        dice: fields.take("dice", |source: String| DiceSource::from_name(&source))?,
        pace: fields.take("pace", |pace: String| Pace::from_name(&pace))?,
        auto_move: fields.get("autoMove")?,
        series: None,
    })
}

/// The seat with its name, which only a person has.
pub(super) fn named(seat: Seat, name: &str) -> Result<Seat, RecordError> {
    match seat {
        Seat::Person(_) => Ok(Seat::Person(Name::new(name)?)),
        _ if name.is_empty() => Ok(seat),
        _ => Err(RecordError::BadField("names")),
    }
}

fn dice(digits: &str) -> Option<Vec<Die>> {
    digits.chars().map(Die::from_digit).collect::<Option<_>>().filter(|_| digits.len() <= MAX_POPS)
}
