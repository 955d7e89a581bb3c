//! Which tables the worker is connected to, and what it is told.

use pyk_game::{Game, GameId, Person, Setup};
use pyk_invite::{
    Channel, Invitation, Order, Place, RelayAddress, RelayState, Request, Seed, Start, TableId,
    View,
};

use super::{Table, Tables};
use crate::data::games::{Games, Lock};
use crate::data::people::People;
use crate::data::{Change, Data};
use crate::effect::{Claim, Effect};
use crate::route::Screen;

/// Each costs a socket to every relay.
const MOST_PEEKED_AT: usize = 4;

pub struct Session {
    pub channel: Channel,
    pub role: Role,
    /// How many records the worker has been sent.
    pub played: u32,
    /// How many undos the worker's game had behind it when it was last taken in.
    pub undos: Option<u32>,
    /// Whose new name or face it was last told of.
    introduced: Option<Person>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// This tab has the lock, acts for the device, and stores what happens.
    Speaking,
    /// It only finds out whose turn it is, and sends what the relays lack.
    Peeking,
}

impl Table {
    pub(super) fn role(&self) -> Option<Role> {
        self.session.as_ref().map(|session| session.role)
    }

    /// Tells the table of someone here whose name or face is no longer the one that it shows.
    fn introduce_changes(&mut self, people: &People) {
        let changed = self.view.places.iter().find_map(|place| {
            let Place::Here(shown) = place else { return None };
            let Person { name, face, .. } = people.get(shown.id?)?.person();
            Some(Person { name, face, ..shown.clone() }).filter(|today| today != shown)
        });
        let session = self.session.as_mut().filter(|it| it.role == Role::Speaking);
        if let Some(session) = session.filter(|it| it.introduced != changed) {
            session.introduced.clone_from(&changed);
            self.orders.extend(changed.map(Order::Introduce));
        }
    }
}

impl Data {
    /// Brings the worker in line with what is on the screen.
    pub(crate) fn tend_tables(&mut self, screen: Screen) -> Vec<Effect> {
        let mut effects = Vec::new();
        for index in 0..self.tables.all.len() {
            let (tables, table) = (&self.tables, &self.tables.all[index]);
            let lock = tables.lock_on(table, screen, &self.games);
            let role = match lock {
                _ if tables.is_cut_off => None,
                _ if table.offered.is_some() => Some(Role::Speaking),
                Some((_, Some(Lock::Held | Lock::Unsupported))) => Some(Role::Speaking),
                Some((_, Some(Lock::Elsewhere))) => Some(Role::Peeking),
                // One lock is being changed for the next, which is no reason to hang up.
                Some((_, None)) => table.role(),
                None => tables.is_worth_a_peek(table).then_some(Role::Peeking),
            };
            if role != table.role() {
                let start = role.and_then(|role| Some((role, self.start_of(table, role)?)));
                self.tables.restart(index, start, &self.games);
            }
            let table = &mut self.tables.all[index];
            table.introduce_changes(&self.people);
            match (&table.session, lock) {
                (Some(Session { channel, role: Role::Speaking, .. }), _) => {
                    let orders = table.orders.drain(..);
                    self.tables.outbox.extend(orders.map(|order| Request::Order(*channel, order)));
                }
                (_, Some((id, Some(Lock::Elsewhere)))) if !table.orders.is_empty() => {
                    effects.push(Effect::Claim(id, Claim::Steal));
                }
                (_, Some(_)) => {}
                (_, None) => table.orders.clear(),
            }
        }
        effects.extend(self.tables.outbox.drain(..).map(Effect::Live));
        effects
    }

    fn start_of(&self, table: &Table, role: Role) -> Option<Start> {
        let invitation = Invitation::find_in(&table.stored.link).and_then(Result::ok);
        let seed = || self.dice.secret();
        Some(match (table.stored.saved.clone(), role, table.offered.clone()) {
            (Some(saved), Role::Speaking, _) => Start::Resume { saved, invitation },
            (saved, Role::Peeking, _) => Start::Peek { saved: saved? },
            (None, Role::Speaking, Some(open)) => {
                let record = self.games.record(table.stored.game?)?;
                Start::Invite { record, open, relays: self.settings.relays.clone(), seed: seed() }
            }
            (None, Role::Speaking, None) => {
                let person = self.people.owner().person();
                Start::Visit { invitation: invitation?, person, seed: seed() }
            }
        })
    }
}

impl Tables {
    /// If `table` is on the screen: the name of its lock, and who has that.
    fn lock_on(
        &self,
        table: &Table,
        screen: Screen,
        games: &Games,
    ) -> Option<(GameId, Option<Lock>)> {
        if let Some(id) = table.stored.game.filter(|&id| screen == Screen::Game(id)) {
            return games.current_loss().is_none().then(|| (id, games.lock()));
        }
        self.visit_lock.filter(|_| table.id.is_some_and(|id| screen == Screen::Join(id)))
    }

    /// Gives the name of the lock to claim. A visitor has no game yet whose lock would serve.
    pub(crate) fn ask_for_lock(&mut self, id: TableId) -> GameId {
        self.visit_lock.insert((GameId::new(id.number()), None)).0
    }

    pub(crate) fn note_lock(&mut self, name: GameId, lock: Lock) {
        if let Some((_, holder)) = self.visit_lock.as_mut().filter(|(own, _)| *own == name) {
            *holder = Some(lock);
        }
    }

    /// Tells whether one had been asked for.
    pub(crate) const fn give_up_lock(&mut self) -> bool {
        self.visit_lock.take().is_some()
    }

    fn is_worth_a_peek(&self, table: &Table) -> bool {
        let is_wanted = |table: &Table| {
            (table.stored.game.is_some() || table.stored.colour.is_some()) && !table.is_in_bin
        };
        let is_later = |other: &&Table| is_wanted(other) && other.stored.until > table.stored.until;
        is_wanted(table)
            && table.stored.until > self.clock.now().millis()
            && self.all.iter().filter(is_later).count() < MOST_PEEKED_AT
    }

    fn restart(&mut self, index: usize, start: Option<(Role, Start)>, games: &Games) {
        self.stop(index);
        let Some((role, start)) = start else { return };
        let channel = self.start(start);
        let table = &mut self.all[index];
        table.session = Some(Session { channel, role, played: 0, undos: None, introduced: None });
        // The page may have closed between storing a move and telling the worker.
        if let Some(Ok(game)) = table.stored.game.and_then(|id| games.load(id)) {
            self.send_played(index, game);
        }
    }

    fn start(&mut self, start: Start) -> Channel {
        self.channels += 1;
        self.outbox.push(Request::Start(Channel(self.channels), start));
        Channel(self.channels)
    }

    pub(super) fn stop(&mut self, index: usize) {
        let stopped = self.all[index].session.take();
        self.outbox.extend(stopped.map(|session| Request::Stop(session.channel)));
    }

    /// Passes on whatever has been done here to the game on the screen.
    pub(in crate::data) fn follow_game(&mut self, game: &Game) {
        let is_behind = |table: &Table| {
            table.stored.game == Some(game.id())
                && table.role() == Some(Role::Speaking)
                && table.game() != Some(game)
        };
        if let Some(index) = self.all.iter().position(is_behind) {
            self.send_played(index, game.clone());
        }
    }

    fn send_played(&mut self, index: usize, game: Game) {
        let table = &mut self.all[index];
        let Some(session) = &mut table.session else { return };
        session.played += 1;
        let played = Order::Played { record: game.to_json(), undos: session.undos };
        self.outbox.push(Request::Order(session.channel, played));
        table.game = Some(game);
    }

    pub fn secret(&self) -> Seed {
        self.dice.secret()
    }

    pub const fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }

    pub(crate) fn cut_off(&mut self) {
        (self.is_cut_off, self.check) = (true, None);
        for table in &mut self.all {
            (table.session, table.view) = (None, View::default());
        }
        self.changes.note(Change::Table);
    }

    pub const fn try_again(&mut self) {
        self.is_cut_off = false;
    }

    /// Lays a table for nobody, since only a message shows whether a relay takes them.
    pub fn check(&mut self, relays: Vec<RelayAddress>) {
        self.end_check();
        self.try_again();
        let game = Game::new(self.dice.game_id(), self.clock.now(), Setup::default());
        let record = game.expect("the default seats make a game").to_json();
        let invite = Start::Invite { record, open: Vec::new(), relays, seed: self.secret() };
        self.check = Some((self.start(invite), Vec::new()));
    }

    pub fn end_check(&mut self) {
        self.outbox.extend(self.check.take().map(|(channel, _)| Request::Stop(channel)));
    }

    pub fn checked(&self) -> &[(RelayAddress, RelayState)] {
        self.check.as_ref().map_or(&[], |(_, relays)| relays)
    }
}
