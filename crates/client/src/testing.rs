//! A pretend browser: tabs that share a store, a clock that stands still, locks and a loaded die.

pub mod simulation;
mod stand_ins;
mod tab;

use std::cell::RefCell;
use std::rc::Rc;

use pyk_game::GameId;

pub use self::stand_ins::{FakeClock, LoadedDice, Memory};
pub use self::tab::Tab;
use crate::data::Data;
use crate::data::games::Lock;
use crate::{App, Claim, Device, Effect, Feature, Frame, Handover, Input, Listed, Reply, think};

/// Its methods act on the tab in front, and return once all that takes no time has happened.
pub struct Browser {
    pub store: Rc<Memory>,
    pub clock: Rc<FakeClock>,
    pub dice: Rc<LoadedDice>,
    pub device: Device,
    pub has_locks: bool,
    pub worker: Worker,
    /// What every fetch gives.
    pub asset: Option<String>,
    tabs: Vec<Tab>,
    front: usize,
    /// Which tab wants which game. The first to want one has it.
    claims: Vec<(usize, GameId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    /// It answers after this many milliseconds.
    Takes(u32),
    Dead,
}

impl Default for Browser {
    /// With no tab yet.
    fn default() -> Self {
        Self {
            store: Rc::default(),
            clock: Rc::default(),
            dice: Rc::default(),
            device: Device { site: "https://example.org/pyk/".into(), ..Device::default() },
            has_locks: true,
            worker: Worker::Takes(0),
            asset: None,
            tabs: Vec::new(),
            front: 0,
            claims: Vec::new(),
        }
    }
}

impl Browser {
    /// With one tab, at `fragment`.
    pub fn at(fragment: &str) -> Self {
        let mut browser = Self::default();
        browser.open_tab(fragment);
        browser
    }

    /// Brings the new tab to the front, and gives its number.
    pub fn open_tab(&mut self, fragment: &str) -> usize {
        self.front = self.tabs.len();
        self.tabs.push(Tab::new(self.load(), fragment));
        self.send(self.tab().address());
        self.front
    }

    pub fn switch_to(&mut self, tab: usize) {
        self.front = tab;
    }

    pub fn reload(&mut self) {
        self.close_tab();
        self.tabs[self.front].app = self.load();
        self.tabs[self.front].is_open = true;
        self.send(self.tab().address());
    }

    pub fn close_tab(&mut self) {
        self.send(Input::Leaving);
        self.tabs[self.front].is_open = false;
        self.tabs[self.front].due.clear();
    }

    /// Follows a link within the page.
    pub fn visit(&mut self, fragment: &str) {
        self.tabs[self.front].push(fragment.into(), false);
        self.send(self.tab().address());
    }

    pub fn back(&mut self) {
        self.tabs[self.front].back();
        self.send(self.tab().address());
    }

    pub fn tab(&self) -> &Tab {
        &self.tabs[self.front]
    }

    /// What a feature shows. It must be open.
    #[track_caller]
    pub fn view<F: Listed>(&self) -> <F as Feature>::View {
        self.tab().app.view::<F>().expect("the feature should be open")
    }

    pub fn frame(&self) -> Frame {
        self.tab().app.frame()
    }

    pub fn data(&self) -> &Data {
        self.tab().app.data()
    }

    /// A finger goes down here. Tells whether it is the echo of a double tap.
    pub fn press(&mut self, x: f64, y: f64) -> bool {
        self.tabs[self.front].app.press(x, y)
    }

    /// The effects of the tab in front since this was last asked.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.tabs[self.front].effects)
    }

    pub fn send(&mut self, input: impl Into<Input>) {
        self.deliver(self.front, input.into());
        self.run_for(0);
    }

    pub fn run_for(&mut self, millis: u64) {
        let end = self.clock.millis() + millis;
        while self.step_by(end) {}
        self.clock.set(end);
    }

    /// Runs until no tab has anything left to wait for, and tells how many milliseconds that took.
    pub fn settle(&mut self) -> u64 {
        let began = self.clock.millis();
        while self.step() {}
        self.clock.millis() - began
    }

    /// Lets the next thing happen, however far off, and tells whether there was one.
    pub fn step(&mut self) -> bool {
        self.step_by(u64::MAX)
    }

    fn step_by(&mut self, end: u64) -> bool {
        let firsts = self.tabs.iter().zip(0..).filter_map(|(tab, n)| Some((tab.due.front()?.0, n)));
        let Some((at, tab)) = firsts.min().filter(|&(at, _)| at <= end) else { return false };
        self.clock.set(at.max(self.clock.millis()));
        if let Some((_, input)) = self.tabs[tab].due.pop_front() {
            self.deliver(tab, input);
        }
        true
    }

    fn load(&self) -> App {
        let (store, clock, dice) = (self.store.open(), self.clock.clone(), self.dice.clone());
        App::new(Data::load(store, clock, dice, self.device.clone()))
    }

    fn deliver(&mut self, tab: usize, input: Input) {
        self.store.changed.take();
        for effect in self.tabs[tab].app.update(input) {
            self.carry_out(tab, effect.clone());
            self.tabs[tab].effects.push(effect);
        }
        let stored = RefCell::take(&self.store.changed).into_iter().map(Input::Stored);
        for input in stored.chain(self.store.told.take().into_iter().map(Input::Held)) {
            for other in (0..self.tabs.len()).filter(|&other| other != tab) {
                self.post(other, 0, input.clone());
            }
        }
    }

    fn post(&mut self, tab: usize, millis: u32, input: impl Into<Input>) {
        self.tabs[tab].post(self.clock.millis() + u64::from(millis), input.into());
    }

    #[allow(clippy::wildcard_enum_match_arm, reason = "the others get no answer")]
    fn carry_out(&mut self, tab: usize, effect: Effect) {
        match effect {
            Effect::Wake { ticket, millis } => {
                self.post(tab, millis, Input::Reply(ticket, Reply::Woke))
            }
            Effect::Think { ticket, question } => match self.worker {
                Worker::Takes(millis) => {
                    let answer = posted(&think::answer(posted(&question)));
                    self.post(tab, millis, Input::Reply(ticket, Reply::Answered(Some(answer))));
                }
                Worker::Dead => self.post(tab, 0, Input::Reply(ticket, Reply::Answered(None))),
            },
            Effect::Fetch { ticket, .. } => {
                self.post(tab, 0, Input::Reply(ticket, Reply::Fetched(self.asset.clone())));
            }
            Effect::Share { ticket, .. } => {
                self.post(tab, 0, Input::Reply(ticket, Reply::Done(false)))
            }
            Effect::SharePicture { ticket, .. } => {
                self.post(tab, 0, Input::Reply(ticket, Reply::Picture(Handover::Downloaded)))
            }
            Effect::Copy { ticket, .. } => {
                self.post(tab, 0, Input::Reply(ticket, Reply::Done(true)))
            }
            Effect::Claim(id, _) if !self.has_locks => {
                self.post(tab, 0, Input::Lock(id, Lock::Unsupported));
            }
            Effect::Claim(id, claim) => self.change_claim(tab, Some((id, claim))),
            Effect::Release => self.change_claim(tab, None),
            Effect::History(step) => {
                if let Some(address) = self.tabs[tab].follow(step) {
                    self.post(tab, 0, address);
                }
            }
            _ => {}
        }
    }

    fn change_claim(&mut self, tab: usize, claim: Option<(GameId, Claim)>) {
        let before = self.locks();
        self.claims.retain(|&(other, _)| other != tab);
        match claim {
            Some((id, Claim::Ask)) => self.claims.push((tab, id)),
            Some((id, Claim::Steal)) => self.claims.insert(0, (tab, id)),
            None => {}
        }
        for (other, id, lock) in self.locks() {
            if other == tab || !before.contains(&(other, id, lock)) {
                self.post(other, 0, Input::Lock(id, lock));
            }
        }
    }

    fn locks(&self) -> Vec<(usize, GameId, Lock)> {
        let lock = |(place, &(tab, id)): (usize, &(usize, GameId))| {
            let is_taken = self.claims[..place].iter().any(|&(_, other)| other == id);
            (tab, id, if is_taken { Lock::Elsewhere } else { Lock::Held })
        };
        self.claims.iter().enumerate().map(lock).collect()
    }
}

/// A value as it arrives on the other side of a message to or from the worker.
fn posted<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    let message = serde_json::to_string(value).expect("a message can be written");
    serde_json::from_str(&message).expect("a message can be read")
}
