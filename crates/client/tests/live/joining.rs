//! Inviting, and coming to a table.

use pyk_client::components::gathering::{Chair, Problem, Status};
use pyk_client::features::invite::{self, Invite};
use pyk_client::features::join::{self, Join};
use pyk_client::features::play::{self, Ask, Play, Tap};
use pyk_client::features::{export, import, remote, tables};
use pyk_client::{Effect, Input, Screen, Sheet, Storage, TableNotice};
use pyk_game::Person;
use pyk_rules::Colour::{Blue, Green, Red, Yellow};

use crate::playing::DUEL;
use crate::town::{GUEST, HOST, THIRD, Town};

#[test]
fn a_guest_sees_the_table_and_one_tap_seats_them() {
    let (mut town, link) = Town::inviting();
    assert!(town[HOST].view::<Invite>().code.is_some());
    assert_eq!((town.status(HOST), town.tap(HOST)), (Status::SeatOpen, Tap::Nothing));

    town.open(GUEST, &link);
    let seen = town[GUEST].view::<Join>();
    assert_eq!(seen.invitation, Some((Red, town.game(HOST).rules())));
    let chairs =
        [(Red, Chair::There), (Blue, Chair::Bot), (Yellow, Chair::Open), (Green, Chair::Bot)];
    assert_eq!(seen.gathering.chairs, chairs);
    assert_eq!(town[GUEST].tab().fragment(), link);
    assert!(town[GUEST].data().games.ids().is_empty());

    town.send(GUEST, join::Input::Join);
    assert_eq!(town.game(GUEST), town.game(HOST));
    assert_eq!(town.game(HOST).seats()[Yellow], town[GUEST].data().people.owner().seat());
    assert_eq!(town[HOST].frame().route.sheet, None);
    let cards = town[GUEST].view::<Play>().cards;
    assert_eq!(cards[Yellow.index()].unwrap().corner, 0);
    assert_eq!(cards[Red.index()].unwrap().sheet, Some(Sheet::Invite));
    assert_eq!((town.tap(HOST), town.status(GUEST)), (Tap::Pop, Status::Awaits(Red)));
}

#[test]
fn whoever_never_invites_starts_no_worker() {
    let mut town = Town::new();
    town[HOST].open_tab(&format!("#play?{DUEL}"));
    town[HOST].send(Sheet::Settings);
    town[HOST].settle();
    assert!(!town[HOST].take_effects().iter().any(|effect| matches!(effect, Effect::Live(_))));
}

#[test]
fn a_guest_waits_for_an_inviter_who_is_away_and_reloads_at_each_step() {
    let (mut town, link) = Town::inviting();
    let game = town.close(HOST);
    town.open(GUEST, &link);
    town.reload(GUEST);
    town.send(GUEST, join::Input::Join);
    town.reload(GUEST);
    assert_eq!(town.status(GUEST), Status::Asking);
    town.close(GUEST);

    town.open(HOST, "");
    assert!(town[HOST].frame().is_awaited);
    town[HOST].visit(&game);
    town.wait(3);
    town.close(HOST);
    town.open(GUEST, &link);
    assert_eq!(town.status(GUEST), Status::Awaits(Red));
}

#[test]
fn a_link_that_is_pasted_or_opened_again_leads_to_the_same_seat() {
    let (mut town, link) = Town::inviting();
    town.open(GUEST, "");
    town.send(GUEST, import::Input::Paste(format!("Come! https://example.org/pyk/{link}.")));
    town.open(GUEST, &link);
    town.send(GUEST, join::Input::Join);
    assert_eq!(town[HOST].view::<remote::Remote>().gathering.unwrap().watchers, []);

    town.open(GUEST, &link);
    assert_eq!(town[GUEST].view::<Play>().ask, Ask::TakeOver);
    town.send(GUEST, play::Input::TakeOver);
    town.play_until(12);
    assert_eq!(town.game(GUEST), town.game(HOST));
}

#[test]
fn of_two_guests_at_once_one_is_seated_and_the_other_told() {
    let (mut town, link) = Town::inviting();
    [GUEST, THIRD].into_iter().for_each(|device| town.open(device, &link));
    town[GUEST].send(join::Input::Join);
    town.send(THIRD, join::Input::Join);
    assert_eq!((town.status(GUEST), town.told(GUEST)), (Status::Awaits(Red), None));
    assert_eq!(
        (town.status(THIRD), town.told(THIRD)),
        (Status::Watching, Some(TableNotice::SeatTaken))
    );
}

#[test]
fn a_latecomer_watches_until_a_bot_makes_room() {
    let (mut town, link) = Town::inviting();
    town.join(GUEST, &link);
    town.open(THIRD, &link);
    assert_eq!((town.status(THIRD), town.tap(THIRD)), (Status::Watching, Tap::Nothing));
    let watcher = town[THIRD].data().people.owner().person();
    assert_eq!(
        town[HOST].view::<remote::Remote>().gathering.unwrap().watchers,
        std::slice::from_ref(&watcher)
    );

    town.send(HOST, tables::Input::Offer(Blue));
    assert_eq!(town.status(THIRD), Status::Invited);
    town.send(THIRD, remote::Input::Join);
    assert_eq!(town.game(GUEST).seats()[Blue].person().unwrap().id, watcher.id);
    assert_eq!(town.game(GUEST).seats()[Blue], town[THIRD].data().people.owner().seat());
}

#[test]
fn a_new_device_takes_a_seat_over_once_another_agrees() {
    let (mut town, link) = Town::practising(DUEL);
    town.open(THIRD, &link);
    town.send(THIRD, Sheet::Invite);
    town.send(HOST, Sheet::Invite);
    town.send(THIRD, invite::Input::TakeOver(Yellow));
    assert_eq!(town[HOST].frame().route.sheet, None, "the sheet hides the question");
    let Status::TakeOverAsked(visitor, Yellow) = town.status(HOST) else { panic!("not asked") };
    town.send(HOST, remote::Input::AnswerTakeOver(visitor, true));
    town.play(HOST, "1", "5-6");
    assert_eq!((town.tap(THIRD), town.tap(GUEST)), (Tap::Pop, Tap::Nothing));
    assert_eq!(town.status(GUEST), Status::Problem(Problem::Replaced));
}

#[test]
fn a_renewed_link_shuts_the_watchers_out_and_lets_them_in_again() {
    let (mut town, link) = Town::practising(DUEL);
    town.open(THIRD, &link);
    town.send(HOST, Sheet::Invite);
    town.send(HOST, invite::Input::Renew);
    let renewed = town.link();
    town.send(HOST, Input::CloseSheet);
    town.play(HOST, "1", "5-6");
    assert_eq!(
        (town.status(THIRD), town.tap(GUEST)),
        (Status::Problem(Problem::ShutOut), Tap::Pop)
    );

    town[THIRD].visit(&renewed);
    town.wait(3);
    assert_eq!(town.game(THIRD), town.game(HOST));
}

#[test]
fn people_from_other_devices_join_nobody_here_and_no_export_holds_the_table() {
    let mut town = Town::new();
    town[HOST].store.set("setting:red", "Ola").unwrap();
    town.open(HOST, "");
    town.send(HOST, tables::Input::Invite);
    assert_eq!(town.game(HOST).seats()[Red].name(), Some("Ola"));
    town.join(GUEST, &town.link());
    town.play_until(12);
    town.send(GUEST, Screen::Home);
    town.reload(GUEST);
    let people: Vec<Person> = town[GUEST].data().people.all().map(|one| one.person()).collect();
    assert_eq!(people, [town[GUEST].data().people.owner().person()]);

    town[GUEST].send(export::Input::SaveAll);
    let [Effect::Download { text, .. }] = &town[GUEST].take_effects()[..] else {
        panic!("no file")
    };
    let table = town[GUEST].store.keys().into_iter().find(|key| key.starts_with("table:")).unwrap();
    assert!(town[GUEST].store.get(&table).unwrap().contains("secret"));
    assert!(text.contains("Ola") && !text.contains("secret") && !text.contains("join="));
}
