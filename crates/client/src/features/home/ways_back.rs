//! What waits for a returning player: games, series, and the podium that they left.

use pyk_game::coach::Summary;
use pyk_game::{Game, GameId, Seats};

use crate::data::games::{Catalogue, Games, MOST_RECENT};
use crate::data::people::People;
use crate::data::series;
use crate::data::tables::{Table, Tables};

/// After so many other games, a series is found only by its last game in My games.
const GAMES_TO_FORGET_A_SERIES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WaysBack {
    /// What comes before a new game: the game that was left, and the latest series.
    pub first: Vec<WayBack>,
    pub others: Vec<WayBack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WayBack {
    pub game: GameId,
    /// With today's names and faces.
    pub seats: Seats,
    pub to: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The game, which is unfinished.
    Table {
        pops: usize,
    },
    /// The next game of its series, in which red, blue, yellow and green have these wins.
    Series {
        wins: [u32; 4],
    },
    Podium,
}

impl WaysBack {
    /// A game in which people at other devices wait is shown above these.
    pub(super) fn without_own_turns(&self, tables: &Tables) -> Self {
        let mut rest = self.clone();
        for ways in [&mut rest.first, &mut rest.others] {
            ways.retain(|way| !tables.of(way.game).is_some_and(Table::awaits_us));
        }
        rest
    }

    pub(super) fn find(games: &Games, people: &People, shared: &Tables) -> Self {
        let recent = games.recent();
        let is_played = |game: &Game| {
            game.has_person_popped()
                || game.seats().people().is_empty()
                || shared.of(game.id()).is_some()
        };
        let mut tables = recent.iter().map(|game| WayBack {
            game: game.id(),
            seats: people.seats_today(game.seats(), game.created()),
            to: Destination::Table { pops: game.pops() },
        });
        let is_being_played = |last: &Summary| {
            let goes_on = |game: &Game| is_played(game) && game.winner().is_none();
            recent.iter().any(|game| game.setup().series == last.series && goes_on(game))
        };
        let way_to = |game: &Summary, to| WayBack {
            game: game.id,
            seats: people.seats_today(&game.credited, game.created),
            to,
        };
        let catalogue = games.catalogue();
        let lasts =
            last_of_each_series(catalogue).into_iter().filter(|last| !is_being_played(last));
        let open = lasts.filter_map(|last| {
            let wins = series::open_score(last, catalogue, people)?;
            Some(way_to(last, Destination::Series { wins }))
        });
        let mut open = open.take(MOST_RECENT);

        let left = recent.first().filter(|game| is_played(game)).and_then(|_| tables.next());
        let first = left.into_iter().chain(open.next()).collect();
        let podium = just_finished(catalogue).map(|game| way_to(game, Destination::Podium));
        Self { first, others: open.chain(podium).chain(tables).collect() }
    }
}

/// The ladder has a screen of its own.
fn last_of_each_series(games: &Catalogue) -> Vec<&Summary> {
    let mut lasts: Vec<&Summary> = Vec::new();
    for game in games.counted().take(GAMES_TO_FORGET_A_SERIES).filter(|game| game.won_at.is_some())
    {
        match lasts.iter_mut().find(|last| last.series == game.series) {
            // Playing on for places in an earlier game does not make that the last.
            Some(last) if last.won_at < game.won_at => *last = game,
            None if game.series.is_some_and(|series| !series.is_ladder()) => lasts.push(game),
            Some(_) | None => {}
        }
    }
    lasts
}

/// The game that was played last, if it is over.
fn just_finished(games: &Catalogue) -> Option<&Summary> {
    let mut played = games.all().filter(|game| game.is_over() || game.has_person_popped());
    played.find(|game| !games.is_spare(game.id)).filter(|game| game.is_over())
}
