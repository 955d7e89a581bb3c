//! What a player does at a table, and sees there.

use pyk_client::Input::CloseSheet;
use pyk_client::components::board::{Point, Touch};
use pyk_client::data::games::game_key;
use pyk_client::features::play::{Ask, By, Card, Input, Play, Tap, View};
pub use pyk_client::features::settings::Input as Setting;
use pyk_client::features::settings::{self, Preferences};
use pyk_client::speech::{Announcement, Line};
use pyk_client::testing::Browser;
use pyk_client::{Effect, Key, Screen, Sheet, Storage};
use pyk_game::{Game, GameId, Setup};
use pyk_rules::{Choices, Colour};

/// On a 3, red has 5-8 and 12-15, which captures.
pub const TWO_MOVES: &str = "position=0,0,5,12/-/0,0,0,1/-+r";

/// Opens a practice link, and waits until nothing more happens.
pub fn practise(query: &str) -> Browser {
    let mut browser = Browser::at(&format!("#play?{query}"));
    browser.settle();
    browser
}

pub fn sit_down(setup: Setup, seed: u64) -> Browser {
    let mut browser = Browser::default();
    browser.dice.seed(seed);
    let game = Game::new(GameId::new(seed), Default::default(), setup).unwrap();
    browser.store.set(&game_key(game.id()), &game.to_json()).unwrap();
    browser.open_tab("");
    browser.send(Screen::Game(game.id()));
    browser
}

pub trait Player {
    fn table(&self) -> View;
    fn card(&self, colour: Colour) -> Card;
    fn choices(&self) -> Option<Choices>;
    /// What the sheet of settings shows.
    fn settings(&mut self) -> settings::View;
    /// Opens the settings, changes one and closes them.
    fn set(&mut self, setting: Setting);
    fn game(&self) -> &Game;
    fn position(&self) -> String;
    fn prompt(&self) -> Line;
    fn stored(&self) -> Game;
    /// Presses a key, and waits until nothing more happens.
    fn key(&mut self, key: Key);
    fn play(&mut self, mv: &str);
    /// A press at `x` on the screen and, unless it is an echo that the page swallows, its click.
    fn tap(&mut self, x: f64, click: Input);
    /// A tap on a control that the table guards itself.
    fn tap_guarded(&mut self, x: f64, click: Input);
    fn tap_dome(&mut self);
    /// Pops, or plays the foremost peg.
    fn answer(&mut self);
    /// Each announcement since this was last asked.
    fn heard(&mut self) -> Vec<Vec<Line>>;
}

impl Player for Browser {
    fn table(&self) -> View {
        self.view::<Play>()
    }

    fn card(&self, colour: Colour) -> Card {
        self.table().cards[colour.index()].unwrap()
    }

    fn choices(&self) -> Option<Choices> {
        let Ask::Move(position, die) = self.table().ask else { return None };
        Some(position.choices(die))
    }

    fn settings(&mut self) -> settings::View {
        self.send(Sheet::Settings);
        let view = self.view::<Preferences>();
        self.send(CloseSheet);
        view
    }

    fn set(&mut self, setting: Setting) {
        self.send(Sheet::Settings);
        self.send(setting);
        self.send(CloseSheet);
    }

    fn game(&self) -> &Game {
        self.data().games.current().unwrap()
    }

    fn position(&self) -> String {
        self.game().position().to_string()
    }

    fn prompt(&self) -> Line {
        self.table().prompt
    }

    fn stored(&self) -> Game {
        Game::from_json(&self.store.get(&game_key(self.game().id())).unwrap()).unwrap()
    }

    fn key(&mut self, key: Key) {
        self.send(Input::Key(key));
        self.settle();
    }

    fn play(&mut self, mv: &str) {
        self.send(Input::Pick(mv.parse().unwrap(), By::Key));
        self.settle();
    }

    fn tap(&mut self, x: f64, click: Input) {
        let is_echo = self.press(x, 0.0);
        self.send(Input::Press);
        if !is_echo {
            self.send(click);
        }
    }

    fn tap_guarded(&mut self, x: f64, click: Input) {
        self.press(x, 0.0);
        self.send(Input::Press);
        self.send(click);
    }

    fn tap_dome(&mut self) {
        self.press(-500.0, 0.0);
        self.send(Input::Touch(Touch::Down(Point(0, 0))));
        self.send(Input::Press);
        self.send(Input::Touch(Touch::Up(Point(0, 0))));
    }

    fn answer(&mut self) {
        let foremost = self.choices().and_then(|choices| choices.peg_moves().next_back());
        assert!(matches!(self.table().hooks.tap, Tap::Pop | Tap::Move));
        self.send(foremost.map_or(Input::Pop(By::Key), |c| Input::Pick(c.mv(), By::Key)));
    }

    fn heard(&mut self) -> Vec<Vec<Line>> {
        let lines = |effect| match effect {
            Effect::Announce(Announcement::Table(_, lines)) => Some(lines),
            _ => None,
        };
        self.take_effects().into_iter().filter_map(lines).collect()
    }
}
