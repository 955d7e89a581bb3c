//! An opened invitation: the table, and one tap to sit down at it.

use pyk_game::Seat;
use pyk_invite::{Order, Standing, TableId};
use pyk_rules::{Colour, Rules};

use crate::components::gathering::{Gathering, Problem, Status};
use crate::data::people::People;
use crate::data::tables::{Table, Tables};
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
    pub is_for_children: bool,
    /// Who would sit down, as they would be known at that table.
    pub guest: Seat,
    /// Before the game has begun, nobody comes back on a new device.
    pub can_take_over: bool,
}

impl Join {
    pub const fn new(table: TableId) -> Self {
        Self { table, can_join: false }
    }
}

impl Feature for Join {
    type Input = Input;
    type View = View;
    type Needs<'a> = (&'a mut Tables, &'a mut People);

    fn needs(data: &mut Data) -> Self::Needs<'_> {
        (&mut data.tables, &mut data.people)
    }

    fn update(&mut self, event: Event<Input>, (tables, people): Self::Needs<'_>) -> Response {
        let Some(table) = tables.get_mut(self.table) else { return Response::default() };
        match event {
            Event::Input(Input::Join) => table.join(people),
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
        let gathering = table.map_or_else(gone, |table| Gathering::of(table, data));
        View {
            guest: table.map_or_else(
                || data.people.owner().seat(),
                |table| Seat::Person(table.guest(&data.people)),
            ),
            is_for_children: table.is_some_and(Table::is_for_children),
            gathering,
            can_take_over: open.is_some_and(|table| !table.view().is_gathering),
            invitation: open.and_then(|table| Some((table.view().inviter?, table.game()?.rules()))),
        }
    }
}
