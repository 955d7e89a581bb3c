//! An opened invitation: the table, and one tap to sit down at it.

use pyk_game::Seat;
use pyk_invite::{Order, Standing, TableId};
use pyk_rules::{Colour, Rules};

use crate::components::gathering::{Gathering, Problem, Status};
use crate::data::people::People;
use crate::data::tables::Tables;
use crate::data::{Change, Data};
use crate::effect::Focus;
use crate::feature::{Event, Feature};
use crate::response::{Navigation, Response};
use crate::route::Screen;

pub struct Join {
    table: TableId,
    can_join: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Join,
    /// Asks for the seats of the device that has this colour.
    TakeOver(Colour),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub gathering: Gathering,
    /// Who invites, and to what, while a seat can be had.
    pub invitation: Option<(Colour, Rules)>,
    /// Who would sit down.
    pub guest: Seat,
}

impl Join {
    pub const fn new(table: TableId) -> Self {
        Self { table, can_join: false }
    }
}

impl Feature for Join {
    type Input = Input;
    type View = View;
    type Needs<'a> = (&'a mut Tables, &'a People);

    fn needs(data: &mut Data) -> Self::Needs<'_> {
        (&mut data.tables, &data.people)
    }

    fn update(&mut self, event: Event<Input>, (tables, people): Self::Needs<'_>) -> Response {
        let Some(table) = tables.get_mut(self.table) else { return Response::default() };
        match event {
            Event::Input(Input::Join) => table.order(Order::Join(people.owner().person())),
            Event::Input(Input::TakeOver(colour)) => table.order(Order::TakeOver(colour)),
            Event::Opened | Event::Changed(Change::Table) => {
                if let Some(game) = table.game_id() {
                    return Navigation::Replace(Screen::Game(game)).into();
                }
                let can_join = table.view().standing == Standing::Watching;
                if std::mem::replace(&mut self.can_join, can_join) != can_join {
                    return Focus::Home.into();
                }
            }
            Event::Reply(..) | Event::Changed(_) | Event::Covered(_) | Event::Closed => {}
        }
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        let table = data.tables.get(self.table);
        let open = table.filter(|_| self.can_join);
        let gone = || Gathering { status: Status::Problem(Problem::Ended), ..Gathering::default() };
        View {
            gathering: table.map_or_else(gone, |table| Gathering::of(table, data)),
            invitation: open.and_then(|table| Some((table.view().inviter?, table.game()?.rules()))),
            guest: data.people.owner().seat(),
        }
    }
}
