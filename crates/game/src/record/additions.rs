//! The fields that format 2 adds to the record.

use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use super::read::named;
use super::write::typed_name;
use crate::fields::Fields;
use crate::{Game, GameId, RecordError, SeatChange, Series};

#[derive(Serialize)]
pub(super) struct Additions {
    changes: Vec<ChangeRecord>,
    series: Option<SeriesRecord>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct ChangeRecord {
    turn: usize,
    colour: char,
    seat: String,
    name: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct SeriesRecord {
    id: String,
    wins_needed: u8,
    ladder: bool,
}

impl Additions {
    pub fn of(game: &Game) -> Self {
        Self {
            changes: game.seat_changes().iter().map(ChangeRecord::of).collect(),
            series: game.setup.series.map(SeriesRecord::of),
        }
    }

    /// Reads the fields into a game whose plays have been read.
    pub fn read(fields: &mut Fields, game: &mut Game) -> Result<(), RecordError> {
        game.setup.series = fields.take("series", |series: Option<SeriesRecord>| match series {
            Some(series) => series.read().map(Some),
            None => Some(None),
        })?;
        let last_turn = game.turns.len() + game.redo.len();
        fields.take("changes", |changes: Vec<ChangeRecord>| {
            let changes = changes.into_iter().map(ChangeRecord::read).collect::<Option<_>>()?;
            game.seating.restore(changes, last_turn)
        })?;
        game.setup.seats = game.seating.latest();
        Ok(())
    }
}

impl ChangeRecord {
    fn of(SeatChange { turn, colour, seat }: &SeatChange) -> Self {
        let (kind, name) = (seat.kind().to_owned(), typed_name(seat).to_owned());
        Self { turn: *turn, colour: colour.letter(), seat: kind, name }
    }

    fn read(self) -> Option<SeatChange> {
        let colour = Colour::ALL.into_iter().find(|colour| colour.letter() == self.colour)?;
        let seat = named(self.seat.parse().ok()?, &self.name).ok()?;
        Some(SeatChange { turn: self.turn, colour, seat })
    }
}

impl SeriesRecord {
    fn of(series: Series) -> Self {
        let id = series.id().to_string();
        Self { id, wins_needed: series.wins_needed(), ladder: series.is_ladder() }
    }

    fn read(self) -> Option<Series> {
        Some(Series::new(GameId::parse(&self.id)?, self.wins_needed, self.ladder))
    }
}
