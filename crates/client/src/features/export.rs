//! Handing games on, as files and as links.

use pyk_game::{DiceSource, Game, GameId, Seat, export};

use crate::data::extras::{MANY_GAMES_FILE, export_all};
use crate::data::{Change, Data};
use crate::effect::{Effect, Reply, Ticket};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::{Navigation, Response};
use crate::route::Sheet;

#[derive(Default)]
pub struct Export {
    /// What was asked for while the bots were still to move.
    waiting: Option<(GameId, Form)>,
    offered: Option<Ticket>,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// Downloads the game's file.
    Save(GameId),
    SaveAll,
    /// Downloads the games that the storage has refused.
    SaveUnsaved,
    /// Offers a link to the game on the screen.
    Share(GameId),
    CopyLink,
}

/// What the Share sheet shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub link: Option<String>,
}

#[derive(Clone, Copy)]
enum Form {
    File,
    Link,
}

impl Feature for Export {
    type Input = Input;
    type View = View;
    type Needs<'a> = &'a Data;

    fn needs(data: &mut Data) -> &Data {
        data
    }

    fn update(&mut self, event: Event<Input>, data: &Data) -> Response {
        match event {
            Event::Input(Input::Save(id)) => self.hand_on(id, Form::File, data),
            Event::Input(Input::Share(id)) => self.hand_on(id, Form::Link, data),
            Event::Input(Input::SaveAll) => save_all(data),
            Event::Input(Input::SaveUnsaved) => save(&data.games.unsaved(), data),
            Event::Input(Input::CopyLink) => {
                let copy = |text| Effect::Copy { ticket: Ticket::next(), text };
                self.view(data).link.map(copy).into()
            }
            Event::Changed(Change::CurrentGame | Change::Lock) => {
                let is_left = data.games.lock().is_none();
                let ready = self.waiting.take_if(|&mut (id, _)| !awaits_bots(id, data));
                ready.filter(|_| !is_left).map(|(id, form)| self.hand_on(id, form, data)).into()
            }
            // Our own sheet steps in if the system has none.
            Event::Reply(ticket, reply) if self.offered == Some(ticket) => {
                (reply != Reply::Done(true)).then_some(Navigation::Open(Sheet::Share)).into()
            }
            Event::Reply(_, Reply::Done(true)) => Notice::Copied.into(),
            Event::Reply(..) => Notice::CannotCopy.into(),
            Event::Opened | Event::Changed(_) | Event::Covered(_) | Event::Closed => {
                Response::default()
            }
        }
    }

    fn view(&self, data: &Data) -> View {
        View { link: data.games.current().map(|game| link_to(game.clone(), data)) }
    }
}

impl Export {
    fn hand_on(&mut self, id: GameId, form: Form, data: &Data) -> Response {
        if awaits_bots(id, data) {
            self.waiting = Some((id, form));
            // Bots do not move under a sheet.
            return Navigation::CloseSheet.into();
        }
        match (form, data.games.load(id)) {
            (Form::File, _) => save(&[id], data),
            (Form::Link, Some(Ok(game))) => {
                let ticket = *self.offered.insert(Ticket::next());
                Effect::Share { ticket, text: None, link: link_to(game, data) }.into()
            }
            (Form::Link, Some(Err(error))) => Notice::SaveUnreadable(id, error).into(),
            (Form::Link, None) => Notice::NoSuchGame.into(),
        }
    }
}

/// If the game were handed on now, each device would draw other pops for the bots.
fn awaits_bots(id: GameId, data: &Data) -> bool {
    let on_the_table = data.games.current().filter(|_| data.games.lock().is_some());
    on_the_table.filter(|game| game.id() == id).is_some_and(|game| {
        let seats = game.seats();
        let is_racing = |&colour: &_| game.position().plays(colour);
        game.setup().dice != DiceSource::Real
            && game.phase().awaited().is_some_and(|colour| matches!(seats[colour], Seat::Bot(_)))
            && seats.people().iter().any(is_racing)
    })
}

fn link_to(mut game: Game, data: &Data) -> String {
    data.people.identify(&mut game);
    data.device.site.clone() + &game.to_fragment()
}

/// A save that cannot be read is handed over as it is.
fn save(ids: &[GameId], data: &Data) -> Response {
    let record = |&id: &GameId| {
        let Ok(mut game) = data.games.load(id)? else { return data.games.record(id) };
        data.people.identify(&mut game);
        Some(game.to_json())
    };
    let records: Vec<String> = ids.iter().filter_map(record).collect();
    let (name, text) = match (ids, &records[..]) {
        (_, []) => return Notice::NothingToExport.into(),
        ([id], [record]) => (format!("pyk-{id}.json"), record.clone()),
        _ => (MANY_GAMES_FILE.to_owned(), export(&records, None)),
    };
    Effect::Download { name, text }.into()
}

fn save_all(data: &Data) -> Response {
    let Some(all) = export_all(data) else { return Notice::NothingToExport.into() };
    Response::from(Notice::Exported { games: all.games, left_out: all.left_out })
        .and(Effect::Download { name: MANY_GAMES_FILE.to_owned(), text: all.text })
}
