//! Play across devices, on whatever screen: inviting, the tables' news, and whose turn it is.

use pyk_game::{DiceSource, Game, GameId, Person, Seat, Seats, Series};
use pyk_invite::{News, Order, Place, Refusal, Sitter, Standing, expected_guest};
use pyk_rules::Colour;

use crate::data::rematch::Starter;
use crate::data::tables::Tidings;
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::notice::{Notice, TableNotice};
use crate::response::{Navigation, Response};
use crate::route::{Screen, Sheet};

#[derive(Default)]
pub struct AllTables {
    /// The invitation opens once its game is on the screen.
    opens_invitation: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Begins the next game, with one seat for a guest.
    Invite,
    /// Offers this seat of the game on the screen, or else of the next.
    Offer(Colour),
    /// Starts the worker anew.
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The games in which the others wait for this device, with today's names.
    pub turns: Vec<(GameId, Seats)>,
    pub can_offer: [bool; 4],
}

impl Feature for AllTables {
    type Input = Input;
    type View = View;
    /// A new game takes a little of everything.
    type Needs<'a> = &'a mut Data;

    fn needs(data: &mut Data) -> &mut Data {
        data
    }

    fn update(&mut self, event: Event<Input>, data: &mut Data) -> Response {
        match event {
            Event::Input(Input::Invite) => self.begin(None, data),
            Event::Input(Input::Offer(colour)) => match data.games.current().map(Game::id) {
                Some(game) => offer(game, colour, data),
                None => self.begin(Some(colour), data),
            },
            Event::Input(Input::Retry) => {
                data.tables.try_again();
                Response::default()
            }
            Event::Changed(Change::Table) => {
                let opens = std::mem::take(&mut self.opens_invitation);
                Response::from(opens.then_some(Navigation::Open(Sheet::Invite)))
                    .and(notice(data.tables.tidings()))
            }
            Event::Opened | Event::Reply(..) | Event::Changed(_) => Response::default(),
            Event::Covered(_) | Event::Closed => Response::default(),
        }
    }

    fn view(&self, data: &Data) -> View {
        let turns = data.tables.awaiting_us().filter_map(|table| {
            let game = table.game()?;
            Some((table.game_id()?, data.people.seats_today(game.seats(), game.created())))
        });
        View {
            turns: turns.collect(),
            can_offer: Colour::ALL.map(|colour| can_offer(colour, data)),
        }
    }
}

impl AllTables {
    fn begin(&mut self, open: Option<Colour>, data: &mut Data) -> Response {
        let mut setup = data.settings.next_game.setup(&data.people);
        let open = open.unwrap_or_else(|| seat_for_a_guest(&setup.seats));
        let guest =
            Person { is_little: data.settings.next_game.for_children, ..expected_guest(open) };
        let leaver = std::mem::replace(&mut setup.seats[open], Seat::Person(guest));
        if setup.seats.people() == [open] {
            let owner = || data.people.owner().seat();
            setup.seats[open.opposite()] = if leaver.is_person() { leaver } else { owner() };
        }
        // Nobody could see a die that is rolled in another town.
        setup.dice = DiceSource::Random;
        match Starter::new(data).begin(setup) {
            Ok(game) => {
                lay(game, open, data);
                self.opens_invitation = true;
                Screen::Game(game).into()
            }
            Err(error) => Notice::CannotStart(error).into(),
        }
    }
}

/// A bot gives way before an empty colour is added, and the seat across the board before the others.
fn seat_for_a_guest(seats: &Seats) -> Colour {
    let first = seats.people().first().copied().unwrap_or(Colour::Red);
    let in_order = [2, 1, 3].map(|steps| first.clockwise(steps));
    let bot = in_order.into_iter().find(|&colour| matches!(seats[colour], Seat::Bot(_)));
    let empty = in_order.into_iter().find(|&colour| seats[colour] == Seat::Empty);
    bot.or(empty).unwrap_or(in_order[0])
}

fn can_offer(colour: Colour, data: &Data) -> bool {
    let Some(game) = data.games.current() else { return true };
    let is_ours = data.tables.of(game.id()).is_none_or(|table| {
        let view = table.view();
        view.standing == Standing::Seated && !matches!(view.places[colour.index()], Place::There(_))
    });
    let leaves_someone = data.tables.of(game.id()).map_or_else(
        || game.seats().people().iter().any(|&other| other != colour),
        |table| Colour::ALL.iter().any(|&other| other != colour && table.view().is_here(other)),
    );
    let is_ladder = game.setup().series.is_some_and(Series::is_ladder);
    is_ours && leaves_someone && !is_ladder && game.can_change_seat(colour)
}

fn offer(game: GameId, colour: Colour, data: &mut Data) -> Response {
    if !data.tables.order(game, Order::Seat(colour, Sitter::Guest)) {
        let named = data.games.edit_current(|game| {
            data.people.identify(game);
            Ok::<_, ()>(())
        });
        if named.is_none() {
            return TableNotice::Refused(Refusal::NotNow).into();
        }
        lay(game, colour, data);
    }
    Navigation::Open(Sheet::Invite).into()
}

fn lay(game: GameId, open: Colour, data: &mut Data) {
    data.games.keep_unplayed(game);
    data.tables.lay(game, open);
}

fn notice(tidings: &Tidings) -> Option<TableNotice> {
    let told = |news: &News| match news {
        News::TakenBack => Some(TableNotice::TakenBack),
        News::Overruled => Some(TableNotice::Overruled),
        News::UndoDeclined(_) => Some(TableNotice::UndoDeclined),
        News::TakeOverDeclined => Some(TableNotice::TakeOverDeclined),
        News::SeatTaken => Some(TableNotice::SeatTaken),
        News::Refused(refusal) => Some(TableNotice::Refused(*refusal)),
        News::Reaction(..) | News::Code(_) => None,
    };
    match tidings.closed {
        Some(Standing::Outgrown) => Some(TableNotice::Outgrown),
        Some(_) => Some(TableNotice::Ended),
        None => tidings.news.iter().find_map(told),
    }
}
