//! A few devices, their workers, and one relay between them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use pyk_client::components::gathering::Status;
use pyk_client::features::invite::Invite;
use pyk_client::features::play::{self, By, Play, Tap};
use pyk_client::features::remote::Remote;
use pyk_client::features::{join, tables};
use pyk_client::testing::Browser;
use pyk_client::{Effect, Input, Key, Notice, Storage, TableNotice};
use pyk_game::Game;
use pyk_invite::Origin;
use pyk_live::{Hub, Output, Time};

use crate::cheap::Cheap;
use crate::relay::Relay;

const STEP_MILLIS: u64 = 250;
/// A move goes out within a second, and a guard against double taps is shorter.
const A_MOMENT: u64 = 3;
pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const THIRD: usize = 2;

pub struct Town {
    browsers: Vec<Browser>,
    workers: Vec<Worker>,
    pub relay: Relay,
    pub offline: Vec<usize>,
    millis: u64,
}

struct Worker {
    device: usize,
    tab: usize,
    /// There is none once its tab has closed.
    hub: Option<Hub>,
}

impl Index<usize> for Town {
    type Output = Browser;

    fn index(&self, device: usize) -> &Browser {
        &self.browsers[device]
    }
}

impl IndexMut<usize> for Town {
    fn index_mut(&mut self, device: usize) -> &mut Browser {
        &mut self.browsers[device]
    }
}

impl Town {
    /// Three devices without a tab.
    pub fn new() -> Self {
        let browser = |seed| {
            let browser = Browser::default();
            browser.dice.seed(seed);
            browser.store.set("setting:pace", "instant").unwrap();
            browser
        };
        let browsers = Vec::from([1, 2, 3].map(browser));
        let millis = browsers[0].clock.millis();
        Self { browsers, workers: Vec::new(), relay: Relay::default(), offline: Vec::new(), millis }
    }

    /// The host has tapped Invite, and this is the link.
    pub fn inviting() -> (Self, String) {
        let mut town = Self::new();
        town.open(HOST, "");
        // The opening plays by itself, and red wins it.
        town[HOST].dice.load("61");
        town[GUEST].dice.load("11");
        town.send(HOST, tables::Input::Invite);
        let link = town.link();
        (town, link)
    }

    /// Red is the host's and yellow the guest's, in the game of this practice link.
    pub fn practising(query: &str) -> (Self, String) {
        let mut town = Self::new();
        town.open(HOST, &format!("#play?{query}"));
        town.send(HOST, tables::Input::Offer(pyk_rules::Colour::Yellow));
        let link = town.link();
        town.join(GUEST, &link);
        (town, link)
    }

    /// The fragment of the link in the host's open sheet.
    pub fn link(&self) -> String {
        let link = self[HOST].view::<Invite>().link.unwrap();
        link.strip_prefix(&self[HOST].device.site).unwrap().to_owned()
    }

    pub fn join(&mut self, device: usize, link: &str) {
        self.open(device, link);
        self.send(device, join::Input::Join);
    }

    pub fn open(&mut self, device: usize, fragment: &str) {
        let tab = self[device].open_tab(fragment);
        let hub = Hub::new(Origin::of(&self[device].device.site), &Cheap);
        self.workers.push(Worker { device, tab, hub: Some(hub) });
        self.wait(A_MOMENT);
    }

    /// Closes the newest tab, and gives its address.
    pub fn close(&mut self, device: usize) -> String {
        self.workers.iter_mut().rfind(|worker| worker.device == device).unwrap().hub = None;
        self[device].close_tab();
        self[device].tab().fragment().to_owned()
    }

    /// The worker of the newest tab dies, with what it had yet to read.
    pub fn crash_worker(&mut self, device: usize) {
        let hub = Hub::new(Origin::of(&self[device].device.site), &Cheap);
        let worker = self.workers.iter().rposition(|worker| worker.device == device).unwrap();
        self.workers[worker].hub = Some(hub);
        self.relay.listeners.retain(|&(listener, _), _| listener != worker);
        self[device].take_effects();
        self.send(device, Input::Live(None));
    }

    pub fn reload(&mut self, device: usize) {
        let address = self.close(device);
        self.open(device, &address);
    }

    pub fn send(&mut self, device: usize, input: impl Into<Input>) {
        self[device].send(input);
        self.wait(A_MOMENT);
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds * 1000 / STEP_MILLIS {
            self.millis += STEP_MILLIS;
            self.browsers.iter_mut().for_each(|browser| browser.run_for(STEP_MILLIS));
            (0..self.workers.len()).for_each(|worker| self.run(worker));
        }
    }

    /// Each device's newest tab is left in front, since its worker comes last.
    fn run(&mut self, worker: usize) {
        let Worker { device, tab, .. } = self.workers[worker];
        self[device].switch_to(tab);
        let mut inputs = VecDeque::new();
        for effect in self[device].take_effects() {
            if let Effect::Live(request) = effect {
                inputs.push_back((worker, pyk_live::Input::Page(request)));
            }
        }
        inputs.push_back((worker, pyk_live::Input::Tick));
        while let Some((worker, input)) = inputs.pop_front() {
            let time = Time {
                steady: self.millis,
                wall: self[self.workers[worker].device].clock.millis(),
            };
            let outputs = self.workers[worker].hub.as_mut().map(|hub| hub.update(input, time));
            for output in outputs.into_iter().flatten() {
                inputs.extend(self.carry_out(worker, output));
            }
        }
    }

    fn carry_out(&mut self, worker: usize, output: Output) -> Vec<(usize, pyk_live::Input)> {
        let Worker { device, tab, .. } = self.workers[worker];
        match output {
            Output::Connect { socket, .. } | Output::Send { socket, .. }
                if self.offline.contains(&device) =>
            {
                return vec![(worker, pyk_live::Input::Closed(socket))];
            }
            Output::Connect { socket, .. } => {
                return vec![(worker, pyk_live::Input::Opened(socket))];
            }
            Output::Send { socket, text } => {
                let frames =
                    self.relay.hear((worker, socket), &text, self.millis / 1000).into_iter();
                let heard =
                    frames.filter(|((to, _), _)| !self.offline.contains(&self.workers[*to].device));
                return heard
                    .map(|((to, socket), text)| (to, pyk_live::Input::Heard(socket, text)))
                    .collect();
            }
            Output::Close { socket } => drop(self.relay.listeners.remove(&(worker, socket))),
            Output::Report(report) => {
                let newest = self.workers.iter().rfind(|other| other.device == device).unwrap().tab;
                self[device].switch_to(tab);
                self[device].send(Input::Live(Some(report)));
                self[device].switch_to(newest);
            }
            Output::Wait { .. } => {}
        }
        Vec::new()
    }

    pub fn game(&self, device: usize) -> &Game {
        self[device].data().games.current().unwrap()
    }

    pub fn tap(&self, device: usize) -> Tap {
        self[device].view::<Play>().hooks.tap
    }

    pub fn status(&self, device: usize) -> Status {
        self[device].view::<Remote>().gathering.unwrap().status
    }

    pub fn told(&self, device: usize) -> Option<TableNotice> {
        let Notice::Table(notice) = self[device].frame().notice? else { return None };
        Some(notice)
    }

    /// Pops this face, and plays this move.
    pub fn play(&mut self, device: usize, face: &str, mv: &str) {
        self[device].dice.load(face);
        self.send(device, play::Input::Key(Key::Space));
        self.send(device, play::Input::Pick(mv.parse().unwrap(), By::Key));
    }

    /// Whoever is asked pops or plays their foremost peg, until the game has this many pops or is over.
    pub fn play_until(&mut self, pops: usize) {
        for _ in 0..10_000 {
            if self.game(HOST).pops() >= pops || self.game(HOST).is_over() {
                return self.wait(A_MOMENT);
            }
            for device in [HOST, GUEST] {
                let game = self.game(device);
                let foremost =
                    game.pending().and_then(|die| game.position().choices(die).peg_moves().last());
                let pick = foremost.map(|choice| play::Input::Pick(choice.mv(), By::Key));
                self[device].send(pick.unwrap_or(play::Input::Key(Key::Space)));
            }
            self.wait(1);
        }
        panic!("the game has stalled at {:?}", [HOST, GUEST].map(|device| self.status(device)));
    }
}
