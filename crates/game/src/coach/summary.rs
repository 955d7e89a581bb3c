use pyk_rules::{Colour, Position};

use super::TimeInSeat;
use crate::copies::Beginning;
use crate::{DiceSource, Game, GameId, Seats, Series, Standing, Timestamp};

/// What lists and statistics need of a game, in under a kilobyte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The game's id.
    pub id: GameId,
    /// The game that it is a copy of, or else its own id. Compare by [`Summary::is_copy_of`].
    pub original: GameId,
    /// When it began.
    pub created: Timestamp,
    /// When it was last played.
    pub updated: Timestamp,
    /// When it got its winner.
    pub won_at: Option<Timestamp>,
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
    /// The pops and captures by who made them, colour by colour in the order of sitting down.
    pub times_in_seats: Vec<TimeInSeat>,
    /// Who gets each colour's result, as in [`Game::credited`].
    pub credited: Seats,
    /// The colours that have come home, as in [`Game::placed`].
    pub placed: Vec<Colour>,
    /// Every side in order, as in [`Game::places`].
    pub places: Vec<Standing>,
    /// The series that it belongs to.
    pub series: Option<Series>,
    /// Whether the last round ended it.
    pub is_time_up: bool,
    winner: Option<Colour>,
    has_won: [bool; 4],
    beginning: Beginning,
}

impl Summary {
    /// The summary of `game` as it stands.
    pub fn of(game: &Game) -> Self {
        Self {
            id: game.id(),
            original: game.original(),
            created: game.created(),
            updated: game.updated(),
            won_at: game.won_at(),
            seats: game.seats().clone(),
            position: *game.position(),
            pops: game.pops(),
            dice_source: game.setup().dice,
            practice: game.is_practice(),
            used_hints: game.used_hints(),
            used_undo: game.used_undo(),
            times_in_seats: TimeInSeat::all(game),
            credited: game.credited(),
            placed: game.placed(),
            places: game.places(),
            series: game.setup().series,
            is_time_up: game.is_time_up(),
            winner: game.winner(),
            has_won: Colour::ALL.map(|colour| game.has_won(colour)),
            beginning: game.beginning(),
        }
    }

    /// The colour in first place, as in [`Game::winner`].
    pub const fn winner(&self) -> Option<Colour> {
        self.winner
    }

    /// Whether the side of `colour` scores a win, as in [`Game::has_won`].
    pub const fn has_won(&self, colour: Colour) -> bool {
        self.has_won[colour.index()]
    }

    /// Whether nothing is left to play. A game that was stopped at its first win is over.
    pub fn is_over(&self) -> bool {
        self.is_time_up || self.position.winner().is_some()
    }

    /// Whether the two are copies of one game. A game is a copy of itself.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.original.is_akin_to(other.original) && self.beginning == other.beginning
    }

    /// How far the side of `colour` has come, if it plays.
    pub fn standing(&self, colour: Colour) -> Option<Standing> {
        self.places.iter().copied().find(|standing| self.position.allied(standing.side, colour))
    }

    /// Whether a person has popped, the opening aside.
    pub fn has_person_popped(&self) -> bool {
        self.times_in_seats.iter().any(|time| time.seat.is_person() && time.dice.pops() > 0)
    }
}

/// `games` in their order, with one copy of each game that is there in several: one that has a
/// winner before one that has none, and then the last played.
pub fn count_once<'a>(games: impl IntoIterator<Item = &'a Summary>) -> Vec<&'a Summary> {
    let games: Vec<&Summary> = games.into_iter().collect();
    let claim =
        |index: usize| (games[index].winner.is_some(), games[index].updated, games[index].id);
    let mut order: Vec<usize> = (0..games.len()).collect();
    order.sort_unstable_by_key(|&index| (games[index].created, games[index].original));
    let mut is_counted = vec![false; games.len()];
    for akin in order.chunk_by(|&one, &next| {
        games[one].created == games[next].created
            && games[one].original.is_akin_to(games[next].original)
    }) {
        let mut best: Vec<usize> = Vec::new();
        for &index in akin {
            match best.iter_mut().find(|held| games[**held].beginning == games[index].beginning) {
                Some(held) if claim(index) > claim(*held) => *held = index,
                Some(_) => {}
                None => best.push(index),
            }
        }
        best.into_iter().for_each(|index| is_counted[index] = true);
    }
    games.into_iter().zip(is_counted).filter_map(|(game, counts)| counts.then_some(game)).collect()
}
