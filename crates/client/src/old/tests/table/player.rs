//! What a player does at a table, and sees there.

use pyk_client::board::{Point, Touch};
use pyk_client::speech::{Announcement, Line};
use pyk_client::table::{Awaited, By, Table, TableInput};
use pyk_client::testing::Browser;
use pyk_client::{Effect, Input, Key, Screen, Storage};
use pyk_game::{Game, GameId, Setup};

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
    browser.store.set(&format!("game:{}", game.id()), &game.to_json()).unwrap();
    browser.open_tab("");
    browser.send(Screen::Game(game.id()));
    browser
}

pub trait Player {
    fn table(&self) -> &Table;
    fn game(&self) -> &Game;
    fn position(&self) -> String;
    fn prompt(&self) -> Line;
    fn stored(&self) -> Game;
    /// Presses a key, and waits until nothing more happens.
    fn key(&mut self, key: Key);
    fn play(&mut self, mv: &str);
    /// A press at `x` on the screen and, unless it is an echo that the page swallows, its click.
    fn tap(&mut self, x: f64, click: impl Into<Input>);
    /// A tap on a control that the table guards itself.
    fn tap_guarded(&mut self, x: f64, click: TableInput);
    fn tap_dome(&mut self);
    /// Pops, or plays the foremost peg.
    fn answer(&mut self);
    /// Each announcement since this was last asked.
    fn heard(&mut self) -> Vec<Vec<Line>>;
}

impl Player for Browser {
    fn table(&self) -> &Table {
        self.client().table().unwrap()
    }

    fn game(&self) -> &Game {
        self.table().game()
    }

    fn position(&self) -> String {
        self.game().position().to_string()
    }

    fn prompt(&self) -> Line {
        self.table().prompt(self.client().context())
    }

    fn stored(&self) -> Game {
        Game::from_json(&self.store.get(&format!("game:{}", self.game().id())).unwrap()).unwrap()
    }

    fn key(&mut self, key: Key) {
        self.send(TableInput::Key(key));
        self.settle();
    }

    fn play(&mut self, mv: &str) {
        self.send(TableInput::Pick(mv.parse().unwrap(), By::Key));
        self.settle();
    }

    fn tap(&mut self, x: f64, click: impl Into<Input>) {
        self.send(Input::Press { x, y: 0.0 });
        self.send(TableInput::Press);
        if !self.client().is_echo() {
            self.send(click);
        }
    }

    fn tap_guarded(&mut self, x: f64, click: TableInput) {
        self.send(Input::Press { x, y: 0.0 });
        self.send(TableInput::Press);
        self.send(click);
    }

    fn tap_dome(&mut self) {
        self.send(Input::Press { x: -500.0, y: 0.0 });
        self.send(TableInput::Touch(Touch::Down(Point(0, 0))));
        self.send(TableInput::Press);
        self.send(TableInput::Touch(Touch::Up(Point(0, 0))));
    }

    fn answer(&mut self) {
        let foremost = self.table().choices().and_then(|choices| choices.peg_moves().next_back());
        assert!(matches!(self.table().awaited(), Awaited::Pop | Awaited::Move));
        self.send(foremost.map_or(TableInput::Pop(By::Key), |c| TableInput::Pick(c.mv(), By::Key)));
    }

    fn heard(&mut self) -> Vec<Vec<Line>> {
        let lines = |effect| match effect {
            Effect::Announce(Announcement::Table(_, lines)) => Some(lines),
            _ => None,
        };
        self.take_effects().into_iter().filter_map(lines).collect()
    }
}
