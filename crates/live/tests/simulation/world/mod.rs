//! Devices and relays on a network that loses, doubles and reorders, in simulated time.

mod cheap;
mod device;
mod evening;
mod relay;

use std::collections::BTreeMap;

use fastrand::Rng;
use pyk_game::{Name, Person, PersonId};
use pyk_invite::{Channel, Invitation, Order, Request, Seed, Start};
use pyk_live::{Input, Output, Time};
use pyk_rules::Colour;

use self::device::{Device, new_hub};
pub use self::evening::play_an_evening;
use self::relay::{Client, Relay};

const DAWN: u64 = 1_800_000_000_000;
const CHANNEL: Channel = Channel(1);

enum Packet {
    ToRelay(Client, String),
    ToDevice(usize, Input),
}

pub struct World {
    pub rng: Rng,
    pub now: u64,
    pub devices: Vec<Device>,
    pub relays: Vec<Relay>,
    /// The share of frames that are lost, and also of those that are doubled, and late.
    pub faults: f32,
    /// Which device cannot reach which relay.
    pub cuts: Vec<(usize, usize)>,
    packets: BTreeMap<(u64, u64), Packet>,
    sent: u64,
}

impl World {
    pub fn new(seed: u64, relays: usize) -> Self {
        let (now, devices, faults, cuts, packets, sent) = Default::default();
        let relays = (0..relays).map(|_| Relay::default()).collect();
        Self { rng: Rng::with_seed(seed), now, devices, relays, faults, cuts, packets, sent }
    }

    pub fn seed(&mut self) -> Seed {
        std::array::from_fn(|_| self.rng.u8(..))
    }

    pub fn invite(&mut self, record: String, open: &[Colour]) {
        let relays = (0..self.relays.len()).map(|n| format!("ws://localhost/{n}").parse().unwrap());
        let (relays, open, seed) = (relays.collect(), open.to_vec(), self.seed());
        self.add(Start::Invite { record, open, relays, seed });
    }

    pub fn visit(&mut self, link: &str) -> usize {
        let (invitation, seed) = (Invitation::find_in(link).unwrap().unwrap(), self.seed());
        self.add(Start::Visit { invitation, person: person(self.devices.len()), seed })
    }

    fn add(&mut self, start: Start) -> usize {
        let device = self.devices.len();
        self.devices.push(Device::new());
        self.tell(device, Input::Page(Request::Start(CHANNEL, start)));
        device
    }

    pub fn order(&mut self, device: usize, order: Order) {
        self.tell(device, Input::Page(Request::Order(CHANNEL, order)));
    }

    pub fn play(&mut self, device: usize) {
        if let Some(played) = self.devices[device].play(&mut self.rng) {
            self.order(device, played);
        }
    }

    pub fn restart(&mut self, device: usize) {
        self.relays.iter_mut().for_each(|relay| relay.listeners.retain(|to, _| to.0 != device));
        self.packets
            .retain(|_, (Packet::ToRelay((of, _), _) | Packet::ToDevice(of, _))| *of != device);
        (self.devices[device].hub, self.devices[device].sockets) = (new_hub(), BTreeMap::new());
        self.start(device, |saved| Start::Resume { saved, invitation: None });
    }

    /// Comes to the table anew with what is saved.
    pub fn start(&mut self, device: usize, start: impl Fn(String) -> Start) {
        let start = start(self.devices[device].saved.clone());
        self.tell(device, Input::Page(Request::Start(CHANNEL, start)));
    }

    pub fn wait(&mut self, millis: u64) {
        let end = self.now + millis;
        loop {
            let alarms = self
                .devices
                .iter()
                .zip(0..)
                .filter_map(|(device, n)| Some((device.alarm?, Some(n))));
            let arrival = self.packets.first_key_value().map(|(&(at, _), _)| (at, None));
            let Some((at, sleeper)) = alarms.chain(arrival).min().filter(|&(at, _)| at <= end)
            else {
                break;
            };
            self.now = at;
            match sleeper {
                Some(device) => self.tell(device, Input::Tick),
                None => self.deliver(),
            }
        }
        self.now = end;
    }

    fn deliver(&mut self) {
        match self.packets.pop_first().unwrap().1 {
            Packet::ToDevice(device, input) => self.tell(device, input),
            Packet::ToRelay(from, text) => {
                let Some(&relay) = self.devices[from.0].sockets.get(&from.1) else { return };
                for (to, text) in self.relays[relay].hear(from, &text, (DAWN + self.now) / 1_000) {
                    self.carry(to, || Packet::ToDevice(to.0, Input::Heard(to.1, text.clone())));
                }
            }
        }
    }

    pub fn tell(&mut self, device: usize, input: Input) {
        let wall = (DAWN + self.now).saturating_add_signed(self.devices[device].skew);
        self.devices[device].alarm = None;
        for output in self.devices[device].hub.update(input, Time { steady: self.now, wall }) {
            match output {
                Output::Report(report) => self.devices[device].show(*report),
                Output::Wait { millis } => self.devices[device].alarm = Some(self.now + millis),
                Output::Connect { socket, url } => {
                    let relay = url.rsplit('/').next().unwrap().parse().unwrap();
                    self.devices[device].sockets.insert(socket, relay);
                    self.carry((device, socket), || {
                        Packet::ToDevice(device, Input::Opened(socket))
                    });
                }
                Output::Send { socket, text } => {
                    self.carry((device, socket), || {
                        Packet::ToRelay((device, socket), text.clone())
                    });
                }
                Output::Close { socket } => {
                    let relay = self.devices[device].sockets.remove(&socket).unwrap();
                    self.relays[relay].listeners.remove(&(device, socket));
                }
            }
        }
    }

    fn carry(&mut self, (device, socket): Client, packet: impl Fn() -> Packet) {
        let relay = self.devices[device].sockets[&socket];
        let is_cut = !self.devices[device].is_online || self.cuts.contains(&(device, relay));
        if is_cut || self.rng.f32() < self.faults {
            return;
        }
        for _ in 0..1 + usize::from(self.rng.f32() < self.faults) {
            let delay = if self.rng.f32() < self.faults { self.rng.u64(..12_000) } else { 20 };
            self.sent += 1;
            self.packets.insert((self.now + delay, self.sent), packet());
        }
    }
}

pub fn person(device: usize) -> Person {
    let name = Name::new(&format!("Player {device}")).unwrap();
    Person { id: Some(PersonId::new(device as u64)), ..Person::named(name) }
}
