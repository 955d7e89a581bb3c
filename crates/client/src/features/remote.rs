//! Beside a game that is played across devices: how the table stands, its questions, and reactions.

use pyk_game::Game;
use pyk_invite::{News, Order, Reaction, Sitter, Standing, Visitor};
use pyk_rules::Colour;

use crate::components::gathering::Gathering;
use crate::data::games::Games;
use crate::data::people::People;
use crate::data::settings::{Settings, Switch};
use crate::data::tables::Tables;
use crate::data::{Change, Data};
use crate::effect::{Focus, Ticket};
use crate::feature::{Event, Feature};
use crate::response::{Navigation, Response};
use crate::route::Screen;

const REACTION_MILLIS: u32 = 3_000;

#[derive(Default)]
pub struct Remote {
    reaction: Option<(Colour, Reaction, Ticket)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Join,
    AnswerUndo(bool),
    AnswerTakeOver(Visitor, bool),
    StandIn,
    TakeSeatBack(Colour),
    React(Reaction),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// There is none if the game is on this device alone.
    pub gathering: Option<Gathering>,
    pub can_react: bool,
    pub reaction: Option<(Colour, Reaction)>,
}

pub struct Needs<'a> {
    games: &'a Games,
    tables: &'a mut Tables,
    people: &'a mut People,
    settings: &'a Settings,
}

impl Feature for Remote {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, tables, people, settings, .. } = data;
        Needs { games, tables, people, settings }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        let mut response = Response::default();
        let game = needs.games.current().map(Game::id);
        match event {
            Event::Input(input) => return self.take(input, needs),
            Event::Changed(Change::Table) => {
                let tidings = needs.tables.tidings();
                for news in tidings.news.iter().filter(|_| needs.settings.is_on(Switch::Reactions))
                {
                    if let News::Reaction(colour, reaction) = *news {
                        response.add(self.show(colour, reaction));
                    }
                }
                let next = tidings.moved.filter(|&(before, _)| Some(before) == game);
                response.add(next.map(|(_, next)| Navigation::Replace(Screen::Game(next))));
            }
            Event::Reply(ticket, _) => drop(self.reaction.take_if(|shown| shown.2 == ticket)),
            Event::Opened | Event::Changed(_) | Event::Covered(_) | Event::Closed => {}
        }
        response
    }

    fn view(&self, data: &Data) -> View {
        let table = data.games.current().and_then(|game| data.tables.of(game.id()));
        let is_seated = table.is_some_and(|table| table.view().standing == Standing::Seated);
        View {
            gathering: table.map(|table| Gathering::of(table, data)),
            can_react: is_seated && data.settings.is_on(Switch::Reactions),
            reaction: self.reaction.map(|(colour, reaction, _)| (colour, reaction)),
        }
    }
}

impl Remote {
    fn take(&mut self, input: Input, needs: Needs) -> Response {
        let table = needs.games.current().and_then(|game| needs.tables.of_mut(game.id()));
        let Some(table) = table else { return Response::default() };
        table.order(match input {
            Input::Join => {
                table.join(needs.people);
                return Focus::Home.into();
            }
            Input::AnswerUndo(agrees) => Order::AnswerUndo(agrees),
            Input::AnswerTakeOver(visitor, agrees) => Order::AnswerTakeOver(visitor, agrees),
            Input::StandIn => Order::StandIn,
            Input::TakeSeatBack(colour) => Order::Seat(colour, Sitter::Owner),
            Input::React(reaction) => Order::React(reaction),
        });
        match (input, table.own_colour()) {
            (Input::React(reaction), Some(colour)) => self.show(colour, reaction),
            // The button is about to vanish.
            _ => Focus::Home.into(),
        }
    }

    fn show(&mut self, colour: Colour, reaction: Reaction) -> Response {
        let mut response = Response::default();
        self.reaction = Some((colour, reaction, response.wake_after(REACTION_MILLIS)));
        response
    }
}
