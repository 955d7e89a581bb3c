//! The lists of My games.

use std::hash::{Hash, Hasher};

use pyk_game::coach::Summary;
use pyk_game::{GameId, RecordError, Seats, Timestamp};
use pyk_rules::{Colour, Rules};

use crate::context::Context;
use crate::people::Face;
use crate::route::Screen;

/// How many rows a list has at first, and gains by "Show more".
const PAGE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Unreadable,
    InProgress,
    Finished,
    Bin,
    People,
    Rivalries,
    Dice,
}

/// How often each list has been lengthened. This outlives the screens, for the sake of Back.
#[derive(Debug, Default)]
pub struct Lengths([usize; List::Dice as usize + 1]);

/// The part of a list that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Page<T> {
    pub rows: Vec<T>,
    pub has_more: bool,
}

impl<T> Default for Page<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), has_more: false }
    }
}

impl Lengths {
    pub fn lengthen(&mut self, list: List) {
        self.0[list as usize] += 1;
    }

    pub fn page<T>(&self, list: List, mut all: impl Iterator<Item = T>) -> Page<T> {
        let rows = all.by_ref().take(PAGE * (1 + self.0[list as usize])).collect();
        Page { rows, has_more: all.next().is_some() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lists {
    pub unreadable: Page<UnreadableSave>,
    pub in_progress: Page<GameRow>,
    pub finished: Page<GameRow>,
}

impl Lists {
    pub(super) fn of(cx: &Context, lengths: &Lengths) -> Self {
        let games = |list, are_over| {
            let games = cx.catalogue.all().filter(|game| game.is_over() == are_over);
            lengths.page(list, games.map(|game| GameRow::of(cx, game)))
        };
        let unreadable = cx.catalogue.unreadable().iter();
        let unreadable = unreadable.map(|(&id, error)| UnreadableSave { id, error: error.clone() });
        Self {
            unreadable: lengths.page(List::Unreadable, unreadable),
            in_progress: games(List::InProgress, false),
            finished: games(List::Finished, true),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.unreadable.rows.len() + self.in_progress.rows.len() + self.finished.rows.len() == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadableSave {
    pub id: GameId,
    pub error: RecordError,
}

impl Hash for UnreadableSave {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameRow {
    pub id: GameId,
    pub updated: Timestamp,
    /// Who gets each colour's result, by today's names.
    pub seats: Seats,
    pub rules: Rules,
    /// In the order of their places once someone is home.
    pub players: Vec<Seated>,
    pub winner: Option<Colour>,
    pub is_over: bool,
    pub pops: usize,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seated {
    pub colour: Colour,
    pub face: Face,
    /// Once it is certain.
    pub place: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Practice,
    /// Another copy of the game counts in its place.
    Copy,
    SeatChanged,
    Hints,
    Undo,
}

impl GameRow {
    pub(super) fn of(cx: &Context, game: &Summary) -> Self {
        let seats = cx.people.named(&game.credited, game.created);
        let seated = |colour| {
            let is_certain = game.is_over() || game.placed.contains(&colour);
            let place = game.standing(colour).filter(|_| is_certain).map(|standing| standing.place);
            let face = cx.people.sitter(&game.credited[colour], colour, game.created).face;
            Seated { colour, face, place }
        };
        let mut players: Vec<Seated> = seats.colours().into_iter().map(seated).collect();
        players.sort_by_key(|player| player.place.unwrap_or(usize::MAX));
        let marks = [
            (Mark::Practice, game.practice),
            (Mark::Copy, cx.catalogue.is_spare(game.id)),
            (Mark::SeatChanged, game.stints.len() > players.len()),
            (Mark::Hints, game.used_hints),
            (Mark::Undo, game.used_undo),
        ];
        Self {
            id: game.id,
            updated: game.updated,
            seats,
            rules: game.position.rules(),
            players,
            winner: game.winner(),
            is_over: game.is_over(),
            pops: game.pops,
            marks: marks
                .into_iter()
                .filter_map(|(mark, applies)| applies.then_some(mark))
                .collect(),
        }
    }

    /// Where a tap on the row leads.
    pub const fn screen(&self) -> Screen {
        if self.is_over { Screen::Review(self.id) } else { Screen::Game(self.id) }
    }
}
