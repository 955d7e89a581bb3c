//! Handing games on, as files, links and pictures.

use pyk_game::{DiceSource, Game, GameId, Seat, export};

use crate::data::extras::{Backup, MANY_GAMES_FILE, export_all};
use crate::data::{Change, Data};
use crate::effect::{Effect, Handover, Reply, Ticket};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::{Navigation, Response};
use crate::route::Sheet;

#[derive(Default)]
pub struct Export {
    /// What was asked for while the bots were still to move.
    waiting: Option<(GameId, Way)>,
    offered: Option<Ticket>,
    /// The copying of the link that goes with a downloaded picture.
    copying_beside_picture: Option<Ticket>,
    /// It is downloaded if the clipboard refuses it.
    copying_all: Option<(Ticket, Backup)>,
    has_copied_all: bool,
    could_not_copy: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// Downloads the game's file.
    Save(GameId),
    SaveAll,
    /// Puts the text of Export all on the clipboard.
    CopyAll,
    /// Downloads the games that the storage has refused.
    SaveUnsaved,
    /// Offers a link to the game on the screen.
    Share(GameId),
    /// Offers the picture of its podium with that link.
    SharePicture,
    CopyLink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// To the game on the screen.
    pub link: Option<String>,
    /// Whether the browser has refused to copy the link, so that it must be copied by hand.
    pub shows_link: bool,
    /// Whether everything has been copied, and is still as it was then.
    pub has_copied_all: bool,
}

#[derive(Clone, Copy)]
enum Way {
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
            Event::Input(Input::Save(id)) => self.hand_on(id, Way::File, data),
            Event::Input(Input::Share(id)) => self.hand_on(id, Way::Link, data),
            Event::Input(Input::SharePicture) => {
                let share = |game: &Game| Effect::SharePicture {
                    ticket: Ticket::next(),
                    name: format!("pyk-{}.png", game.id()),
                    link: link_to(game.clone(), data),
                };
                data.games.current().map(share).into()
            }
            Event::Input(Input::SaveAll) => {
                export_all(data).map_or(Notice::NothingToExport.into(), download)
            }
            Event::Input(Input::CopyAll) => self.copy_all(data),
            Event::Input(Input::SaveUnsaved) => save(&data.games.unsaved(), data),
            Event::Input(Input::CopyLink) => {
                let copy = |text| Effect::Copy { ticket: Ticket::next(), text };
                self.view(data).link.map(copy).into()
            }
            Event::Changed(Change::CurrentGame | Change::Lock) => {
                let is_left = data.games.lock().is_none();
                let ready = self.waiting.take_if(|&mut (id, _)| !awaits_bots(id, data));
                ready.filter(|_| !is_left).map(|(id, way)| self.hand_on(id, way, data)).into()
            }
            Event::Changed(Change::Catalogue | Change::People | Change::Progress) => {
                self.has_copied_all = false;
                Response::default()
            }
            Event::Reply(_, Reply::Picture(handover)) => self.follow_picture(handover, data),
            Event::Reply(ticket, reply) => self.hear(ticket, reply == Reply::Done(true)),
            Event::Opened | Event::Changed(_) | Event::Covered(_) | Event::Closed => {
                Response::default()
            }
        }
    }

    fn view(&self, data: &Data) -> View {
        let link = data.games.current().map(|game| link_to(game.clone(), data));
        View { link, shows_link: self.could_not_copy, has_copied_all: self.has_copied_all }
    }
}

impl Export {
    /// Passes the link on, unless it went with the picture.
    fn follow_picture(&mut self, handover: Handover, data: &Data) -> Response {
        let Some(game) = data.games.current() else { return Response::default() };
        match handover {
            Handover::Shared => Response::default(),
            Handover::Downloaded => {
                let ticket = *self.copying_beside_picture.insert(Ticket::next());
                Effect::Copy { ticket, text: link_to(game.clone(), data) }.into()
            }
            Handover::Failed => self.hand_on(game.id(), Way::Link, data),
        }
    }

    fn hear(&mut self, ticket: Ticket, has_worked: bool) -> Response {
        if self.copying_beside_picture == Some(ticket) {
            self.could_not_copy = !has_worked;
            let sheet = (!has_worked).then_some(Navigation::Open(Sheet::Share));
            return Response::from(sheet).and(Notice::PictureSaved { is_link_copied: has_worked });
        }
        if self.offered == Some(ticket) {
            // Our own sheet steps in if the system has none.
            return (!has_worked).then_some(Navigation::Open(Sheet::Share)).into();
        }
        let Some((_, all)) = self.copying_all.take_if(|(copying, _)| *copying == ticket) else {
            self.could_not_copy |= !has_worked;
            return if has_worked { Notice::Copied } else { Notice::CannotCopy }.into();
        };
        self.has_copied_all = has_worked;
        if has_worked { (all.left_out > 0).then(|| report(&all)).into() } else { download(all) }
    }

    fn copy_all(&mut self, data: &Data) -> Response {
        let Some(all) = export_all(data) else { return Notice::NothingToExport.into() };
        let (ticket, text) = (Ticket::next(), all.text.clone());
        self.copying_all = Some((ticket, all));
        Effect::Copy { ticket, text }.into()
    }

    fn hand_on(&mut self, id: GameId, way: Way, data: &Data) -> Response {
        // Whoever asks again gets the game as it stands, since a bot may be unable to think.
        if self.waiting.take().is_none() && awaits_bots(id, data) {
            self.waiting = Some((id, way));
            return Response::default();
        }
        match (way, data.games.load(id)) {
            (Way::File, _) => save(&[id], data),
            (Way::Link, Some(Ok(game))) => {
                self.could_not_copy = false;
                let ticket = *self.offered.insert(Ticket::next());
                Effect::Share { ticket, text: None, link: link_to(game, data) }.into()
            }
            (Way::Link, Some(Err(error))) => Notice::SaveUnreadable(id, error).into(),
            (Way::Link, None) => Notice::NoSuchGame.into(),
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
            && data.tables.of(id).is_none()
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

const fn report(all: &Backup) -> Notice {
    Notice::Exported { games: all.games, left_out: all.left_out }
}

fn download(all: Backup) -> Response {
    Response::from(report(&all))
        .and(Effect::Download { name: MANY_GAMES_FILE.into(), text: all.text })
}
