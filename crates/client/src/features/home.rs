//! The first screen: the table for the next game, and the ways back to earlier ones.

mod ways_back;

use pyk_game::{DiceSource, GameId, Pegs, Seat, Seats, Setup};
use pyk_rules::{Colour, InvalidPosition, Position, Rule};

pub use self::ways_back::{Destination, WayBack, WaysBack};
use crate::components::board::{Layout, Picture};
use crate::components::minutes::minutes;
use crate::data::company::Company;
use crate::data::kinds::GameKind;
use crate::data::rematch::Starter;
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::Response;
use crate::route::Screen;

#[derive(Default)]
pub struct Home {
    ways_back: WaysBack,
    has_games: bool,
    /// Whether the player has been told that these seats make no game.
    was_refused: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    Play,
    AgainstBots,
    /// Goes on with the series in which this game was played last.
    GoOnAfter(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seats: Seats,
    pub picture: Picture,
    pub company: Option<Company>,
    pub kind: ChosenKind,
    /// Whether they have played here before, and so see today's puzzles before a new game.
    pub is_returning: bool,
    pub ways_back: WaysBack,
    /// Whether a game or a series comes before a new one.
    pub is_awaited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenKind {
    pub kind: GameKind,
    pub minutes: Option<u64>,
    /// Whether a game for small children has other rules than its usual ones.
    pub is_altered: bool,
    pub has_teams: bool,
    pub has_own_die: bool,
}

impl Feature for Home {
    type Input = Input;
    type View = View;
    type Needs<'a> = Starter<'a>;

    fn needs(data: &mut Data) -> Starter<'_> {
        Starter::new(data)
    }

    fn update(&mut self, event: Event<Input>, needs: Starter) -> Response {
        let (next, people) = (&needs.settings.next_game, needs.people);
        match event {
            Event::Input(input) => return self.take(input, needs),
            Event::Opened | Event::Changed(Change::Catalogue | Change::People) => {
                self.ways_back = WaysBack::find(needs.games, people, needs.tables);
                self.has_games = self.has_games || !needs.games.ids().is_empty();
            }
            Event::Changed(Change::Settings) => {
                if self.was_refused && next.setup(people).position().is_ok() {
                    self.was_refused = false;
                    return Response::without_notice();
                }
            }
            Event::Reply(..) | Event::Changed(_) | Event::Covered(_) | Event::Closed => {}
        }
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        let (next, people) = (&data.settings.next_game, &data.people);
        let (setup, kind) = (next.setup(people), next.kind(people));
        View {
            picture: picture(&setup),
            company: next.company(people),
            kind: ChosenKind {
                minutes: minutes(&setup),
                is_altered: kind.rules() != next.rules.without(Rule::Teams),
                has_teams: next.rules.has(Rule::Teams),
                has_own_die: next.dice == DiceSource::Real,
                kind,
            },
            seats: setup.seats,
            is_returning: self.has_games || data.progress.streak() > 0,
            is_awaited: !self.ways_back.first.is_empty()
                || data.tables.awaiting_us().next().is_some(),
            ways_back: self.ways_back.without_own_turns(&data.tables),
        }
    }
}

impl Home {
    fn take(&mut self, input: Input, mut needs: Starter) -> Response {
        let people = needs.people;
        match input {
            Input::Play => self.enter(needs.begin(needs.settings.next_game.setup(people))),
            Input::GoOnAfter(id) => {
                let Some(Ok(last)) = needs.games.load(id) else { return Notice::NoSuchGame.into() };
                self.enter(needs.follow(&last))
            }
            Input::AgainstBots => {
                needs.settings.change(|all| all.next_game.seat_against_bots(people));
                Response::default()
            }
        }
    }

    fn enter(&mut self, game: Result<GameId, InvalidPosition>) -> Response {
        self.was_refused = game.is_err();
        game.map_or_else(|error| Notice::CannotStart(error).into(), |id| Screen::Game(id).into())
    }
}

/// The board as the game would begin, even with too few players. It is not turned to face anyone,
/// so that no seat moves away from under a finger.
fn picture(setup: &Setup) -> Picture {
    let full = Position::start(&Colour::ALL, Colour::Red, setup.rules);
    let pegs = full.map(|position| Pegs::of(&position)).unwrap_or_default();
    let mut picture = Picture::of(Layout::default(), &pegs);
    for colour in Colour::ALL.into_iter().filter(|&colour| setup.seats[colour] == Seat::Empty) {
        picture.remove(colour);
    }
    picture
}
