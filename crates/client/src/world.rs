//! What the client is handed: the browser's own in the page, stand-ins in the tests.

use pyk_game::{GameId, PersonId, Timestamp};
use pyk_invite::Seed;
use pyk_rules::Die;

use crate::data::store::HeldChange;

/// Text kept under keys. They are given without the prefix that keeps them apart from other sites
/// on the same origin.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreFault>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn tell_other_tabs(&self, change: HeldChange);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreFault {
    Blocked,
    Full,
}

pub trait Clock {
    fn now(&self) -> Timestamp;
    /// The device's calendar day at `moment`, counted from 1970-01-01.
    fn day(&self, moment: Timestamp) -> i64;

    fn today(&self) -> i64 {
        self.day(self.now())
    }
}

/// The one source of chance, for people and bots alike.
pub trait Dice {
    fn pop(&self) -> Die;
    fn game_id(&self) -> GameId;
    /// For the keys of a table.
    fn secret(&self) -> Seed;
    fn person_id(&self) -> PersonId;
}

/// What stays the same while the page is open.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The page's own address, without query or fragment.
    pub site: String,
    /// The browser's language tags, the favourite first.
    pub languages: Vec<String>,
    pub can_vibrate: bool,
    /// A browser tab on an iPhone or iPad, where installing must be explained.
    pub is_ios_tab: bool,
    pub safari: Option<Safari>,
    /// Firefox asks its user each time that it is asked to keep the storage.
    pub prompts_to_persist: bool,
}

/// Safari clears the storage of a site that goes unvisited, but not that of an installed app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safari {
    Tab,
    App,
}
