//! How a series stands. It is counted from the stored games, so it follows any undo or import.
//!
//! A series is agreed after its first game, whose record stays as it is. The later games name that
//! game as their series' id.

use pyk_game::coach::Summary;
use pyk_game::{GameId, Series};

use super::games::Catalogue;
use super::people::People;
use super::wins::Wins;

/// More than anyone plays. It bounds the work after an import.
const MOST_GAMES_IN_A_SERIES: usize = 1000;

/// The series of two wins that has `first` for its first game.
pub const fn best_of_three(first: &Summary) -> Series {
    Series::new(first.original, 2, false)
}

/// The series that `game` belongs to, also as its first game.
pub fn of(game: &Summary, games: &Catalogue) -> Option<Series> {
    let mut all = games.counted().filter_map(|other| other.series);
    game.series.or_else(|| all.find(|&series| includes(series, game)))
}

fn includes(series: Series, game: &Summary) -> bool {
    game.series.map_or(game.original == series.id(), |own| own == series)
}

/// The other games in the series of `game`.
fn others<'a>(game: &'a Summary, games: &'a Catalogue) -> impl Iterator<Item = &'a Summary> {
    let series = of(game, games);
    let is_other = move |other: &&Summary| {
        series.is_some_and(|series| includes(series, other)) && !other.is_copy_of(game)
    };
    games.counted().filter(is_other).take(MOST_GAMES_IN_A_SERIES)
}

fn wins(game: &Summary, games: &Catalogue, people: &People, counts_later: bool) -> Wins {
    let mut wins = Wins::default();
    let others = others(game, games).filter(|other| counts_later || other.created <= game.created);
    others.chain([game]).for_each(|game| wins.add(game, people));
    wins
}

/// The wins of each colour's player, as they stood after `game`.
pub fn score_after(game: &Summary, games: &Catalogue, people: &People) -> [u32; 4] {
    wins(game, games, people, false).at(game, people)
}

/// The wins by now of each colour's player in `game`, unless someone has taken its series.
pub fn open_score(game: &Summary, games: &Catalogue, people: &People) -> Option<[u32; 4]> {
    let needed = u32::from(of(game, games)?.wins_needed());
    let wins = wins(game, games, people, true);
    (needed == 0 || wins.most() < needed).then(|| wins.at(game, people))
}

/// Another game in the series of `game`, which has begun and has no winner yet.
pub fn under_way(game: &Summary, games: &Catalogue) -> Option<GameId> {
    others(game, games).find(|other| other.winner().is_none()).map(|other| other.id)
}
