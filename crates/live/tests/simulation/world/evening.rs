//! One seeded game under every fault, and what must hold at its end.

use pyk_bot::Level;
use pyk_game::{Animal, Game, GameId, Person, Seat, Seats, Setup, Timestamp};
use pyk_invite::{Invitation, News, Order, Place, Sitter, Standing};
use pyk_rules::Colour;

use super::{World, person};

const HOUR: i64 = 3_600_000;
const YEAR: i64 = 365 * 24 * HOUR;

/// Panics unless all devices end with one finished record. Gives all that they were told.
///
/// Every tenth game is whole, and the others begin late. In a game with an odd seed no device acts
/// for another, and then no move may give way to anything but an agreed undo.
pub fn play_an_evening(seed: u64) -> Vec<News> {
    let (is_whole, is_contested) = (seed % 20 < 2, seed.is_multiple_of(2));
    let mut world = World::new(seed, 1 + (seed / 2 % 2) as usize);
    let guests = world.rng.usize(1..=3);
    world.invite(new_game(is_whole), &Colour::ALL[1..=guests]);
    for relay in &mut world.relays {
        (relay.minds_clocks, relay.limit) =
            (world.rng.bool(), (world.rng.u8(..8) == 0).then_some(6));
    }
    world.faults = world.rng.f32() * 0.1;
    let link = world.devices[0].view.link.clone();
    // The last comes too late for a seat, or takes one over.
    for _ in 0..guests + usize::from(is_contested) {
        world.visit(&link);
    }
    if !is_contested {
        // Two devices that seat guests unknown to each other act for them, in a way.
        world.faults = 0.0;
        while world.devices.iter().any(|device| device.view.standing != Standing::Seated) {
            (1..=guests).for_each(|guest| world.join(guest));
            world.wait(5_000);
        }
        world.wait(120_000);
        world.faults = world.rng.f32() * 0.1;
    }
    for _ in 0..if is_whole { 600 } else { 100 } {
        world.disturb(is_contested);
        world.take_turns();
    }
    world.heal(seed);

    let news: Vec<_> = world.devices.into_iter().flat_map(|device| device.news).collect();
    assert!(is_contested || !news.contains(&News::Overruled), "seed {seed} overruled a move");
    news
}

fn new_game(is_whole: bool) -> String {
    let (id, now) = (GameId::new(1), Timestamp::default());
    let bot = || Seat::Bot(Level::Easy);
    let seats = Seats([Seat::Person(person(0)), bot(), bot(), bot()]);
    let late = format!("position={}+r&seats={seats}", ["9,29,30,31"; 4].join("/"));
    if is_whole {
        return Game::new(id, now, Setup { seats, ..Setup::default() }).unwrap().to_json();
    }
    Game::practice(id, now, late.parse().unwrap()).to_json()
}

impl World {
    fn join(&mut self, device: usize) {
        let view = &self.devices[device].view;
        if view.standing == Standing::Watching && view.places.contains(&Place::Open) {
            self.order(device, Order::Join(person(device)));
        }
    }

    fn take_turns(&mut self) {
        for device in 0..self.devices.len() {
            self.join(device);
            self.play(device);
        }
        let millis = self.rng.u64(..1_000);
        self.wait(millis);
    }

    fn disturb(&mut self, is_contested: bool) {
        let (device, relay) =
            (self.rng.usize(..self.devices.len()), self.rng.usize(..self.relays.len()));
        let (view, colour) = (self.devices[device].view.clone(), Colour::ALL[self.rng.usize(..4)]);
        let is_last = device + 1 == self.devices.len();
        if view.undo.is_some() {
            let agrees = self.rng.u8(..5) > 0;
            self.order(device, Order::AnswerUndo(agrees));
        }
        if let Some(asked) = view.take_over {
            self.order(device, Order::AnswerTakeOver(asked.visitor, true));
        }
        if is_contested && view.overdue.is_some() {
            self.order(device, Order::StandIn);
        }
        match self.rng.u8(..100) {
            0..2 => self.restart(device),
            2..5 => self.devices[device].is_online = false,
            5..25 => self.devices[device].is_online = true,
            25..27 => self.cuts.push((device, relay)),
            27..33 => self.cuts.clear(),
            33..35 => {
                self.devices[device].skew = [-YEAR, -HOUR, 0, HOUR, YEAR][self.rng.usize(..5)]
            }
            35..38 => self.wait(70_000),
            38..42 => self.order(device, Order::AskUndo),
            42..52 => self.order(device, Order::Seat(colour, Sitter::Owner)),
            52..54 => self.order(device, Order::Seat(colour, Sitter::Bot(Level::Easy))),
            54 if colour == Colour::Red => self.order(device, Order::LastRound(true)),
            55..60 => self.order(device, Order::LastRound(false)),
            60..62 => self.order(device, Order::PlayOn),
            62 => self.relays[relay].stored.clear(),
            // Only the last four links are forwarded anew when a relay has lost its store.
            63 if Invitation::find_in(&view.link).unwrap().unwrap().renewals < 3 => {
                let seed = self.seed();
                self.order(device, Order::RenewLink(seed));
            }
            64..70 if is_contested && is_last => self.order(device, Order::TakeOver(colour)),
            70 => {
                let face = Some(Animal::ALL[self.rng.usize(..4)]);
                self.order(device, Order::Introduce(Person { face, ..person(device) }));
            }
            _ => {}
        }
    }

    fn heal(&mut self, seed: u64) {
        (self.faults, self.cuts) = (0.0, Vec::new());
        self.relays.iter_mut().for_each(|relay| relay.limit = None);
        for device in 0..self.devices.len() {
            (self.devices[device].is_online, self.devices[device].skew) = (true, 0);
            self.restart(device);
        }
        for _ in 0..60 {
            self.wait(50_000);
            if self.is_settled() {
                return;
            }
            // A guest who was shut out leaves an open seat, and a bot takes it.
            for device in 0..self.devices.len() {
                let places = self.devices[device].view.places.clone();
                for colour in Colour::ALL.into_iter().filter(|c| places[c.index()] == Place::Open) {
                    self.order(device, Order::Seat(colour, Sitter::Bot(Level::Easy)));
                }
            }
            (0..100).for_each(|_| self.take_turns());
        }
        let views: Vec<_> = self
            .devices
            .iter()
            .map(|device| (&device.view, device.game.as_ref().map(Game::to_json)))
            .collect();
        panic!("seed {seed} never settled: {views:?}");
    }

    fn is_settled(&self) -> bool {
        let present =
            || self.devices.iter().filter(|device| device.view.standing != Standing::ShutOut);
        let game = present().find_map(|device| device.game.as_ref());
        game.is_some_and(Game::is_over)
            && present().all(|device| device.game.as_ref() == game && device.view.is_sent)
    }
}
