//! One more game.

use pyk_bot::Level;
use pyk_game::coach::Summary;
use pyk_game::{DiceSource, Game, GameId, Seat, Seats, Series, Setup};
use pyk_rules::Rule;

use super::seating::{present, without_stand_ins};
use super::series::{champion, others, wins};
use crate::coach::next_opponent;
use crate::context::Context;
use crate::news::News;
use crate::route::Screen;

/// What follows a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Rematch,
    /// The series is not decided.
    GameOfSeries,
    NewSeries,
    /// A rung of the ladder is won, and this is the bot on the next.
    Opponent(Level),
}

impl Next {
    pub(super) fn after(cx: &Context, game: &Summary) -> Self {
        let Some(series) = game.series else { return Self::Rematch };
        match champion(wins(others(cx, game).chain([game]), series), series) {
            None => Self::GameOfSeries,
            Some(colour) if series.is_ladder() && game.credited[colour].is_person() => {
                next_rung(game).map_or(Self::NewSeries, Self::Opponent)
            }
            Some(_) => Self::NewSeries,
        }
    }
}

fn next_rung(game: &Summary) -> Option<Level> {
    let is_beaten = |level: &Level| game.credited.0.contains(&Seat::Bot(*level));
    next_opponent(Level::ALL.iter().copied().find(is_beaten)?)
}

/// Begins the game that follows `game`, or goes to it if it has begun already.
pub fn after(cx: &mut Context, game: &Game) {
    let summary = Summary::of(game);
    let (mut setup, next) = (game.setup().clone(), Next::after(cx, &summary));
    let is_under_way = |other: &&Summary| other.series == setup.series && other.winner().is_none();
    let begun = others(cx, &summary).find(is_under_way).map(|other| other.id);
    if let (Next::GameOfSeries, Some(id)) = (next, begun) {
        return cx.go(Screen::Game(id));
    }

    // Whoever has left stays away, unless that leaves nobody to ask for another game.
    if setup.seats.people().is_empty() {
        setup.seats = game.credited();
    }
    let today = |seats: &Seats| present(cx, &cx.people.named(seats, game.created()));
    setup.seats = today(&setup.seats);
    if !setup.rules.has(Rule::Teams) {
        setup.seats = without_stand_ins(setup.seats, &today(game.first_seats()));
    }
    (setup.pace, setup.auto_move) = cx.settings.options_for(game);
    if let Next::Opponent(level) = next {
        let bots = setup.seats.0.iter_mut().filter(|seat| matches!(seat, Seat::Bot(_)));
        bots.for_each(|bot| *bot = Seat::Bot(level));
    }
    if setup.dice == DiceSource::Set {
        setup.dice = DiceSource::Random;
    }
    if next != Next::GameOfSeries {
        let anew =
            |old: Series| Series::new(cx.world.dice.game_id(), old.wins_needed(), old.is_ladder());
        setup.series = setup.series.map(anew);
    }
    begin(cx, setup, cx.people.is_for_children(game.id()));
}

pub fn begin(cx: &mut Context, setup: Setup, is_for_children: bool) {
    if let Some(game) = cx.start(setup).filter(|_| is_for_children) {
        mark_for_children(cx, game, true);
    }
}

pub fn mark_for_children(cx: &mut Context, game: GameId, is_marked: bool) {
    // A store that refuses this has refused the game too, and that is being said.
    let _ = cx.people.mark_for_children(game, is_marked, &cx.world.store);
    cx.spread(News::SettingsChanged);
}
