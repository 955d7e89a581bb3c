//! The store and its mirror, in a browser that is killed, cleared, filled and shared.

use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;
use pyk_client::data::store::{MirrorEntry, Reconciliation, Store, within_latin_1};
use pyk_client::testing::Memory;
use pyk_client::{Storage, StoreFault};

type Values = BTreeMap<String, String>;

const KEYS: [&str; 6] = ["a", "b", "c", "game:1", "bin:1", "people"];

#[derive(Default)]
struct Browser {
    storage: Rc<Memory>,
    mirror: BTreeMap<String, MirrorEntry>,
}

impl Browser {
    fn open_tab(&mut self) -> Store {
        let tab = Store::new(self.storage.clone());
        self.catch_up(&tab);
        tab
    }

    /// What the page's loop does.
    fn catch_up(&mut self, tab: &Store) {
        self.write_outbox(tab);
        while !tab.is_open() {
            let reconciliation = self.compare(tab);
            self.complete(reconciliation, tab);
        }
    }

    fn compare(&self, tab: &Store) -> Reconciliation {
        let mut reconciliation = Reconciliation::default();
        let entries: Vec<_> = self.mirror.values().cloned().collect();
        entries.chunks(4).for_each(|slice| reconciliation.compare(tab, slice.to_vec()));
        reconciliation
    }

    fn complete(&mut self, mut reconciliation: Reconciliation, tab: &Store) {
        reconciliation.restore(tab);
        self.write_outbox(tab);
        reconciliation.finish(tab);
        self.write_outbox(tab);
    }

    fn write_outbox(&mut self, tab: &Store) {
        while let entries @ [_, ..] = &tab.take_outbox()[..] {
            for entry in entries {
                let earlier = self.mirror.remove(&entry.key).into_iter();
                self.mirror
                    .insert(entry.key.clone(), earlier.fold(entry.clone(), MirrorEntry::over));
            }
        }
    }

    fn stored(&self) -> Values {
        let entry = |key: String| Some((key.clone(), self.storage.get(&key)?));
        self.storage.keys().into_iter().filter_map(entry).collect()
    }

    fn roll_back(&self, values: &Values) {
        let room = self.storage.room.take();
        self.storage.keys().iter().for_each(|key| self.storage.remove(key));
        values.iter().for_each(|(key, value)| self.storage.set(key, value).unwrap());
        self.storage.room.set(room);
    }

    fn clear(&self) {
        self.roll_back(&Values::new());
    }
}

fn shown(tab: &Store) -> Values {
    KEYS.iter().filter_map(|&key| Some((key.to_owned(), tab.get(key)?))).collect()
}

/// A browser's life, with what its tabs should show.
struct Life {
    rng: Rng,
    browser: Browser,
    tabs: Vec<Store>,
    expected: Values,
    /// The states of the storage that a killed browser may have on its disk.
    disks: Vec<Values>,
}

impl Life {
    fn new(seed: u64, tabs: usize, room: Option<usize>) -> Self {
        let mut browser = Browser::default();
        browser.storage.room.set(room);
        browser.storage.set("people", "from before the mirror").unwrap();
        let expected = browser.stored();
        let tabs = (0..tabs).map(|_| browser.open_tab()).collect();
        Self { rng: Rng::with_seed(seed), browser, tabs, disks: vec![expected.clone()], expected }
    }

    fn step(&mut self, number: usize) {
        let (index, before) = (self.rng.usize(..self.tabs.len()), self.browser.stored());
        let tab = &self.tabs[index];
        let key = KEYS[self.rng.usize(..KEYS.len())];
        let value = format!("{number}{}", "x".repeat(self.rng.usize(..30)));
        match self.rng.usize(..12) {
            0..=4 => {
                let _ = tab.set(key, &value);
                self.expected.insert(key.into(), value);
            }
            5 => {
                tab.remove(key);
                self.expected.remove(key);
            }
            6 | 7 => {
                let (from, to) =
                    if self.rng.bool() { ("game:1", "bin:1") } else { ("bin:1", "game:1") };
                let outcome = tab.rename(from, to);
                assert!(outcome.is_ok() || from == "bin:1", "deleting always finds room");
                if let Some(moved) = outcome.ok().and_then(|()| self.expected.remove(from)) {
                    self.expected.insert(to.into(), moved);
                }
            }
            8 => return self.kill(),
            9 => {
                self.browser.clear();
                self.disks.push(Values::new());
                return self.go_on();
            }
            _ => return self.change_without_mirroring(key, &value),
        }
        self.browser.write_outbox(tab);
        self.tell_others(index, &before);
        self.catch_up();
    }

    fn tell_others(&mut self, index: usize, before: &Values) {
        let (after, told) = (self.browser.stored(), self.browser.storage.told.take());
        for other in self.tabs[..index].iter().chain(&self.tabs[index + 1..]) {
            let changed = KEYS.iter().filter(|&&key| before.get(key) != after.get(key));
            // The browser promises no order between its events and the tabs' messages.
            let (early, late) = told.split_at(self.rng.usize(..=told.len()));
            early.iter().for_each(|change| other.follow_held(change.clone()));
            changed.for_each(|key| drop(other.follow(key)));
            late.iter().for_each(|change| other.follow_held(change.clone()));
        }
    }

    fn kill(&mut self) {
        self.disks.truncate(self.rng.usize(1..=self.disks.len()));
        self.browser.roll_back(self.disks.last().unwrap());
        self.reopen();
    }

    /// A tab of the first releases. Only the disk vouches for what it does.
    fn change_without_mirroring(&mut self, key: &str, value: &str) {
        let storage = &self.browser.storage;
        if self.rng.bool() && storage.get(key).is_some() {
            storage.remove(key);
            self.expected.remove(key);
        } else if storage.set(key, value).is_ok() {
            self.expected.insert(key.into(), value.into());
        } else {
            return;
        }
        self.disks = vec![self.browser.stored()];
        self.tabs.iter().for_each(|tab| drop(tab.follow(key)));
        self.go_on();
    }

    /// Either the tabs were open all along, or they are opened now.
    fn go_on(&mut self) {
        if self.rng.bool() { self.catch_up() } else { self.reopen() }
    }

    fn reopen(&mut self) {
        self.tabs.iter_mut().for_each(|tab| *tab = Store::new(self.browser.storage.clone()));
        self.catch_up();
    }

    fn catch_up(&mut self) {
        for index in 0..self.tabs.len() {
            let before = self.browser.stored();
            self.browser.catch_up(&self.tabs[index]);
            self.tell_others(index, &before);
        }
        self.tabs.iter().for_each(|tab| self.browser.write_outbox(tab));
        self.disks.push(self.browser.stored());
    }
}

fn live(tabs: usize, room: Option<usize>) {
    for seed in 0..150 {
        let mut life = Life::new(seed, tabs, room);
        for number in 0..60 {
            life.step(number);
            for tab in &life.tabs {
                assert_eq!(shown(tab), life.expected, "seed {seed}, step {number}");
            }
        }
    }
}

#[test]
fn two_tabs_show_the_last_change_whatever_befalls_the_storage() {
    live(2, None);
}

#[test]
fn a_storage_that_is_often_full_loses_nothing_either() {
    live(1, Some(120));
    live(2, Some(120));
}

fn with_a_game() -> (Browser, Store) {
    let mut browser = Browser::default();
    let tab = browser.open_tab();
    tab.set("game:1", "moves").unwrap();
    browser.catch_up(&tab);
    (browser, tab)
}

#[test]
fn nothing_is_written_before_the_two_are_reconciled() {
    let (browser, _) = with_a_game();
    let (before, tab) = (browser.stored(), Store::new(browser.storage.clone()));
    assert_eq!(tab.set("a", "early"), Err(StoreFault::Blocked));
    assert_eq!(tab.rename("game:1", "bin:1"), Err(StoreFault::Blocked));
    tab.remove("game:1");
    assert_eq!((browser.stored(), tab.take_outbox(), tab.get("a")), (before, vec![], None));
}

#[test]
fn a_write_by_a_tab_that_has_yet_to_hear_of_the_clearing_does_not_hide_it() {
    let (mut browser, tab) = with_a_game();
    browser.clear();
    tab.set("a", "late").unwrap();
    browser.catch_up(&tab);
    assert_eq!(shown(&tab).into_values().collect::<Vec<_>>(), ["late", "moves"]);
}

#[test]
fn a_clearing_in_the_middle_of_a_reconciliation_loses_nothing() {
    let (mut browser, _) = with_a_game();
    let tab = Store::new(browser.storage.clone());
    let reconciliation = browser.compare(&tab);
    browser.clear();
    browser.complete(reconciliation, &tab);
    browser.catch_up(&tab);
    assert_eq!(tab.get("game:1").as_deref(), Some("moves"));
}

#[test]
fn a_tab_that_hears_late_of_one_change_does_not_undo_the_next_that_found_no_room() {
    let (mut browser, tab) = with_a_game();
    let other = browser.open_tab();
    browser.storage.room.set(Some(browser.storage.bytes()));
    assert_eq!(tab.set("game:1", "more moves"), Err(StoreFault::Full));
    browser.catch_up(&tab);
    other.follow("game:1");
    browser.catch_up(&other);
    assert_eq!(browser.open_tab().get("game:1").as_deref(), Some("more moves"));
}

#[test]
fn the_mirror_holds_neither_caches_nor_what_was_removed() {
    let (mut browser, tab) = with_a_game();
    tab.set("cache:recent", "moves").unwrap();
    tab.remove("game:1");
    browser.catch_up(&tab);
    let mirror = serde_json::to_string(&browser.mirror).unwrap();
    assert!(mirror.contains("game:1") && !mirror.contains("moves"), "{mirror}");
}

#[test]
fn what_can_be_worked_out_again_overwrites_no_damaged_value() {
    let storage = Rc::new(Memory::default());
    storage.set("people", "[{cut sho").unwrap();
    let store = storage.open();
    storage.room.set(Some(storage.bytes()));
    assert!(!store.write_if_room("people", &[1]));
    assert_eq!(store.get("people").as_deref(), Some("[{cut sho"));
    storage.room.set(None);
    assert!(store.write_if_room("people", &[1]));
    assert_eq!(store.get("people").as_deref(), Some("[1]"));
    assert_eq!(store.get("damaged:people").as_deref(), Some("[{cut sho"));
}

#[test]
fn json_within_latin_1_says_the_same() {
    let narrow = within_latin_1("\"Żaneta ö 🦊\"");
    assert_eq!(narrow, r#""\u017baneta ö \ud83e\udd8a""#);
    assert_eq!(serde_json::from_str::<String>(&narrow).unwrap(), "Żaneta ö 🦊");
}

#[test]
fn an_owner_that_was_drawn_after_a_clearing_and_without_the_mirror_gives_way() {
    let (mut browser, tab) = with_a_game();
    tab.set("people:owner", "first").unwrap();
    browser.catch_up(&tab);
    browser.clear();
    browser.storage.open().set("people:owner", "second").unwrap();
    assert_eq!(browser.open_tab().get("people:owner").as_deref(), Some("first"));
}

#[test]
fn what_changed_while_the_mirror_was_failing_reaches_it_later() {
    let (mut browser, tab) = with_a_game();
    tab.go_without_mirror();
    tab.set("game:1", "more moves").unwrap();
    tab.try_the_mirror_again();
    browser.catch_up(&tab);
    browser.clear();
    assert_eq!(browser.open_tab().get("game:1").as_deref(), Some("more moves"));
}

#[test]
fn a_late_message_of_a_refused_value_does_not_undo_the_next_that_was_saved() {
    let (mut browser, tab) = with_a_game();
    let other = browser.open_tab();
    browser.storage.room.set(Some(browser.storage.bytes()));
    assert_eq!(tab.set("game:1", "more moves"), Err(StoreFault::Full));
    let late = browser.storage.told.take().remove(0);
    browser.storage.room.set(None);
    tab.set("game:1", "even more moves").unwrap();
    other.follow("game:1");
    other.follow_held(late);
    other.set("a", "anything").unwrap();
    assert_eq!(tab.get("game:1").as_deref(), Some("even more moves"));
}
