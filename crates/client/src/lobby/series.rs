//! Scores, counted from the games on the shelf.

use pyk_game::coach::Summary;
use pyk_game::{Seats, Series};
use pyk_rules::Colour;

use crate::context::Context;
use crate::people::{Identity, People};

/// A pause of this length ends an evening that has gone past midnight.
const LONGEST_PAUSE_MS: u64 = 3 * 60 * 60 * 1000;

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
/// table, or nothing if there were none.
pub fn evening<'a>(
    cx: &Context,
    game: &'a Summary,
    earlier: impl Iterator<Item = &'a Summary>,
) -> Option<[u32; 4]> {
    let line_up = |game: &Summary, seats: &Seats| LineUp::of(&cx.people, game, seats);
    let players = line_up(game, &game.credited);
    let mut tables = vec![players.clone(), line_up(game, &first_seats(game))];
    let (mut evening, mut began) = (vec![game], game.created);

    let day = cx.world.clock.day(game.created);
    for other in earlier.filter(|other| other.series.is_none() && other.winner().is_some()) {
        let pause = began.millis().saturating_sub(other.updated.millis());
        if pause > LONGEST_PAUSE_MS && cx.world.clock.day(other.updated) < day {
            break;
        }
        // A rematch seats those who sat there at the end, so a stand-in does not end the evening.
        let theirs = [line_up(other, &other.credited), line_up(other, &other.seats)];
        if theirs.iter().any(|one| tables.iter().any(|table| table.is_same(one))) {
            tables.push(line_up(other, &first_seats(other)));
            evening.push(other);
            began = began.min(other.created);
        }
    }

    let has_won = |game: &Summary, player: Option<Player>| {
        let credited = line_up(game, &game.credited).0;
        Colour::ALL.into_iter().any(|c| game.has_won(c) && credited[c.index()] == player)
    };
    let wins = |player| evening.iter().filter(|game| has_won(game, player)).count() as u32;
    (evening.len() > 1).then(|| players.0.map(wins))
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
