//! What "today" means on the podium and in the family table, and today's score at one table.

use pyk_game::coach::Summary;
use pyk_game::{Seats, Timestamp};
use pyk_rules::Colour;

use super::games::Catalogue;
use super::people::People;
use super::wins::{LineUp, Wins};
use crate::world::Clock;

/// So long without a win ends an evening that has gone past midnight.
const LONGEST_PAUSE_MS: u64 = 3 * 60 * 60 * 1000;
/// More than anyone plays. It bounds the work after an import.
const MOST_GAMES_IN_A_DAY: usize = 200;

/// Whether `game` was won today, or yesterday if that evening is still going on.
pub fn is_today(game: &Summary, games: &Catalogue, clock: &dyn Clock) -> bool {
    match game.won_at.map(|won| clock.today() - clock.day(won)) {
        Some(0) => true,
        Some(1) => runs_past_midnight(games, clock),
        _ => false,
    }
}

/// Whether games have been won from before midnight until now, with no long pause.
pub(super) fn runs_past_midnight(games: &Catalogue, clock: &dyn Clock) -> bool {
    let is_close =
        |one: Timestamp, next: Timestamp| one.millis() + LONGEST_PAUSE_MS >= next.millis();
    let now = clock.now();
    let mut since = now;
    for game in games.all().take(MOST_GAMES_IN_A_DAY) {
        if !is_close(game.updated, since) {
            break;
        }
        if let Some(won) = game.won_at.filter(|&won| !game.practice && is_close(won, since)) {
            since = since.min(won);
        }
    }
    since < now && clock.day(since) < clock.day(now)
}

/// The wins of each colour's player in `game` and in today's earlier games at the same table.
/// Nothing if there were none, or if `game` is not today's.
pub fn score(
    game: &Summary,
    games: &Catalogue,
    people: &People,
    clock: &dyn Clock,
) -> Option<[u32; 4]> {
    if !is_today(game, games, clock) {
        return None;
    }
    let is_earlier = |other: &&Summary| {
        let is_single = other.series.is_none() && !other.is_copy_of(game);
        is_single && other.won_at <= game.won_at && is_today(other, games, clock)
    };
    let first_table = |game: &Summary| LineUp::of(&first_seats(game), game.created, people);
    let mut tables = vec![LineUp::credited(game, people), first_table(game)];
    let mut wins: Option<Wins> = None;
    for other in games.counted().take(MOST_GAMES_IN_A_DAY).filter(is_earlier) {
        // A rematch seats those who sat there at the end, so a stand-in does not end the evening.
        let last = LineUp::of(&other.seats, other.created, people);
        let credited = LineUp::credited(other, people);
        if tables.iter().any(|table| table.is_same(&credited) || table.is_same(&last)) {
            wins.get_or_insert_default().add(other, people);
            tables.push(first_table(other));
        }
    }
    let mut wins = wins?;
    wins.add(game, people);
    Some(wins.at(game, people))
}

fn first_seats(game: &Summary) -> Seats {
    let first = |colour| game.times_in_seats.iter().find(|time| time.colour == colour);
    Seats(Colour::ALL.map(|colour| first(colour).map(|s| s.seat.clone()).unwrap_or_default()))
}
