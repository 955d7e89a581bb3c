//! How far someone has climbed, counted from their games.

use pyk_bot::Level;
use pyk_game::coach::Summary;
use pyk_game::{GameId, Seat, Series};
use pyk_rules::Colour;

/// A rung is won by whoever first has this many wins.
pub const WINS_FOR_A_RUNG: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    pub is_won: bool,
    /// Whether it, or the rung below it, is won.
    pub is_open: bool,
    /// The series against it that is not yet decided.
    pub score: Option<RungScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RungScore {
    pub wins: u8,
    pub losses: u8,
    pub(super) series: Series,
    pub(super) unfinished: Option<GameId>,
}

/// One for each level, from the weakest. `games` are the climber's with their colour, the latest first.
pub fn rungs<'a>(games: impl Iterator<Item = (&'a Summary, Colour)>) -> Vec<Rung> {
    let scores = scores(games);
    let mut is_open = true;
    let rung = |&level: &Level| {
        let mut against = scores.iter().filter(|(opponent, _)| *opponent == level).map(|it| it.1);
        let is_won = against.clone().any(|score| score.wins >= WINS_FOR_A_RUNG);
        let score = against.next().filter(|last| last.wins.max(last.losses) < WINS_FOR_A_RUNG);
        let rung = Rung { level, is_won, is_open: is_open || is_won, score };
        is_open = is_won;
        rung
    };
    Level::ALL.iter().map(rung).collect()
}

/// Every series with its opponent, the latest first.
fn scores<'a>(games: impl Iterator<Item = (&'a Summary, Colour)>) -> Vec<(Level, RungScore)> {
    let mut scores: Vec<(Level, RungScore)> = Vec::new();
    for (game, colour) in games {
        let Some((series, level)) = ladder_series(game).zip(opponent(game, colour)) else {
            continue;
        };
        let known = scores.iter().rposition(|(_, score)| score.series.id() == series.id());
        let place = known.unwrap_or_else(|| {
            scores.push((level, RungScore { wins: 0, losses: 0, series, unfinished: None }));
            scores.len() - 1
        });
        let (_, score) = &mut scores[place];
        match game.winner() {
            Some(winner) if winner == colour => score.wins = score.wins.saturating_add(1),
            Some(_) => score.losses = score.losses.saturating_add(1),
            None => score.unfinished = score.unfinished.or(Some(game.id)),
        }
    }
    scores
}

pub fn ladder_series(game: &Summary) -> Option<Series> {
    game.series.filter(|series| series.is_ladder())
}

/// The bot that sat down against `colour`.
fn opponent(game: &Summary, colour: Colour) -> Option<Level> {
    let first = game.stints.iter().find(|stint| stint.colour != colour)?;
    if let Seat::Bot(level) = first.seat { Some(level) } else { None }
}
