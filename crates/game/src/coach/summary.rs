use pyk_rules::{Colour, Effect, Position};

use super::DiceCounts;
use crate::{DiceSource, Game, GameId, Seats, Timestamp};

/// What lists and statistics need of a game, in about 350 bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The game's id.
    pub id: GameId,
    /// When it began.
    pub created: Timestamp,
    /// When it was last played.
    pub updated: Timestamp,
    /// Who plays each colour.
    pub seats: Seats,
    /// Where it stands, with its rules, its winner and its [`standings`](crate::standings).
    pub position: Position,
    /// Its pops, without the opening pops.
    pub pops: usize,
    /// Where they came from.
    pub dice_source: DiceSource,
    /// Whether it stays out of the statistics.
    pub practice: bool,
    /// Whether anyone asked for a hint.
    pub used_hints: bool,
    /// Whether anyone took a move back.
    pub used_undo: bool,
    /// How many pegs red, blue, yellow and green captured.
    pub captures: [u32; 4],
    /// The pops of red, blue, yellow and green.
    pub dice: [DiceCounts; 4],
}

impl Summary {
    /// The summary of `game` as it stands.
    pub fn of(game: &Game) -> Self {
        let mut captures = [0; 4];
        for turn in game.turns() {
            let is_capture = matches!(turn.choice.effect(), Effect::Capture(_));
            captures[turn.choice.colour().index()] += u32::from(is_capture);
        }
        Self {
            id: game.id(),
            created: game.created(),
            updated: game.updated(),
            seats: game.seats().clone(),
            position: *game.position(),
            pops: game.pops(),
            dice_source: game.setup().dice,
            practice: game.is_practice(),
            used_hints: game.used_hints(),
            used_undo: game.used_undo(),
            captures,
            dice: Colour::ALL.map(|colour| DiceCounts::of(game, colour)),
        }
    }

    /// The colour that won, once the game is over. Its partner, if any, won too.
    pub fn winner(&self) -> Option<Colour> {
        self.position.winner()
    }

    /// How many pegs the side of `colour` has in the finish.
    pub fn pegs_home(&self, colour: Colour) -> u8 {
        let side = self.position.colours().filter(|&other| self.position.allied(colour, other));
        side.map(|colour| self.position.pegs_home(colour)).sum()
    }
}
