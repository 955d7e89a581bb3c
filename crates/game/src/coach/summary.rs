use std::collections::HashMap;

use pyk_rules::{Colour, Position};

use super::{DiceCounts, Stint};
use crate::{DiceSource, Game, GameId, Origin, Seats, Series, Standing, Timestamp};

/// What lists and statistics need of a game, in under a kilobyte.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The game's id.
    pub id: GameId,
    /// When it began.
    pub created: Timestamp,
    /// When it was last played.
    pub updated: Timestamp,
    /// Who plays each colour now.
    pub seats: Seats,
    /// Where it stands, with its rules. Colours that came home before play went on are absent.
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
    /// The same pops and captures by who made them, colour by colour in the order of sitting down.
    pub stints: Vec<Stint>,
    /// Who gets each colour's result, as in [`Game::credited`].
    pub credited: Seats,
    /// The colours that have come home, as in [`Game::placed`].
    pub placed: Vec<Colour>,
    /// Every side in order, as in [`Game::places`].
    pub places: Vec<Standing>,
    /// The series that it belongs to.
    pub series: Option<Series>,
    /// What it shares with its other copies. [`count_once`] goes by this and the id.
    pub origin: Origin,
}

impl Summary {
    /// The summary of `game` as it stands.
    pub fn of(game: &Game) -> Self {
        let stints = Stint::all(game);
        let mut captures = [0; 4];
        for stint in &stints {
            captures[stint.colour.index()] += stint.captures;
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
            stints,
            credited: game.credited(),
            placed: game.placed(),
            places: game.places(),
            series: game.setup().series,
            origin: game.origin(),
        }
    }

    /// The colour that came home first, also while the others play on. Its partner, if any, won too.
    pub fn winner(&self) -> Option<Colour> {
        self.placed.first().copied()
    }

    /// Whether the side of `colour` came home first.
    pub fn has_won(&self, colour: Colour) -> bool {
        self.winner().is_some_and(|winner| self.position.allied(winner, colour))
    }

    /// Whether nothing is left to play. A game that was stopped at its first win is over.
    pub fn is_over(&self) -> bool {
        self.position.winner().is_some()
    }

    /// How far the side of `colour` has come, if it plays.
    pub fn standing(&self, colour: Colour) -> Option<Standing> {
        self.places.iter().copied().find(|standing| self.position.allied(standing.side, colour))
    }

    /// How many pegs the side of `colour` has in the finish.
    pub fn pegs_home(&self, colour: Colour) -> u8 {
        self.standing(colour).map_or(0, |standing| standing.pegs_home)
    }

    /// Whether a person has popped, the opening aside.
    pub fn has_person_popped(&self) -> bool {
        self.stints.iter().any(|stint| stint.seat.is_person() && stint.dice.pops() > 0)
    }
}

/// `games` in their order, with one copy of each game that is there in several: one that has a
/// winner before one that has none, and then the last played.
pub fn count_once<'a>(games: impl IntoIterator<Item = &'a Summary>) -> Vec<&'a Summary> {
    let games: Vec<&Summary> = games.into_iter().collect();
    let mut by_origin: HashMap<&Origin, Vec<usize>> = HashMap::new();
    for (index, game) in games.iter().enumerate() {
        by_origin.entry(&game.origin).or_default().push(index);
    }
    let claim = |&&index: &&usize| (games[index].winner().is_some(), games[index].updated);
    let mut counted: Vec<usize> = Vec::new();
    for mut alike in by_origin.into_values() {
        alike.sort_unstable_by_key(|&index| games[index].id);
        let copies = alike.chunk_by(|&one, &next| games[one].id.is_near(games[next].id));
        counted.extend(copies.filter_map(|copies| copies.iter().max_by_key(claim)));
    }
    counted.sort_unstable();
    counted.into_iter().map(|index| games[index]).collect()
}
