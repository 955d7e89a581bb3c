//! My games: every stored game, to open, to delete or to bring back.
//!
//! It stays open behind the other screens, since a notice may bring a game back on any of them,
//! and Back should find the lists as long as they were.

use pyk_game::{GameId, RecordError};

use crate::components::game_row::GameRow;
use crate::components::paging::{Paged, Paging};
use crate::data::Data;
use crate::data::games::Games;
use crate::effect::Focus;
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::Response;

#[derive(Default)]
pub struct MyGames {
    paging: [Paging; 3],
}

#[derive(Clone, Debug)]
pub enum Input {
    Delete(GameId),
    Restore(Vec<GameId>),
    ShowMore(Section),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Unreadable,
    InProgress,
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// Whether there is nothing to list until more games have been read.
    pub is_looking: bool,
    pub unreadable: Paged<(GameId, RecordError)>,
    pub in_progress: Paged<GameRow>,
    pub finished: Paged<GameRow>,
    pub in_bin: usize,
    /// The language tag by which dates are written.
    pub locale: String,
}

impl View {
    pub const fn is_empty(&self) -> bool {
        self.unreadable.rows.len() + self.in_progress.rows.len() + self.finished.rows.len() == 0
    }
}

impl Feature for MyGames {
    type Input = Input;
    type View = View;
    type Needs<'a> = &'a mut Games;

    fn needs(data: &mut Data) -> &mut Games {
        &mut data.games
    }

    fn update(&mut self, event: Event<Input>, games: &mut Games) -> Response {
        let Event::Input(input) = event else { return Response::default() };
        let notice = match input {
            Input::Delete(id) => match games.delete(id) {
                Ok(was_there) => was_there.then(|| Notice::Deleted(vec![id])),
                Err(fault) => Some(Notice::NotDeleted(fault)),
            },
            Input::Restore(ids) => Some(restore(&ids, games)),
            Input::ShowMore(section) => {
                self.paging[section as usize].show_more();
                None
            }
        };
        Response::from(notice).and(Focus::Keep)
    }

    fn view(&self, data: &Data) -> View {
        let catalogue = data.games.catalogue();
        let mut view =
            View { in_bin: data.games.count_in_bin(), locale: data.locale(), ..View::default() };
        if data.games.are_read_in_order() {
            let rows = |section: Section, are_over| {
                let games = catalogue.all().filter(|game| game.is_over() == are_over);
                self.paging[section as usize].page(&mut games.map(|game| GameRow::of(game, data)))
            };
            let unreadable = &mut catalogue.unreadable().iter().cloned();
            view.unreadable = self.paging[Section::Unreadable as usize].page(unreadable);
            view.in_progress = rows(Section::InProgress, false);
            view.finished = rows(Section::Finished, true);
        }
        View { is_looking: view.is_empty() && !catalogue.is_complete(), ..view }
    }
}

fn restore(ids: &[GameId], games: &mut Games) -> Notice {
    let (mut restored, mut refusal) = (0, None);
    for &id in ids {
        match games.restore(id) {
            Ok(is_back) => restored += usize::from(is_back),
            Err(fault) => refusal = Some(Notice::StaysInBin(fault)),
        }
    }
    refusal.unwrap_or(Notice::Restored(restored))
}
