//! A stored game, as a list shows it.

use pyk_game::coach::Summary;
use pyk_game::{GameId, Seats, Timestamp};
use pyk_rules::{Colour, Rules};

use super::face::Face;
use crate::data::Data;
use crate::route::Screen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    pub id: GameId,
    pub updated: Timestamp,
    /// Who gets each colour's result, by today's names.
    pub seats: Seats,
    pub rules: Rules,
    /// In the order of their places, as far as those are certain.
    pub players: Vec<RowPlayer>,
    pub winner: Option<Colour>,
    pub is_over: bool,
    pub pops: usize,
    pub labels: Vec<RowLabel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowPlayer {
    pub colour: Colour,
    pub face: Face,
    /// Once it is certain.
    pub place: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowLabel {
    Practice,
    /// Another copy of the game counts in its place.
    Copy,
    SeatChanged,
    Hints,
    Undo,
}

impl GameRow {
    pub fn of(game: &Summary, data: &Data) -> Self {
        let seats = data.people.seats_today(&game.credited, game.created);
        let mut players: Vec<RowPlayer> = Vec::new();
        for colour in seats.colours() {
            let is_certain = game.is_over() || game.placed.contains(&colour);
            let place = game.standing(colour).filter(|_| is_certain).map(|standing| standing.place);
            let rank = |place: Option<usize>| place.unwrap_or(usize::MAX);
            let ahead = players.partition_point(|other| rank(other.place) <= rank(place));
            let face = Face::at(&seats, colour);
            players.insert(ahead, RowPlayer { colour, face, place });
        }
        let labels = [
            game.practice.then_some(RowLabel::Practice),
            data.games.catalogue().is_spare(game.id).then_some(RowLabel::Copy),
            (game.times_in_seats.len() > players.len()).then_some(RowLabel::SeatChanged),
            game.used_hints.then_some(RowLabel::Hints),
            game.used_undo.then_some(RowLabel::Undo),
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
            labels: labels.into_iter().flatten().collect(),
        }
    }

    /// Where a tap on the row leads.
    pub const fn screen(&self) -> Screen {
        if self.is_over { Screen::Review(self.id) } else { Screen::Game(self.id) }
    }
}
