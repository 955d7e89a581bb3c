//! What a player does with the library, and sees there.

use pyk_client::library::{GameRow, Intake, Library, LibraryInput};
use pyk_client::notice::{LibraryNotice, Notice};
use pyk_client::shelf::{game_key, game_of_key};
use pyk_client::testing::Browser;
use pyk_client::{Client, Effect, Sheet, Storage, World};
use pyk_game::{Game, GameId, export};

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

/// A client on the browser's store whose timers fire only when the test says so.
pub fn unstarted(browser: &Browser) -> Client {
    let (store, clock, dice) = (browser.store.open(), browser.clock.clone(), browser.dice.clone());
    Client::new(World { store, clock, dice, device: browser.device.clone() })
}

pub fn file_of(games: &[Game]) -> String {
    export(&games.iter().map(Game::to_json).collect::<Vec<_>>())
}

pub trait Visitor {
    fn library(&self) -> &Library;
    fn notice(&self) -> Option<Notice>;
    fn told(&self) -> LibraryNotice;
    fn rows(&self) -> Vec<GameRow>;
    fn listed(&self) -> Vec<GameId>;
    /// Every save that opens, straight from the store.
    fn stored(&self) -> Vec<Game>;
    fn import(&mut self, file: &str) -> Intake;
    fn downloaded(&mut self) -> Option<String>;
}

impl Visitor for Browser {
    fn library(&self) -> &Library {
        self.client().library()
    }

    fn notice(&self) -> Option<Notice> {
        self.client().context().notice.clone()
    }

    fn told(&self) -> LibraryNotice {
        match self.notice() {
            Some(Notice::Library(notice)) => notice,
            other => panic!("the player is told {other:?}"),
        }
    }

    fn rows(&self) -> Vec<GameRow> {
        let lists = self.library().lists().unwrap().clone();
        [lists.in_progress.rows, lists.finished.rows].concat()
    }

    fn listed(&self) -> Vec<GameId> {
        self.rows().iter().map(|row| row.id).collect()
    }

    fn stored(&self) -> Vec<Game> {
        let keys = self.store.keys().into_iter().filter(|key| game_of_key(key).is_some());
        keys.filter_map(|key| Game::from_json(&self.store.get(&key)?).ok()).collect()
    }

    fn import(&mut self, file: &str) -> Intake {
        self.send(Sheet::Import);
        self.send(LibraryInput::ImportFile(Some(file.into())));
        match self.told() {
            LibraryNotice::Imported(intake) => intake,
            other => panic!("the player is told {other:?}"),
        }
    }

    fn downloaded(&mut self) -> Option<String> {
        self.take_effects().into_iter().find_map(|effect| match effect {
            Effect::Download { text, .. } => Some(text),
            _ => None,
        })
    }
}
