//! What a device does with messages that no honest one would send, with real signatures.

use pyk_game::{Command, Game, GameId, Person, Setup, Timestamp};
use pyk_invite::{Origin, Standing, Start};
use pyk_rules::{Colour, Die};

use super::peers::{MAX_VISITORS, VISITS_A_MINUTE};
use super::*;
use crate::keys::Key;
use crate::letter::{Account, Ask, Body, Forwarding, Letter, VERSION};
use crate::nostr::{Event, MAX_FRAME_BYTES};
use crate::roster::{Holder, Roster};
use crate::stage::Stage;
use crate::{Secp256k1, Time};

/// The inviter's session, with a guest at blue.
struct Host {
    session: Session,
    step: Step,
}

fn device(number: u8) -> Identity {
    Identity::new([number; 32], &Secp256k1).unwrap()
}

fn guest() -> Identity {
    device(1)
}

fn seat(device: &Identity) -> Option<Holder> {
    Some(Holder { key: device.key, person: Person::default() })
}

impl Host {
    fn new() -> Self {
        let record =
            Game::new(GameId::new(1), Timestamp::default(), Setup::default()).unwrap().to_json();
        let start =
            Start::Invite { record, open: vec![Colour::Blue], relays: vec![], seed: [0; 32] };
        let origin = Origin("http://localhost".into());
        let mut session = Session::start(&start, &origin, &Secp256k1, Time::default()).unwrap();
        session.give_a_seat(seat(&guest()).unwrap()).unwrap();
        let mut step = Step::default();
        session.go_on(Channel(1), &mut step);
        Self { session, step }
    }

    fn table(&self) -> Shared {
        self.session.saved.table.clone().unwrap()
    }

    /// The table one pop further on.
    fn next_account(&self) -> Account {
        let Shared { roster, stage, is_ended } = self.table();
        let mut game = stage.game().clone();
        game.apply(Command::Pop(Die::SIX)).unwrap();
        let stage = Stage::new(game, stage.terms().clone()).into();
        Account { roster, stage, is_ended, voice: Voice::default(), reaction: None }
    }

    fn wrap(&self, by: &Identity, content: String) -> String {
        let event = Event::new(by, Kind::Checkpoint, &self.session.ciphers[0].tag, 1, content);
        json(&("EVENT", "table", event.unwrap()))
    }

    fn seal(&self, by: &Identity, stamp: u64, body: Body) -> String {
        Letter { stamp, body }.seal(&self.session.ciphers[0], by.key).unwrap()
    }

    fn frame(&self, by: &Identity, account: Account) -> String {
        self.wrap(by, self.seal(by, 1, Body::Table(Box::new(account))))
    }

    /// Whether hearing it changes the table.
    fn takes(&mut self, frame: &str) -> bool {
        let before = self.table();
        self.session.heard(self.session.relays[0].socket().unwrap(), frame, &mut self.step);
        self.session.go_on(Channel(1), &mut self.step);
        self.table() != before
    }

    /// Also checks that the game goes on afterwards.
    fn drops(&mut self, frames: impl IntoIterator<Item = String>) {
        for frame in frames {
            assert!(!self.takes(&frame), "{frame}");
        }
        assert!(self.takes(&self.frame(&guest(), self.next_account())));
    }
}

#[test]
fn junk_is_dropped() {
    let mut host = Host::new();
    let texts = ["", "null", "[]", "[1]", r#"["EVENT"]"#, r#"["EVENT","table",{}]"#, r#"["OK",1]"#];
    let sealed = |plain: &[u8]| host.session.ciphers[0].seal(guest().key, plain).unwrap();
    let contents = [String::new(), "?".into(), sealed(b""), sealed(b"\x00{}"), sealed(b"\x01{}")];
    let events = contents.map(|content| host.wrap(&guest(), content));
    host.drops(texts.map(String::from).into_iter().chain(events).chain(["[".repeat(30_000)]));
}

#[test]
fn an_event_with_any_character_changed_is_dropped() {
    let mut host = Host::new();
    let frame = host.frame(&guest(), host.next_account());
    let changed = |index: usize| [&frame[..index], "~", &frame[index + 1..]].concat();
    let start = frame.find('{').unwrap();
    host.drops(
        (start..frame.len()).step_by(3).map(changed).chain([frame.replace("_at\":1", "_at\":2")]),
    );
}

#[test]
fn an_oversized_event_is_dropped_and_the_largest_letter_is_none() {
    let mut host = Host::new();
    let largest = crate::cipher::padded(vec![0; 20_000]).unwrap();
    let sealed = host.session.ciphers[0].seal(guest().key, &largest).unwrap();
    assert!(host.wrap(&guest(), sealed).len() < MAX_FRAME_BYTES - 100);
    host.drops([host.frame(&guest(), host.next_account()) + &" ".repeat(MAX_FRAME_BYTES)]);
}

#[test]
fn an_old_record_cannot_come_back_after_a_new_epoch() {
    let mut host = Host::new();
    let replayed = host.frame(&guest(), host.next_account());
    let mut undone = host.next_account();
    undone.stage = host.table().stage.into();
    undone.stage.terms.epoch.changes += 1;
    assert!(host.takes(&replayed) && host.takes(&host.frame(&guest(), undone)));
    host.drops([replayed]);
}

#[test]
fn a_key_without_a_seat_can_change_nothing() {
    let (mut host, stranger) = (Host::new(), device(2));
    let self_seated = |mut roster: Roster| {
        (0..3)
            .for_each(|_| roster.grant(&stranger, vec![(Colour::Blue, seat(&stranger))]).unwrap());
        host.frame(&stranger, Account { roster, ..host.next_account() })
    };
    let guests_words = host.seal(&guest(), 1, Body::Table(Box::new(host.next_account())));
    let [strangers, guests] = [stranger.key, guest().key].map(|key: Key| hex::encode(key.0));
    let parcel =
        Cipher::new(&stranger.curve.agree(&stranger.secret, &host.session.me.key.0).unwrap());
    let parcels = vec![(host.session.me.key, parcel.seal(stranger.key, &[0; 16]).unwrap())];
    let moved =
        Body::Moved(Forwarding { roster: host.table().roster, renewals: 9, day: 0, parcels });
    let frames = [
        host.frame(&stranger, Account { is_ended: true, ..host.next_account() }),
        self_seated(host.table().roster),
        self_seated(Roster::default()),
        host.wrap(&stranger, guests_words.clone()),
        host.wrap(&stranger, guests_words).replace(&strangers, &guests),
        host.wrap(&stranger, host.seal(&stranger, 1, moved)),
    ];
    host.drops(frames);
    assert_eq!(host.session.saved.invitation.renewals, 0);
}

#[test]
fn a_revoked_key_can_neither_play_nor_sign_itself_back() {
    let (mut host, old) = (Host::new(), device(2));
    let seat_at_blue = |host: &mut Host, device: &Identity| {
        let roster = &mut host.session.saved.table.as_mut().unwrap().roster;
        roster.grant(&host.session.me, vec![(Colour::Blue, seat(device))]).unwrap();
    };
    seat_at_blue(&mut host, &old);
    let (stale, mut forked) = (host.next_account(), host.next_account());
    (0..3).for_each(|_| forked.roster.grant(&old, vec![(Colour::Blue, seat(&old))]).unwrap());
    seat_at_blue(&mut host, &guest());
    host.drops([host.frame(&old, stale), host.frame(&old, forked)]);
}

#[test]
fn an_illegal_record_is_dropped_even_from_a_seated_key() {
    let mut host = Host::new();
    let (mut illegal, mut overstated) = (host.next_account(), host.next_account());
    illegal.stage.record = illegal.stage.record.replace(r#""plays":"""#, r#""plays":"x""#);
    overstated.stage.length = 999;
    host.drops([host.frame(&guest(), illegal), host.frame(&guest(), overstated)]);
}

#[test]
fn visitors_are_limited_in_number_and_rate() {
    let mut host = Host::new();
    let mut visit = |by: u8, stamp: u32, ask: Ask| {
        let body = Body::Visit(Visit { ask, ..Visit::default() });
        host.takes(&host.wrap(&device(by), host.seal(&device(by), stamp.into(), body)));
        host.session.view(&mut host.step)
    };
    let ask = Ask::TakeOver { from: guest().key, number: 1 };
    assert!((1..=VISITS_A_MINUTE).all(|stamp| visit(2, stamp, ask).take_over.is_some()));
    assert!(visit(2, VISITS_A_MINUTE + 1, Ask::Watch).take_over.is_some());
    let crowd = (3..40).map(|by| visit(by, 1, Ask::Watch).watchers.len());
    assert_eq!(crowd.max(), Some(MAX_VISITORS));
}

#[test]
fn only_a_seated_key_is_believed_to_be_newer() {
    let mut host = Host::new();
    for (by, is_believed) in [(device(2), false), (guest(), true)] {
        let newer = host.session.ciphers[0].seal(by.key, &[VERSION + 1]).unwrap();
        host.takes(&host.wrap(&by, newer));
        assert_eq!(host.session.view(&mut host.step).is_outdated, is_believed);
    }
}

#[test]
fn a_record_that_outgrows_the_messages_closes_the_table() {
    let mut host = Host::new();
    let mut long = host.next_account();
    long.stage.record += &" ".repeat(10_000);
    assert!(host.takes(&host.frame(&guest(), long)));
    assert_eq!(host.session.view(&mut host.step).standing, Standing::Outgrown);
}
