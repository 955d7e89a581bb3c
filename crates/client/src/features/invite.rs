//! The sheet of the table on the screen: its link, who is there, and how to end it.

use pyk_bot::Level;
use pyk_game::{Game, Seat};
use pyk_invite::{News, Order, QrCode, Sitter, Standing};
use pyk_rules::Colour;

use crate::components::gathering::Gathering;
use crate::data::games::Games;
use crate::data::settings::{Settings, Switch};
use crate::data::tables::{Table, Tables};
use crate::data::{Change, Data};
use crate::effect::{Effect, Focus, Reply, Ticket};
use crate::feature::{Event, Feature};
use crate::notice::{Notice, TableNotice};
use crate::response::{Navigation, Response};
use crate::route::Sheet;

#[derive(Default)]
pub struct Invite {
    link: Option<String>,
    code: Option<QrCode>,
    had_open_seat: bool,
    /// Whether a question stood when it last looked.
    had_question: Option<bool>,
    sharing: Option<Ticket>,
    parting: Option<Parting>,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Share,
    Copy,
    /// Offers a bot's seat to one more guest.
    Open(Colour),
    /// Gives an open seat to a bot.
    Fill(Colour),
    /// Asks for the seats of the device that has this colour.
    TakeOver(Colour),
    AllowHints(bool),
    ShowReactions(bool),
    Renew,
    /// Asks whether this is meant, since it cannot be taken back, or drops the question.
    Ask(Option<Parting>),
    /// Says yes to that.
    Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// Ends the table for everyone.
    End,
    /// Goes on with the game on this device alone.
    Leave,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// There is none if the game is not played across devices.
    pub gathering: Option<Gathering>,
    pub link: Option<String>,
    pub code: Option<QrCode>,
    pub standing: Standing,
    /// Whether hints are allowed, if that is for this device to say.
    pub allows_hints: Option<bool>,
    pub shows_reactions: bool,
    pub parting: Option<Parting>,
}

pub struct Needs<'a> {
    games: &'a Games,
    tables: &'a mut Tables,
    settings: &'a mut Settings,
    site: &'a str,
}

impl Feature for Invite {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, tables, settings, device, .. } = data;
        Needs { games, tables, settings, site: &device.site }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        let Some(game) = needs.games.current() else { return Response::default() };
        match event {
            Event::Input(input) => self.take(input, game, needs),
            Event::Opened | Event::Changed(Change::Table) => {
                for news in &needs.tables.tidings().news {
                    if let News::Code(code) = news {
                        self.code = Some(code.clone());
                    }
                }
                let is_done = match needs.tables.of_mut(game.id()) {
                    Some(table) => self.follow(table, needs.site),
                    None => !matches!(event, Event::Opened),
                };
                is_done.then_some(Navigation::Close(Sheet::Invite)).into()
            }
            // Where the system has no share sheet, the link is copied.
            Event::Reply(ticket, reply) if self.sharing == Some(ticket) => {
                self.copy().filter(|_| reply != Reply::Done(true)).into()
            }
            Event::Reply(_, Reply::Done(true)) => Notice::Copied.into(),
            Event::Reply(..) => Notice::CannotCopy.into(),
            Event::Changed(_) | Event::Covered(_) | Event::Closed => Response::default(),
        }
    }

    fn view(&self, data: &Data) -> View {
        let table = data.games.current().and_then(|game| data.tables.of(game.id()));
        let Some((table, view)) = table.map(|table| (table, table.view())) else {
            return View::default();
        };
        let is_inviter = view.inviter.is_some_and(|colour| view.is_here(colour));
        View {
            gathering: Some(Gathering::of(table, data)),
            link: self.link.clone(),
            code: self.code.clone(),
            standing: view.standing,
            allows_hints: is_inviter.then_some(view.allows_hints),
            shows_reactions: data.settings.is_on(Switch::Reactions),
            parting: self.parting,
        }
    }
}

impl Invite {
    /// Tells whether to make way: the last guest has just sat down, or a question has come.
    fn follow(&mut self, table: &mut Table, site: &str) -> bool {
        let view = table.view();
        let has_link = !view.link.is_empty() && view.standing != Standing::ShutOut;
        let link = has_link.then(|| format!("{site}#{}", view.link));
        let has_open_seat = view.has_open_seat();
        let has_question = view.take_over.is_some() || view.undo_to_answer().is_some();
        if link != self.link {
            link.iter().for_each(|link| table.order(Order::DrawCode(link.clone())));
            (self.link, self.code) = (link, None);
        }
        let is_asked = self.had_question.replace(has_question) == Some(false) && has_question;
        let is_full = std::mem::replace(&mut self.had_open_seat, has_open_seat) && !has_open_seat;
        is_asked || (is_full && has_link)
    }

    fn take(&mut self, input: Input, game: &Game, needs: Needs) -> Response {
        let close = || Response::from(Navigation::CloseSheet);
        let (order, response) = match input {
            Input::Share => {
                let ticket = *self.sharing.insert(Ticket::next());
                let share = |link| Effect::Share { ticket, text: None, link };
                return self.link.clone().map(share).into();
            }
            Input::Copy => return self.copy().into(),
            Input::ShowReactions(on) => {
                needs.settings.change(|choices| choices.turn(Switch::Reactions, on));
                return Response::default();
            }
            Input::Ask(parting) => {
                self.parting = parting;
                return if parting.is_some() { Focus::Home } else { Focus::Keep }.into();
            }
            Input::Part => match self.parting.take() {
                Some(Parting::End) => (Order::End, Response::default()),
                Some(Parting::Leave) => {
                    needs.tables.leave(game.id());
                    return close().and(TableNotice::Left);
                }
                None => return Response::default(),
            },
            Input::Open(colour) => (Order::Seat(colour, Sitter::Guest), Response::default()),
            Input::Fill(colour) => {
                (Order::Seat(colour, Sitter::Bot(usual_level(game))), Response::default())
            }
            Input::TakeOver(colour) => (Order::TakeOver(colour), close()),
            Input::AllowHints(on) => (Order::AllowHints(on), Response::default()),
            Input::Renew => (Order::RenewLink(needs.tables.secret()), TableNotice::Renewed.into()),
        };
        needs.tables.order(game.id(), order);
        response
    }

    fn copy(&self) -> Option<Effect> {
        self.link.clone().map(|text| Effect::Copy { ticket: Ticket::next(), text })
    }
}

/// That of the bots who play already.
fn usual_level(game: &Game) -> Level {
    let level = |seat: &Seat| if let Seat::Bot(level) = seat { Some(*level) } else { None };
    game.seats().0.iter().find_map(level).unwrap_or(Level::Normal)
}
