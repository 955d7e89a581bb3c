//! The end of a game: the podium, playing on for places, and one more game.

mod outcome;

use std::sync::Arc;

use pyk_game::{Command, Game};
use pyk_invite::Order;

pub use self::outcome::{CountedOver, Headline, Outcome, Step};
use crate::data::rematch::Starter;
use crate::data::{Change, Data};
use crate::effect::{Claim, Effect};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::Response;
use crate::route::Screen;

#[derive(Default)]
pub struct Results {
    outcome: Option<Arc<Outcome>>,
    /// Play goes on as soon as another tab has handed the game over.
    waits_to_play_on: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    PlayOn,
    /// Begins the game that follows.
    Rematch,
    /// Begins the second game of a series, with this one as its first.
    BestOfThree,
}

impl Feature for Results {
    type Input = Input;
    /// There is none until the game is over.
    type View = Option<Arc<Outcome>>;
    type Needs<'a> = Starter<'a>;

    fn needs(data: &mut Data) -> Starter<'_> {
        Starter::new(data)
    }

    fn update(&mut self, event: Event<Input>, mut needs: Starter) -> Response {
        match event {
            Event::Input(Input::PlayOn) => return self.play_on(needs),
            Event::Changed(Change::Lock)
                if self.waits_to_play_on && needs.games.is_played_here() =>
            {
                return self.play_on(needs);
            }
            Event::Input(input @ (Input::Rematch | Input::BestOfThree)) => {
                let game = needs.games.current().filter(|game| game.is_over()).cloned();
                let follow = |game| match input {
                    Input::BestOfThree => needs.follow_in_series(&game),
                    Input::Rematch | Input::PlayOn => needs.follow(&game),
                };
                return match game.map(follow) {
                    Some(Ok(id)) => Screen::Game(id).into(),
                    Some(Err(error)) => Notice::CannotStart(error).into(),
                    None => Response::default(),
                };
            }
            Event::Opened
            | Event::Changed(
                Change::CurrentGame | Change::Catalogue | Change::People | Change::Day,
            ) => {
                let outcome = |game: &Game| {
                    let table = needs.tables.of(game.id());
                    let is_watched = table.is_some_and(|table| table.own_colour().is_none());
                    Outcome::of(
                        game,
                        needs.games.catalogue(),
                        needs.people,
                        needs.clock,
                        is_watched,
                    )
                };
                self.outcome = needs.games.current().and_then(outcome).map(Arc::new);
            }
            Event::Reply(..) | Event::Changed(_) | Event::Covered(_) | Event::Closed => {}
        }
        Response::default()
    }

    fn view(&self, _: &Data) -> Self::View {
        self.outcome.clone()
    }
}

impl Results {
    fn play_on(&mut self, needs: Starter) -> Response {
        if needs.games.current().is_some_and(|game| needs.tables.order(game.id(), Order::PlayOn)) {
            return Response::default();
        }
        let outcome = needs.games.edit_current(|game| game.apply(Command::PlayOn).map(drop));
        self.waits_to_play_on = outcome.is_none();
        let watched = needs.games.current().map(Game::id).filter(|_| self.waits_to_play_on);
        watched.map(|id| Effect::Claim(id, Claim::Steal)).into()
    }
}
