//! How far someone has climbed the ladder, counted from their games.

use pyk_bot::Level;
use pyk_game::coach::Summary;
use pyk_game::{GameId, PersonId, Seat, Series};
use pyk_rules::Colour;

use super::games::Catalogue;
use super::people::{Member, People};
use super::rating::own_colours;

/// A rung is won by whoever first has this many wins.
pub const WINS_FOR_A_RUNG: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    pub is_won: bool,
    /// Whether the climber has got this far, or further.
    pub is_reached: bool,
    /// The series against it that is not yet decided.
    pub score: Option<RungScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RungScore {
    pub wins: u8,
    pub losses: u8,
    pub(crate) series: Series,
    pub(crate) unfinished: Option<GameId>,
}

/// Whose ladder is shown unasked: the owner's, unless someone else has just been climbing, or
/// only others have played.
pub fn usual_climber<'a>(games: &Catalogue, people: &'a People) -> &'a Member {
    let owner = people.owner();
    let plays = |one: &Member, game: &Summary| !own_colours(game, one.id(), people).is_empty();
    let player = |game: &Summary| people.all().find(|one| plays(one, game));
    let last_climb = games.counted().next().filter(|game| ladder_series(game).is_some());
    (last_climb.and_then(player))
        .or_else(|| games.counted().any(|game| plays(owner, game)).then_some(owner))
        .or_else(|| games.counted().find_map(player))
        .unwrap_or(owner)
}

/// One for each level, from the weakest.
pub fn rungs(climber: PersonId, games: &Catalogue, people: &People) -> Vec<Rung> {
    let scores = scores(climber, games, people);
    let has_won = |score: &RungScore| score.wins >= WINS_FOR_A_RUNG;
    let reach = scores.iter().map(|(level, score)| *level as usize + usize::from(has_won(score)));
    let reach = reach.max().unwrap_or(0);
    let rung = |&level: &Level| {
        let mut against = scores.iter().filter(|(opponent, _)| *opponent == level).map(|it| it.1);
        let is_won = against.clone().any(|score| has_won(&score));
        let score = against.next().filter(|last| last.wins.max(last.losses) < WINS_FOR_A_RUNG);
        Rung { level, is_won, is_reached: level as usize <= reach, score }
    };
    Level::ALL.iter().map(rung).collect()
}

/// The highest of the rungs to beat that is under way, or that stands on a beaten one. Failing
/// those it is the lowest, and once all are beaten there is none.
pub fn next_rung(rungs: &[Rung]) -> Option<Rung> {
    let above = |pair: &[Rung]| {
        Some(pair[1]).filter(|rung| !rung.is_won && (rung.score.is_some() || pair[0].is_won))
    };
    rungs.windows(2).rev().find_map(above).or_else(|| rungs.iter().copied().find(|it| !it.is_won))
}

/// Every series with its opponent, the latest first.
fn scores(climber: PersonId, games: &Catalogue, people: &People) -> Vec<(Level, RungScore)> {
    let climb = |game: &Summary| {
        let series = ladder_series(game)?;
        let colour = *own_colours(game, climber, people).first()?;
        Some((series, colour, opponent(game, colour)?))
    };
    let mut scores: Vec<(Level, RungScore)> = Vec::new();
    for game in games.counted() {
        let Some((series, colour, level)) = climb(game) else { continue };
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

fn ladder_series(game: &Summary) -> Option<Series> {
    game.series.filter(|series| series.is_ladder())
}

/// The bot that sat down against `colour`.
fn opponent(game: &Summary, colour: Colour) -> Option<Level> {
    let first = game.times_in_seats.iter().find(|time| time.colour != colour)?;
    if let Seat::Bot(level) = first.seat { Some(level) } else { None }
}
