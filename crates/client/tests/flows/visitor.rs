//! What a player does with stored games, and sees of them.

use pyk_client::components::game_row::GameRow;
use pyk_client::data::Data;
use pyk_client::data::games::{game_key, game_of_key};
use pyk_client::features::games::MyGames;
use pyk_client::features::play::{self, By};
use pyk_client::features::{export, import};
use pyk_client::testing::Browser;
use pyk_client::{App, Effect, ImportReport, Notice, Sheet, Storage};
use pyk_game::{Game, GameId};

/// A browser that has these games, and no tab yet.
pub fn stocked(games: &[Game]) -> Browser {
    let browser = Browser::default();
    for game in games {
        browser.store.set(&game_key(game.id()), &game.to_json()).unwrap();
    }
    browser
}

pub fn open(fragment: &str, games: &[Game]) -> Browser {
    let mut browser = stocked(games);
    browser.open_tab(fragment);
    browser
}

/// The browser's data as another tab has it, which hears of no change and tells of none.
pub fn unheard(browser: &Browser) -> Data {
    let (clock, dice) = (browser.clock.clone(), browser.dice.clone());
    Data::load(browser.store.open(), clock, dice, browser.device.clone())
}

/// An app on the browser's store whose timers fire only when the test says so.
pub fn unstarted(browser: &Browser) -> App {
    App::new(unheard(browser))
}

pub fn file_of(games: &[Game]) -> String {
    pyk_game::export(&games.iter().map(Game::to_json).collect::<Vec<_>>(), None)
}

pub trait Visitor {
    fn told(&self) -> Notice;
    fn rows(&self) -> Vec<GameRow>;
    fn listed(&self) -> Vec<GameId>;
    fn in_bin(&self) -> usize;
    /// The game on the screen.
    fn shown(&self) -> &Game;
    /// Every save that opens, straight from the store.
    fn stored(&self) -> Vec<Game>;
    /// Every key and value, but for the caches and the owner's id, which every device has.
    fn kept(&self) -> Vec<(String, String)>;
    fn import(&mut self, file: &str) -> ImportReport;
    fn downloaded(&mut self) -> Option<String>;
    fn export_all(&mut self) -> String;
    /// The fragment of the link that was offered since the effects were last taken.
    fn shared(&mut self) -> Option<String>;
    fn pop_when_asked(&mut self);
    fn pick_when_asked(&mut self, mv: &str);
}

impl Visitor for Browser {
    #[track_caller]
    fn told(&self) -> Notice {
        self.frame().notice.expect("the player should be told something")
    }

    fn rows(&self) -> Vec<GameRow> {
        let view = self.view::<MyGames>();
        [view.in_progress.rows, view.finished.rows].concat()
    }

    fn listed(&self) -> Vec<GameId> {
        self.rows().iter().map(|row| row.id).collect()
    }

    fn in_bin(&self) -> usize {
        self.view::<MyGames>().in_bin
    }

    fn shown(&self) -> &Game {
        self.data().games.current().unwrap()
    }

    fn stored(&self) -> Vec<Game> {
        let keys = self.store.keys().into_iter().filter(|key| game_of_key(key).is_some());
        keys.filter_map(|key| Game::from_json(&self.store.get(&key)?).ok()).collect()
    }

    fn kept(&self) -> Vec<(String, String)> {
        let keys = self
            .store
            .keys()
            .into_iter()
            .filter(|key| !key.starts_with("cache:") && key != "people:owner");
        keys.map(|key| (key.clone(), self.store.get(&key).unwrap())).collect()
    }

    #[track_caller]
    fn import(&mut self, file: &str) -> ImportReport {
        self.send(Sheet::Import);
        self.send(import::Input::File(Some(file.into())));
        match self.told() {
            Notice::Imported(report) => *report,
            other => panic!("the player is told {other:?}"),
        }
    }

    fn downloaded(&mut self) -> Option<String> {
        self.take_effects().into_iter().find_map(|effect| match effect {
            Effect::Download { text, .. } => Some(text),
            _ => None,
        })
    }

    fn export_all(&mut self) -> String {
        self.send(export::Input::SaveAll);
        self.downloaded().unwrap()
    }

    fn shared(&mut self) -> Option<String> {
        self.take_effects().into_iter().find_map(|effect| match effect {
            Effect::Share { link, .. } => Some(link.strip_prefix(&self.device.site)?.to_owned()),
            _ => None,
        })
    }

    fn pop_when_asked(&mut self) {
        self.settle();
        self.send(play::Input::Pop(By::Key));
    }

    fn pick_when_asked(&mut self, mv: &str) {
        self.settle();
        self.send(play::Input::Pick(mv.parse().unwrap(), By::Key));
    }
}
