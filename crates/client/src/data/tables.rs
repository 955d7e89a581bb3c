//! The tables at which this device plays with others, one key each. The protocol runs in a worker:
//! this part tells it what to connect to, and stores what it reports.

mod guest;
mod reports;
mod sessions;
mod stored;

use std::rc::Rc;

use pyk_game::{Game, GameId, Person, PersonId, Seat};
use pyk_invite::{
    Channel, Invitation, News, Order, Place, RelayAddress, RelayState, Request, Sitter, Standing,
    TableId, View, next_person,
};
use pyk_rules::Colour;

use self::sessions::Session;
use self::stored::StoredTable;
use super::change::{Change, Changes};
use super::games::Lock;
use super::store::Store;
use crate::notice::TableNotice;
use crate::route::Screen;
use crate::world::{Clock, Dice};

pub struct Tables {
    all: Vec<Table>,
    /// The people who have sat at other devices, the latest last.
    strangers: Vec<PersonId>,
    /// The trial of the relays in Settings.
    check: Option<(Channel, Vec<(RelayAddress, RelayState)>)>,
    /// Which tab speaks for the table whose invitation is on the screen.
    visit_lock: Option<(GameId, Option<Lock>)>,
    /// Whether the worker has died or could not be had, and has not been tried again.
    is_cut_off: bool,
    tidings: Tidings,
    outbox: Vec<Request>,
    channels: u32,
    store: Rc<Store>,
    clock: Rc<dyn Clock>,
    dice: Rc<dyn Dice>,
    changes: Changes,
}

#[derive(Default)]
pub struct Table {
    /// There is none until the worker has laid it.
    id: Option<TableId>,
    stored: StoredTable,
    /// The colours to offer, until the worker has laid it.
    offered: Option<Vec<Colour>>,
    session: Option<Session>,
    view: View,
    /// As the worker has it. While this tab only peeks, that may be ahead of the stored game.
    game: Option<Game>,
    /// They wait until this tab speaks for the table.
    orders: Vec<Order>,
    /// Who sits down at this device as soon as their colour is open.
    newcomer: Option<(Colour, Person)>,
    is_in_bin: bool,
}

/// What goes with one [`Change::Table`].
#[derive(Default)]
pub struct Tidings {
    pub news: Vec<News>,
    /// How a table has ended.
    pub closed: Option<Standing>,
    /// A table has gone on from the one game to the other.
    pub moved: Option<(GameId, GameId)>,
}

impl Table {
    pub const fn view(&self) -> &View {
        &self.view
    }

    pub const fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Its game on this device. A visitor has none before joining or watching.
    pub const fn game_id(&self) -> Option<GameId> {
        self.stored.game
    }

    /// This device's first colour, which is known before the worker has answered.
    pub const fn own_colour(&self) -> Option<Colour> {
        self.stored.colour
    }

    pub fn order(&mut self, order: Order) {
        self.orders.push(order);
    }

    /// Asks for a bot at `colour`, or for someone at this device.
    pub fn seat(&mut self, colour: Colour, seat: Seat) -> Result<(), TableNotice> {
        let order = match (&self.view.places[colour.index()], seat) {
            (Place::There(_), _) | (_, Seat::Empty) => return Err(TableNotice::SeatElsewhere),
            (_, Seat::Bot(level)) => Order::Seat(colour, Sitter::Bot(level)),
            (Place::Here(_), Seat::Person(_)) => Order::Seat(colour, Sitter::Owner),
            (Place::Open, Seat::Person(person)) => Order::Join(person),
            (Place::Nobody, Seat::Person(person)) => {
                self.newcomer = Some((colour, person));
                Order::Seat(colour, Sitter::Guest)
            }
        };
        self.order(order);
        Ok(())
    }

    /// Whether the others wait for this device: for a move, an answer, or to let a guest in.
    pub fn awaits_us(&self) -> bool {
        let view = &self.view;
        let is_here = |colour| view.is_here(colour);
        let has_turn = !view.is_gathering && self.game().and_then(next_person).is_some_and(is_here);
        let has_guest = view.has_open_seat() && !view.watchers.is_empty();
        let is_asked = view.take_over.is_some() || view.undo_to_answer().is_some();
        view.standing == Standing::Seated && !self.is_in_bin && (has_turn || has_guest || is_asked)
    }
}

impl Tables {
    pub(super) fn load(
        store: Rc<Store>,
        clock: Rc<dyn Clock>,
        dice: Rc<dyn Dice>,
        changes: Changes,
    ) -> Self {
        let mut tables = Self {
            all: Vec::new(),
            strangers: Vec::new(),
            check: None,
            visit_lock: None,
            is_cut_off: false,
            tidings: Tidings::default(),
            outbox: Vec::new(),
            channels: 0,
            store,
            clock,
            dice,
            changes,
        };
        tables.reload();
        tables
    }

    /// The table at which this game is played, if it is played across devices.
    pub fn of(&self, game: GameId) -> Option<&Table> {
        self.all.iter().find(|table| table.stored.game == Some(game))
    }

    pub fn of_mut(&mut self, game: GameId) -> Option<&mut Table> {
        self.all.iter_mut().find(|table| table.stored.game == Some(game))
    }

    pub fn get(&self, id: TableId) -> Option<&Table> {
        self.all.iter().find(|table| table.id == Some(id))
    }

    pub fn get_mut(&mut self, id: TableId) -> Option<&mut Table> {
        self.all.iter_mut().find(|table| table.id == Some(id))
    }

    /// Hands `order` to the table of `game`, and tells whether it has one.
    pub fn order(&mut self, game: GameId, order: Order) -> bool {
        self.of_mut(game).map(|table| table.order(order)).is_some()
    }

    pub fn awaiting_us(&self) -> impl Iterator<Item = &Table> {
        self.all.iter().filter(|table| table.awaits_us())
    }

    pub const fn tidings(&self) -> &Tidings {
        &self.tidings
    }

    pub(crate) fn forget_tidings(&mut self) {
        self.tidings = Tidings::default();
    }

    /// Whether this is someone from another device, who must not become a person of this one.
    pub fn is_stranger(&self, seat: &Seat) -> bool {
        seat.person().and_then(|person| person.id).is_some_and(|id| self.strangers.contains(&id))
    }

    /// Lays a table for a stored game, and offers `colour` to another device.
    pub fn lay(&mut self, game: GameId, colour: Colour) {
        let stored = StoredTable { game: Some(game), ..StoredTable::default() };
        self.all.push(Table { stored, offered: Some(vec![colour]), ..Table::default() });
        self.try_again();
        self.changes.note(Change::Table);
    }

    /// Remembers an invitation, and gives the screen that it leads to.
    pub fn visit(&mut self, invitation: &Invitation) -> Screen {
        let id = invitation.table();
        let index = self.place_of(id);
        if self.all[index].stored.link != invitation.fragment() {
            self.stop(index);
            self.all[index].stored.link = invitation.fragment();
            self.keep(index);
        }
        self.try_again();
        self.all[index].stored.game.map_or(Screen::Join(id), Screen::Game)
    }

    /// Leaves the table without a word. The game stays, and goes on on this device alone.
    pub fn leave(&mut self, game: GameId) {
        if let Some(index) = self.all.iter().position(|table| table.stored.game == Some(game)) {
            self.forget(index);
        }
    }

    fn place_of(&mut self, id: TableId) -> usize {
        self.all.iter().position(|table| table.id == Some(id)).unwrap_or_else(|| {
            self.all.push(Table { id: Some(id), ..Table::default() });
            self.all.len() - 1
        })
    }
}
