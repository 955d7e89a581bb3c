//! The first screen: the table for the next game, and the ways back to earlier ones.

mod ways_back;

use pyk_game::{DiceSource, GameId, Pegs, Seat, Seats, Series, Setup};
use pyk_rules::{Colour, InvalidPosition, Position, Preset, Rule};

pub use self::ways_back::{Destination, WayBack, WaysBack};
use crate::components::board::{Layout, Picture};
use crate::components::minutes::Minutes;
use crate::components::tiles::{Tile, tiles};
use crate::data::kinds::GameKind;
use crate::data::rematch::Starter;
use crate::data::seating::lone_person;
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::language::Language;
use crate::notice::Notice;
use crate::response::Response;
use crate::route::Screen;

#[derive(Default)]
pub struct Home {
    ways_back: WaysBack,
    minutes: Minutes,
    /// Whether the player has been told that these seats make no game.
    was_refused: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    Play,
    Choose(GameKind),
    SetWinsNeeded(u8),
    /// Goes on with the series in which this game was played last.
    GoOnAfter(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seats: Seats,
    /// Whether only one person plays, who is "you" unless they have a name.
    pub is_alone: bool,
    pub picture: Picture,
    pub tiles: Vec<Tile>,
    pub more: More,
    pub wins_needed: u8,
    pub ways_back: WaysBack,
    /// The days in a row on which the puzzles were done.
    pub streak: u32,
}

/// What is chosen under More, and so has no tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct More {
    pub kind: Option<GameKind>,
    pub has_two_sets: bool,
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
        let mut response = Response::default();
        let (next, people) = (&needs.settings.next_game, needs.people);
        let woken = match event {
            Event::Input(input) => return self.take(input, needs),
            Event::Opened | Event::Changed(Change::Catalogue | Change::People) => {
                self.ways_back = WaysBack::find(needs.games, people);
                None
            }
            Event::Changed(Change::Settings) => {
                if self.was_refused && next.setup(people).position().is_ok() {
                    (self.was_refused, response) = (false, Response::without_notice());
                }
                None
            }
            Event::Reply(ticket, _) => Some(ticket),
            Event::Changed(_) | Event::Covered(_) | Event::Closed => return response,
        };
        let own = GameKind::all_own(people).map(|kind| next.setup_with(&kind, people));
        response.and(self.minutes.work(woken, &own.collect::<Vec<_>>()))
    }

    fn view(&self, data: &Data) -> View {
        let (next, people) = (&data.settings.next_game, &data.people);
        let presets = [Preset::Classic, custom(data.language()), Preset::Quick];
        let mut kinds = Vec::from(presets.map(GameKind::Preset));
        kinds.push(GameKind::SmallChildren);
        kinds.extend(GameKind::all_own(people));

        let has_tile = |kind: &GameKind| match next.for_children {
            true => kind.rules() == GameKind::SmallChildren.rules(),
            false => kinds.contains(kind),
        };
        let more = More {
            kind: Some(GameKind::of(next.rules, people)).filter(|kind| !has_tile(kind)),
            has_two_sets: next.rules.has(Rule::Teams),
            has_own_die: next.dice == DiceSource::Real,
        };
        let setup = next.setup(people);
        View {
            is_alone: lone_person(&setup.seats, setup.rules).is_some(),
            picture: picture(&setup),
            seats: setup.seats,
            tiles: tiles(kinds, next, people, &self.minutes),
            more,
            wins_needed: next.wins_needed,
            ways_back: self.ways_back.clone(),
            streak: data.progress.streak(),
        }
    }
}

impl Home {
    fn take(&mut self, input: Input, mut needs: Starter) -> Response {
        let people = needs.people;
        match input {
            Input::Play => {
                let next = &needs.settings.next_game;
                let series = || Series::new(needs.dice.game_id(), next.wins_needed, false);
                let setup =
                    Setup { series: (next.wins_needed > 1).then(series), ..next.setup(people) };
                return self.enter(needs.begin(setup));
            }
            Input::GoOnAfter(id) => {
                let Some(Ok(last)) = needs.games.load(id) else { return Notice::NoSuchGame.into() };
                return self.enter(needs.follow(&last));
            }
            Input::Choose(kind) => needs.settings.change(|all| all.next_game.choose(&kind, people)),
            Input::SetWinsNeeded(wins) => {
                needs.settings.change(|all| all.next_game.wins_needed = wins)
            }
        }
        Response::default()
    }

    fn enter(&mut self, game: Result<GameId, InvalidPosition>) -> Response {
        self.was_refused = game.is_err();
        game.map_or_else(|error| Notice::CannotStart(error).into(), |id| Screen::Game(id).into())
    }
}

/// How this game is played where the language is spoken, or the nearest to it.
const fn custom(language: Language) -> Preset {
    match language {
        Language::English => Preset::Trouble,
        Language::Polish => Preset::Chinczyk,
        Language::Finnish => Preset::FinnishStudent,
        Language::German => Preset::German,
        Language::Swedish | Language::Ukrainian => Preset::Ludo,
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
