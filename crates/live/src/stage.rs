//! The game at a table, and its place in the one order of all its versions.

use std::cmp::Reverse;

use pyk_game::{Game, RecordError, Seat};
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::keys::{Key, digest};

/// About 9,000 pops. A record a little longer still fits a message, so that every device learns
/// that the game has outgrown the table.
const MAX_RECORD_BYTES: usize = 10_000;

/// Counts all that changes a game other than by making it longer. Fields rank in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) struct Epoch {
    pub game: u32,
    /// Changes by a device that was not the writer, such as a stand-in.
    pub seizures: u32,
    /// How long the game was at the last of them. Of two at once, the better informed wins.
    pub seized_at: usize,
    /// Changes by the writer, such as an undo.
    pub changes: u32,
}

/// The highest epoch wins, then the longest record, then the lowest hash.
pub(crate) type StageRank = (Epoch, usize, Reverse<[u8; 32]>);

/// What a table has settled about its game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Terms {
    pub epoch: Epoch,
    pub undos: u32,
    pub allows_hints: bool,
    /// The colour whose device plays the bots when no person is left in the race.
    pub keeper: Colour,
    /// The last wish of each device that has been dealt with.
    pub granted: Vec<(Key, u64)>,
}

impl Terms {
    pub fn last_granted(&self, by: Key) -> Option<u64> {
        self.granted.iter().find(|&&(key, _)| key == by).map(|&(_, number)| number)
    }
}

/// A stage as it is sent and stored, which nobody has checked.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Claim {
    pub terms: Terms,
    /// Lets a claim be ranked without a replay.
    pub length: usize,
    pub record: String,
}

impl Claim {
    pub fn rank(&self) -> StageRank {
        (self.terms.epoch, self.length, Reverse(digest(self)))
    }
}

/// A game that has been replayed through the rules, with its terms.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "Claim", into = "Claim")]
pub(crate) struct Stage {
    claim: Claim,
    game: Game,
    rank: StageRank,
}

impl Stage {
    pub fn new(game: Game, terms: Terms) -> Self {
        let claim = Claim { terms, length: length(&game), record: game.to_json() };
        Self { rank: claim.rank(), claim, game }
    }

    pub const fn claim(&self) -> &Claim {
        &self.claim
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn terms(&self) -> &Terms {
        &self.claim.terms
    }

    pub const fn rank(&self) -> StageRank {
        self.rank
    }

    pub const fn is_outgrown(&self) -> bool {
        self.claim.record.len() > MAX_RECORD_BYTES
    }

    /// A change by the writer.
    pub fn amend(&mut self, amend: impl FnOnce(&mut Game, &mut Terms)) {
        let (mut game, mut terms) = (self.game.clone(), self.terms().clone());
        amend(&mut game, &mut terms);
        terms.epoch.changes = terms.epoch.changes.saturating_add(1);
        *self = Self::new(game, terms);
    }

    /// Begins an epoch that beats whatever the writer has done unseen.
    pub fn seize(&mut self, keeper: Colour) {
        let mut terms = Terms { keeper, ..self.terms().clone() };
        let (seizures, seized_at) = (terms.epoch.seizures.saturating_add(1), self.claim.length);
        terms.epoch = Epoch { seizures, seized_at, changes: 0, ..terms.epoch };
        *self = Self::new(self.game.clone(), terms);
    }
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl TryFrom<Claim> for Stage {
    type Error = RecordError;

    fn try_from(claim: Claim) -> Result<Self, Self::Error> {
        let game = Game::from_json(&claim.record)?;
        if length(&game) != claim.length {
            return Err(RecordError::CutShort);
        }
        Ok(Self { rank: claim.rank(), claim, game })
    }
}

impl From<Stage> for Claim {
    fn from(stage: Stage) -> Self {
        stage.claim
    }
}

/// Grows with each pop, each move and the decision to play on.
pub(crate) fn length(game: &Game) -> usize {
    let opening = game.opening().map_or(0, |opening| opening.pops().len());
    opening + game.pops() + game.turns().len() + usize::from(game.is_played_on())
}

/// Puts `seat` at `colour`, if the game allows it. Before the first pop that leaves no trace.
pub(crate) fn reseat(game: &mut Game, colour: Colour, seat: Seat) -> bool {
    if game.change_seat(colour, seat).is_err() {
        return false;
    }
    if length(game) == 0 && !game.is_practice() {
        let setup = game.setup().clone();
        if let Ok(afresh) = Game::new(game.id(), game.created(), setup) {
            *game = afresh;
        }
    }
    true
}
