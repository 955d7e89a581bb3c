//! What the first screen shows: the table, and the games and series to go on with.

use pyk_game::coach::Summary;
use pyk_game::{Game, GameId, Pegs, Seat, Seats, Timestamp};
use pyk_rules::{Colour, Position};

use super::Lobby;
use super::seating::lone_person;
use super::series::{champion, wins};
use crate::board::{Layout, Picture};
use crate::context::Context;
use crate::people::{Face, Sitter};

/// A series is forgotten by the first screen once this many other games have been played.
const GAMES_TO_FORGET_A_SERIES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WaysIn {
    /// The game played last, which comes before a new one.
    pub latest: Option<Bookmark>,
    pub others: Vec<Bookmark>,
    /// A series that waits between two games.
    pub series: Option<OpenSeries>,
}

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bookmark {
    pub id: GameId,
    /// With today's names.
    pub seats: Seats,
    pub sitters: Vec<Sitter>,
    pub pops: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenSeries {
    pub(super) last: GameId,
    pub score: Vec<(Sitter, u32)>,
}

impl WaysIn {
    /// Whether something comes before a new game.
    pub const fn has_unfinished(&self) -> bool {
        self.latest.is_some() || self.series.is_some()
    }

    pub(super) fn find(cx: &Context) -> Self {
        let recent = cx.shelf.recent();
        let is_played = |game: &Game| game.has_person_popped() || game.seats().people().is_empty();
        let mut others: Vec<Bookmark> = recent.iter().map(|game| bookmark(cx, game)).collect();
        let latest = recent.first().is_some_and(is_played).then(|| others.remove(0));
        let is_offered = |game: &Summary| {
            recent.iter().any(|other| is_played(other) && other.setup().series == game.series)
        };
        let mut games = cx.catalogue.counted().take(GAMES_TO_FORGET_A_SERIES);
        let last = games.find(|game| game.series.is_some() && game.winner().is_some());
        let series = last.filter(|last| !is_offered(last)).and_then(|last| open_series(cx, last));
        Self { latest, others, series }
    }
}

fn bookmark(cx: &Context, game: &Game) -> Bookmark {
    Bookmark {
        id: game.id(),
        seats: cx.people.named(game.seats(), game.created()),
        sitters: sitters(cx, game.seats(), game.created()),
        pops: game.pops(),
    }
}

/// The ladder has a screen of its own.
fn open_series(cx: &Context, last: &Summary) -> Option<OpenSeries> {
    let series = last.series.filter(|series| !series.is_ladder())?;
    let wins = wins(cx.catalogue.counted(), series);
    let sitters = sitters(cx, &last.credited, last.created).into_iter();
    let score = sitters.map(|sitter| (wins[sitter.colour.index()], sitter));
    champion(wins, series).is_none().then(|| OpenSeries {
        last: last.id,
        score: score.map(|(wins, sitter)| (sitter, wins)).collect(),
    })
}

fn sitters(cx: &Context, seats: &Seats, created: Timestamp) -> Vec<Sitter> {
    let sitter = |colour| cx.people.sitter(&seats[colour], colour, created);
    seats.colours().into_iter().map(sitter).collect()
}

impl Lobby {
    /// Who is to play `colour` in the next game.
    pub fn sitter(&self, cx: &Context, colour: Colour) -> Sitter {
        cx.people.sitter(&self.setup(cx).seats[colour], colour, cx.now())
    }

    /// Whether `colour` is the table's only person, and has given no name.
    pub fn is_you(&self, cx: &Context, colour: Colour) -> bool {
        let setup = &cx.settings.setup;
        lone_person(&setup.seats, setup.rules).is_some()
            && matches!(self.sitter(cx, colour).face, Face::Guest(_))
    }

    /// The board as the game would begin, even with too few players. It is not turned to face
    /// anyone, so that no seat moves away from under a finger.
    pub fn picture(&self, cx: &Context) -> Picture {
        let setup = &cx.settings.setup;
        let full = Position::start(&Colour::ALL, Colour::Red, setup.rules);
        let pegs = full.map(|position| Pegs::of(&position)).unwrap_or_default();
        let mut picture = Picture::of(Layout::default(), &pegs);
        for colour in Colour::ALL.into_iter().filter(|&colour| setup.seats[colour] == Seat::Empty) {
            picture.remove(colour);
        }
        picture
    }
}
