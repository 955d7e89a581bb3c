use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use fastrand::Rng;
use pyk_game::{GameId, PersonId, Timestamp};
use pyk_invite::Seed;
use pyk_rules::Die;

use crate::data::store::{HeldChange, Store};
use crate::{Clock, Dice, Storage, StoreFault};

#[derive(Default)]
pub struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    /// Every write fails with this.
    pub fault: Cell<Option<StoreFault>>,
    /// The most bytes of keys and values that fit.
    pub room: Cell<Option<usize>>,
    pub reads: Cell<usize>,
    /// The keys that other tabs are yet to hear of.
    pub(super) changed: RefCell<Vec<String>>,
    /// And the messages.
    pub told: RefCell<Vec<HeldChange>>,
}

impl Memory {
    /// As one tab has it, in a browser without a mirror.
    pub fn open(self: &Rc<Self>) -> Rc<Store> {
        let store = Store::new(self.clone());
        store.go_without_mirror();
        Rc::new(store)
    }

    pub fn bytes(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.update(|reads| reads + 1);
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFault> {
        self.fault.get().map_or(Ok(()), Err)?;
        let freed = self.values.borrow().get(key).map_or(0, |old| key.len() + old.len());
        let needed = || self.bytes() - freed + key.len() + value.len();
        if self.room.get().is_some_and(|room| needed() > room) {
            return Err(StoreFault::Full);
        }
        if self.values.borrow_mut().insert(key.into(), value.into()).as_deref() != Some(value) {
            self.changed.borrow_mut().push(key.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.values.borrow_mut().remove(key).is_some() {
            self.changed.borrow_mut().push(key.into());
        }
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn tell_other_tabs(&self, change: HeldChange) {
        self.told.borrow_mut().push(change);
    }
}

pub struct FakeClock {
    millis: Cell<u64>,
    pub hours_ahead_of_utc: Cell<i64>,
}

impl Default for FakeClock {
    /// At noon on 2027-01-31.
    fn default() -> Self {
        Self { millis: Cell::new(1_801_396_800_000), hours_ahead_of_utc: Cell::new(0) }
    }
}

impl FakeClock {
    pub fn millis(&self) -> u64 {
        self.millis.get()
    }

    pub fn set(&self, millis: u64) {
        self.millis.set(millis);
    }
}

impl Clock for FakeClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_millis(self.millis()).unwrap_or_default()
    }

    fn day(&self, moment: Timestamp) -> i64 {
        (moment.millis() as i64 / 3_600_000 + self.hours_ahead_of_utc.get()).div_euclid(24)
    }
}

/// First the faces that it was loaded with, then a seeded sequence.
pub struct LoadedDice {
    faces: RefCell<VecDeque<Die>>,
    rng: RefCell<Rng>,
}

impl Default for LoadedDice {
    fn default() -> Self {
        Self { faces: RefCell::default(), rng: RefCell::new(Rng::with_seed(1)) }
    }
}

impl LoadedDice {
    pub fn load(&self, digits: &str) {
        self.faces.borrow_mut().extend(digits.chars().filter_map(Die::from_digit));
    }

    pub fn seed(&self, seed: u64) {
        self.rng.borrow_mut().seed(seed);
    }
}

impl Dice for LoadedDice {
    fn pop(&self) -> Die {
        let loaded = self.faces.borrow_mut().pop_front();
        loaded.unwrap_or_else(|| Die::ALL[self.rng.borrow_mut().usize(..6)])
    }

    /// Apart from the seeded pops, so that two pretend devices never have the same owner.
    fn person_id(&self) -> PersonId {
        thread_local!(static DRAWN: Cell<u64> = const { Cell::new(0) });
        DRAWN.set(DRAWN.get() + 1);
        PersonId::new(DRAWN.get())
    }

    fn secret(&self) -> Seed {
        std::array::from_fn(|_| self.rng.borrow_mut().u8(..))
    }

    fn game_id(&self) -> GameId {
        GameId::new(self.rng.borrow_mut().u64(..))
    }
}
