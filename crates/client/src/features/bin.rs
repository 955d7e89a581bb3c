//! The deleted games, and emptying the bin.

use pyk_game::coach::Summary;
use pyk_game::{GameId, RecordError};

use crate::components::game_row::GameRow;
use crate::components::paging::{Paged, Paging};
use crate::data::{Change, Data};
use crate::effect::Focus;
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::{Navigation, Response};

#[derive(Default)]
pub struct Bin {
    paging: Paging,
    /// Kept, since each is replayed.
    games: Paged<BinRow>,
    is_asking: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// Shows the question whether to empty it, or takes that away.
    Ask(bool),
    Empty,
    ShowMore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The one deleted last comes first.
    pub games: Paged<BinRow>,
    pub is_asking: bool,
    /// The language tag by which dates are written.
    pub locale: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinRow {
    pub id: GameId,
    pub game: Result<GameRow, RecordError>,
    pub days_left: u64,
}

impl Feature for Bin {
    type Input = Input;
    type View = View;
    type Needs<'a> = &'a mut Data;

    fn needs(data: &mut Data) -> &mut Data {
        data
    }

    fn update(&mut self, event: Event<Input>, data: &mut Data) -> Response {
        match event {
            Event::Opened | Event::Changed(Change::Bin | Change::People) => self.list(data),
            Event::Input(Input::ShowMore) => {
                self.paging.show_more();
                self.list(data);
                return Focus::Keep.into();
            }
            Event::Input(Input::Ask(is_asking)) => {
                self.is_asking = is_asking;
                return Focus::Home.into();
            }
            Event::Input(Input::Empty) => {
                data.games.empty_the_bin();
                return Response::from(Navigation::CloseSheet).and(Notice::BinEmptied);
            }
            Event::Changed(_) | Event::Reply(..) | Event::Covered(_) | Event::Closed => {}
        }
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        View { games: self.games.clone(), is_asking: self.is_asking, locale: data.locale() }
    }
}

impl Bin {
    fn list(&mut self, data: &Data) {
        let row = |(id, days_left)| {
            let game = data.games.load_binned(id)?;
            let game = game.map(|game| GameRow::of(&Summary::of(&game), data));
            Some(BinRow { id, game, days_left })
        };
        self.games = self.paging.page(&mut data.games.binned().into_iter().filter_map(row));
    }
}
