//! Scores, counted from the games on the shelf.

use pyk_game::coach::Summary;
use pyk_game::{Seats, Series, Timestamp};
use pyk_rules::Colour;

use crate::context::Context;
use crate::people::{Identity, People};

/// A pause of this length ends an evening that has gone past midnight.
const LONGEST_PAUSE_MS: u64 = 3 * 60 * 60 * 1000;
/// More than anyone plays. It bounds the work after an import.
const MOST_GAMES_IN_AN_EVENING: usize = 200;

/// The games that count, without `game` or a copy that counts in its place.
pub fn others<'a>(cx: &'a Context, game: &'a Summary) -> impl Iterator<Item = &'a Summary> {
    let is_spare = cx.catalogue.is_spare(game.id);
    let is_other = move |other: &&Summary| {
        if is_spare { other.origin != game.origin } else { other.id != game.id }
    };
    cx.catalogue.counted().filter(is_other)
}

/// The wins of red, blue, yellow and green in `series`. A stand-in wins for the seat.
pub fn wins<'a>(games: impl Iterator<Item = &'a Summary>, series: Series) -> [u32; 4] {
    let mut wins = [0; 4];
    for game in games.filter(|game| game.series == Some(series)) {
        for colour in Colour::ALL {
            wins[colour.index()] += u32::from(game.has_won(colour));
        }
    }
    wins
}

/// The colour that has taken `series`.
pub fn champion(wins: [u32; 4], series: Series) -> Option<Colour> {
    let needed = u32::from(series.wins_needed());
    Colour::ALL.into_iter().find(|colour| needed > 0 && wins[colour.index()] >= needed)
}

/// The wins of each colour's player in `game` and in that evening's `earlier` games at the same
/// table. Nothing if there were none, or if the evening is over.
pub fn evening<'a>(
    cx: &Context,
    game: &'a Summary,
    earlier: impl Iterator<Item = &'a Summary>,
) -> Option<[u32; 4]> {
    if !follows_closely(cx, game, cx.now()) {
        return None;
    }
    let line_up = |game: &Summary, seats: &Seats| LineUp::of(&cx.people, game, seats);
    let players = line_up(game, &game.credited);
    let mut tables = vec![players.clone(), line_up(game, &first_seats(game))];
    let mut wins = Colour::ALL.map(|colour| u32::from(game.has_won(colour)));
    let (mut began, mut is_first) = (game.created, true);

    let finished = earlier.filter(|other| other.series.is_none() && other.winner().is_some());
    for other in finished.take(MOST_GAMES_IN_AN_EVENING) {
        if !follows_closely(cx, other, began) {
            break;
        }
        // A rematch seats those who sat there at the end, so a stand-in does not end the evening.
        let (credited, last) = (line_up(other, &other.credited), line_up(other, &other.seats));
        if tables.iter().any(|table| table.is_same(&credited) || table.is_same(&last)) {
            for (wins, player) in wins.iter_mut().zip(players.0) {
                let is_theirs = |colour: Colour| credited.0[colour.index()] == player;
                *wins +=
                    u32::from(Colour::ALL.into_iter().any(|c| other.has_won(c) && is_theirs(c)));
            }
            tables.push(line_up(other, &first_seats(other)));
            (began, is_first) = (began.min(other.created), false);
        }
    }
    (!is_first).then_some(wins)
}

/// Whether `moment` is in the same evening as the end of `game`.
fn follows_closely(cx: &Context, game: &Summary, moment: Timestamp) -> bool {
    let (clock, pause) = (&cx.world.clock, moment.millis().saturating_sub(game.updated.millis()));
    pause <= LONGEST_PAUSE_MS || clock.day(game.updated) == clock.day(moment)
}

/// Bots of one level are told apart by their colours.
type Player = (Identity, Option<Colour>);

#[derive(Clone)]
struct LineUp([Option<Player>; 4]);

impl LineUp {
    fn of(people: &People, game: &Summary, seats: &Seats) -> Self {
        Self(Colour::ALL.map(|colour| {
            let identity = people.identity(&seats[colour], colour, game.created)?;
            Some((identity, matches!(identity, Identity::Bot(_)).then_some(colour)))
        }))
    }

    /// People may have changed colours.
    fn is_same(&self, other: &Self) -> bool {
        let has_all = |one: &Self, of: &Self| of.0.iter().all(|player| one.0.contains(player));
        has_all(self, other) && has_all(other, self)
    }
}

fn first_seats(game: &Summary) -> Seats {
    let first = |colour| game.stints.iter().find(|stint| stint.colour == colour);
    Seats(Colour::ALL.map(|colour| first(colour).map(|s| s.seat.clone()).unwrap_or_default()))
}
