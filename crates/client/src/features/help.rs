//! How to play, and the board in words.

mod lessons;

use std::convert::Infallible;

use pyk_game::{Game, Seats, Setup};
use pyk_rules::{Colour, Die, Position};

pub use self::lessons::{Fact, Lesson, Syllabus, Topic};
use crate::data::Data;
use crate::feature::{Event, Feature};
use crate::response::Response;

pub struct Help;

/// There is nothing to do but read.
#[derive(Clone, Debug)]
pub struct Input(pub Infallible);

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// For what is on the screen, or else for the game that Play would start.
    pub syllabus: Syllabus,
    pub situation: Option<Situation>,
}

/// How the game on the screen stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub seats: Seats,
    pub position: Position,
    pub awaited: Option<Colour>,
    pub die: Option<Die>,
}

impl Feature for Help {
    type Input = Input;
    type View = View;
    type Needs<'a> = ();

    fn needs(_: &mut Data) {}

    fn update(&mut self, _: Event<Input>, (): ()) -> Response {
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        let (game, next) = (data.games.current(), &data.settings.next_game);
        let of_next_game = || {
            let (seats, rules, dice) = (next.seats.clone(), next.rules, next.dice);
            Syllabus::of_setup(&Setup { seats, rules, dice, series: None })
        };
        let on_show = game.map(Syllabus::of_game).or(data.rules_on_show.map(Syllabus::of_rules));
        let situation = |game: &Game| Situation {
            seats: data.people.seats_today(game.seats(), game.created()),
            position: *game.position(),
            awaited: game.phase().awaited(),
            die: game.pending(),
        };
        View { syllabus: on_show.unwrap_or_else(of_next_game), situation: game.map(situation) }
    }
}
